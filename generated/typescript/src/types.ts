// Generated from the schemas by `runstore-gen generate`. Do not edit.

/**
 * The stored state of one agent run, as TanStack AI defines it. A run is one turn of a
 * conversation: a one-shot generation job has no conversation, and does not belong in this
 * record.
 */
export interface RunRecord {
  /** Identifies the run. */
  runId: string;
  /**
   * The conversation that the run is part of. A subagent's record has
   * `subagent:<subagentRunId>` here, so a search by conversation never finds it.
   */
  threadId: string;
  /** On a subagent's record, the run that started it. Subagents are found through this field. */
  parentRunId?: string;
  /** On a subagent's record, the id that its stream carries. It equals `runId`. */
  subagentRunId?: string;
  /** On a subagent's record, the subagent's name. */
  name?: string;
  /**
   * Where the run stands. `completed`, `failed` and `aborted` are terminal. `interrupted` is a
   * pause for a person's answer, and the run can go on.
   */
  status: RunStatus;
  /** When the run began. */
  startedAt: EpochMillis;
  /** When the run reached a terminal status. An interrupted run has none. */
  finishedAt?: EpochMillis;
  /** The cause of a failed run. */
  error?: RunError;
  /** What the run consumed, as its provider reported it. */
  usage?: TokenUsage;
  /**
   * The sandbox to tear down when the run is reclaimed. It must round-trip, with
   * `detachedSince`, or detached runs are never reclaimed.
   */
  sandboxKey?: string;
  /**
   * When the last viewer left; absent while one is attached. It must round-trip, with
   * `sandboxKey`, or detached runs are never reclaimed.
   */
  detachedSince?: EpochMillis;
  /**
   * Someone asked for the run to stop. This records intent and is not a status: the run goes
   * on until its driver notices and ends it.
   */
  cancelRequested?: boolean;
  /**
   * A fencing token, absent until the run is first claimed. Each claim raises it, so a driver
   * that holds an older value knows that it was replaced.
   */
  driverEpoch?: number;
  /** The sort of work, when a host session recorded the run. A plain `chat()` sets none. */
  kind?: RunKind;
  /** For a run of kind `activity`, which activity, such as `image`. */
  activity?: string;
  /** For a run of kind `agent`, which agent. */
  agent?: string;
  /**
   * What the finished run gave: any JSON value, null included. It holds ids, links and text,
   * not media.
   */
  result?: unknown;
  /** The lasting things that the run made. */
  artifacts?: RunArtifactRef[];
  /** The user or service on whose behalf the run started. */
  principal?: RunPrincipal;
  /** The host that drives the run now. */
  leaseOwner?: string;
  /**
   * When that host's claim lapses unless it is renewed. From then on another host may claim
   * the run.
   */
  leaseExpiresAt?: EpochMillis;
  /** What a driver needs to resume after a crash, saved between model and tool calls. */
  checkpoint?: RunCheckpoint;
}

/**
 * Describes a file that a generation job read or made. Its bytes are in the app's blob
 * store.
 */
export interface ArtifactRecord {
  /** Identifies the file. */
  artifactId: string;
  /** The job. */
  runId: string;
  /** The job's thread. */
  threadId: string;
  /** Its key in the blob store. */
  blobKey?: string;
  /** A name to show. */
  name: string;
  /** Its media type. */
  mimeType: string;
  /** Its length in bytes. */
  size: number;
  /** Where its bytes came from. */
  sourceUrl?: string;
  /** When it was stored, in epoch milliseconds. */
  createdAt: number;
}

/** The stored state of one job that generates an image, a video, speech or the like. */
export interface GenerationRunRecord {
  /** Identifies the job. */
  runId: string;
  /** The place in the app that the job fills. A later job for that place has the same. */
  threadId: string;
  /** What is generated, such as `image`. */
  activity: string;
  /** The provider that runs it. */
  provider: string;
  /** The provider's model. */
  model: string;
  /**
   * Where the run stands. `completed`, `failed` and `aborted` are terminal. `interrupted` is a
   * pause for a person's answer, and the run can go on.
   */
  status: RunStatus;
  /** When the job began. */
  startedAt: EpochMillis;
  /** When it ended. */
  finishedAt?: EpochMillis;
  /** The cause of a failed run. */
  error?: RunError;
  /** What it gave: any JSON value, null included. It holds ids, links and text, not media. */
  result?: unknown;
  /** The stored files that it read or made. */
  artifacts?: PersistedArtifactRef[];
  /** What the run consumed, as its provider reported it. */
  usage?: TokenUsage;
}

/** A question on which a run paused, such as whether a tool may run, and its answer. */
export interface InterruptRecord {
  /** Identifies the interrupt. */
  interruptId: string;
  /** The run that paused. */
  runId: string;
  /** That run's conversation. */
  threadId: string;
  /** Whether the question is still open. */
  status: InterruptStatus;
  /** When the run asked. */
  requestedAt: EpochMillis;
  /** When it was resolved or cancelled. */
  resolvedAt?: EpochMillis;
  /** The question. */
  payload: { [key: string]: unknown };
  /** The answer: any JSON value, null included. */
  response?: unknown;
}

/** A lock that is held, or whose holder died. */
export interface LockRecord {
  /** Identifies the lock. */
  key: string;
  /** Identifies its holder. */
  owner: string;
  /** When it frees itself unless it is renewed, in epoch milliseconds by the database's clock. */
  expiresAt: number;
}

/** A value that the app or a middleware keeps under a namespace and a key. */
export interface MetadataRecord {
  /** Keeps one user of the store apart from the others. */
  namespace: string;
  /** Identifies the value within its namespace. */
  key: string;
  /** Any JSON value, null included. */
  value: unknown;
  /**
   * Random, and new with each write. `getVersioned` derives the revision from it. A row that
   * other code inserted has none.
   */
  writeId?: string;
}

/** The chunks that one append added to a run's log. */
export interface StreamBatch {
  /** The run whose log it is. */
  runId: string;
  /** Counts the log's batches from 1, with no gaps. */
  batch: number;
  /**
   * A JSON array of AG-UI events. It is kept as text because a delta may end in half a
   * surrogate pair, which the next delta completes.
   */
  chunks: string;
  /** If this is the log's last batch, its readers end here. */
  closed: boolean;
  /** When it was stored. */
  appendedAt: EpochMillis;
}

/** What the front end shows beside one conversation's messages. */
export interface ThreadActivities {
  /** Identifies the conversation. */
  threadId: string;
  /** All its activities. */
  activities: ActivityRecord[];
  /** When they were last saved, in epoch milliseconds. */
  updatedAt: number;
}

/** The transcript of one conversation. */
export interface ThreadRecord {
  /** Identifies the conversation. A subagent's transcript has `subagent:<subagentRunId>`. */
  threadId: string;
  /** The whole transcript, in order. */
  messages: ModelMessage[];
  /** When it was last saved, in epoch milliseconds. */
  updatedAt: number;
}

/**
 * Where the run stands. `completed`, `failed` and `aborted` are terminal. `interrupted` is a
 * pause for a person's answer, and the run can go on.
 */
export type RunStatus = "running" | "interrupted" | "completed" | "failed" | "aborted";

/** Milliseconds since 1970-01-01 UTC, within the integers that JavaScript holds exactly. */
export type EpochMillis = number;

/** The cause of a failed run. */
export interface RunError {
  /** Text for people. Its wording may change, so do not branch on it. */
  message: string;
  /** A fixed label for programs, if the provider gave one. */
  code?: string;
}

/** Prompt tokens by sort. Each provider reports only some. */
export interface PromptTokensDetails {
  /** Served from the cache. */
  cachedTokens?: number;
  /** Put into the cache. */
  cacheWriteTokens?: number;
  /** Of those put into the cache, the ones kept for an hour. */
  cacheWrite1hTokens?: number;
  /** Spent on audio. */
  audioTokens?: number;
  /** Spent on video. */
  videoTokens?: number;
  /** Spent on images. */
  imageTokens?: number;
  /** Spent on text. */
  textTokens?: number;
  /** Spent on documents. */
  documentTokens?: number;
}

/** Completion tokens by sort. Each provider reports only some. */
export interface CompletionTokensDetails {
  /** Spent on reasoning. */
  reasoningTokens?: number;
  /** Spent on audio. */
  audioTokens?: number;
  /** Spent on video. */
  videoTokens?: number;
  /** Spent on images. */
  imageTokens?: number;
  /** Spent on text. */
  textTokens?: number;
  /** Spent on documents. */
  documentTokens?: number;
}

/**
 * What a billed amount counts. The list has the usual units; a provider may use any other
 * text.
 */
export type BillingUnit =
  | "tokens"
  | "seconds"
  | "characters"
  | "images"
  | "videos"
  | "megapixels"
  | "requests"
  | "units"
  | (string & {});

/** An amount charged for in something other than tokens, such as seconds of video. */
export interface BilledUsage {
  /** How many units. */
  quantity: number;
  /**
   * What a billed amount counts. The list has the usual units; a provider may use any other
   * text.
   */
  unit: BillingUnit;
}

/** Figures that only this provider has. A value may be anything but null. */
export type ProviderUsageDetails = { [key: string]: NonNullable<unknown> };

/** What a gateway paid the provider behind it. */
export interface UsageCostBreakdown {
  /** In all. */
  upstreamCost?: number;
  /** For the prompt. */
  upstreamInputCost?: number;
  /** For the completion. */
  upstreamOutputCost?: number;
}

/** What the run consumed, as its provider reported it. */
export interface TokenUsage {
  /** Tokens sent to the model. */
  promptTokens: number;
  /** Tokens that the model produced. */
  completionTokens: number;
  /** The provider's own total, which can be more than the other two added up. */
  totalTokens: number;
  /** Prompt tokens by sort. Each provider reports only some. */
  promptTokensDetails?: PromptTokensDetails;
  /** Completion tokens by sort. Each provider reports only some. */
  completionTokensDetails?: CompletionTokensDetails;
  /** An amount charged for in something other than tokens, such as seconds of video. */
  billed?: BilledUsage;
  /** Figures that only this provider has. A value may be anything but null. */
  providerUsageDetails?: ProviderUsageDetails;
  /** The price of the request, if the provider gave one. */
  cost?: number;
  /** What a gateway paid the provider behind it. */
  costDetails?: UsageCostBreakdown;
}

/** The sort of work, when a host session recorded the run. A plain `chat()` sets none. */
export type RunKind = "chat" | "agent" | "activity" | "command" | "compact";

/** Points to something that a run made and that is stored elsewhere. */
export interface RunArtifactRef {
  /** Identifies the artifact. */
  artifactId: string;
  /** A name to show. */
  name?: string;
  /** Its media type. */
  mimeType?: string;
  /** Where to get it. */
  url?: string;
}

/** The user or service on whose behalf the run started. */
export interface RunPrincipal {
  /** The id that the host's authorisation gave. */
  id: string;
}

/** A tool call that began and has no result yet. */
export interface PendingTool {
  /** Identifies the call. */
  toolCallId: string;
  /** The tool that was called. */
  name: string;
  /** Whether a resumed run may make the call again. */
  replay: "safe" | "never";
}

/** What a driver needs to resume after a crash, saved between model and tool calls. */
export interface RunCheckpoint {
  /** When it was saved. */
  at: EpochMillis;
  /** The tool calls that were still open then. */
  pendingTools?: PendingTool[];
}

/** The call in which a file appeared. */
export interface PersistedArtifactSource {
  /** The sort of call. */
  activity: "image" | "audio" | "tts" | "video" | "transcription";
  /** Its place in the call's input or result, such as `images.0`. */
  path: string;
  /** The provider. */
  provider: string;
  /** The provider's model. */
  model: string;
  /** The sort of file. */
  mediaType?: "image" | "audio" | "video" | "document" | "json";
  /** The provider's id for the job. */
  jobId?: string;
  /** When the provider's link expires. */
  expiresAt?: string;
}

/** Points to a stored file that a job read or made. */
export interface PersistedArtifactRef {
  /** Whether the job read it or made it. */
  role: "input" | "output";
  /** Identifies the file. */
  artifactId: string;
  /** The job's thread. */
  threadId: string;
  /** The job. */
  runId: string;
  /** A name to show. */
  name: string;
  /** Its media type. */
  mimeType: string;
  /** Its length in bytes. */
  size: number;
  /** When it was stored, as ISO 8601 text. */
  createdAt: string;
  /** Where its bytes came from. Such a link often expires. */
  sourceUrl?: string;
  /** Where the app serves it. */
  url?: string;
  /** The call in which a file appeared. */
  source: PersistedArtifactSource;
}

/** Whether the question is still open. */
export type InterruptStatus = "pending" | "resolved" | "cancelled";

/**
 * Something for the front end to draw, such as a plan or a search's progress. A model never
 * sees it.
 */
export interface ActivityRecord {
  /** Identifies the activity. */
  id: string;
  /** Chooses how it is drawn. */
  activityType: string;
  /** What is drawn. */
  content: { [key: string]: unknown };
  /** Its position in the transcript that the front end shows. */
  index: number;
  /** The subagent that it came from. */
  subagentRunId?: string;
  /** The app's own data. */
  metadata?: { [key: string]: unknown };
}

/**
 * Who speaks. TanStack's type lacks `system`, but `chat()` keeps a request's system and
 * developer messages under it.
 */
export type MessageRole = "user" | "assistant" | "tool" | "system";

/** Text among other parts. */
export interface TextPart {
  type: "text";
  /** The text. */
  content: string;
  /** Settings for one provider. */
  metadata?: unknown;
}

/** Bytes inside the message. */
export interface ContentPartDataSource {
  type: "data";
  /** The bytes, in base64. */
  value: string;
  /** Their media type. */
  mimeType: string;
}

/** Bytes at an address. */
export interface ContentPartUrlSource {
  type: "url";
  /** The URL. */
  value: string;
  /** Their media type. */
  mimeType?: string;
}

/** Bytes that were uploaded to a provider. */
export interface ContentPartFileSource {
  type: "file";
  /** The handle that the provider gave. */
  value: string;
  /** The provider that can resolve the handle. */
  provider?: string;
  /** Their media type. */
  mimeType?: string;
}

/** Where a part's bytes are. */
export type ContentPartSource =
  | ContentPartDataSource
  | ContentPartUrlSource
  | ContentPartFileSource;

/** An image. */
export interface ImagePart {
  type: "image";
  /** Where a part's bytes are. */
  source: ContentPartSource;
  /** Identifies the part. */
  id?: string;
  /** Settings for one provider. */
  metadata?: unknown;
}

/** A sound recording. */
export interface AudioPart {
  type: "audio";
  /** Where a part's bytes are. */
  source: ContentPartSource;
  /** Identifies the part. */
  id?: string;
  /** Settings for one provider. */
  metadata?: unknown;
}

/** A video. */
export interface VideoPart {
  type: "video";
  /** Where a part's bytes are. */
  source: ContentPartSource;
  /** Identifies the part. */
  id?: string;
  /** Settings for one provider. */
  metadata?: unknown;
}

/** A document, such as a PDF. */
export interface DocumentPart {
  type: "document";
  /** Where a part's bytes are. */
  source: ContentPartSource;
  /** Identifies the part. */
  id?: string;
  /** Settings for one provider. */
  metadata?: unknown;
}

/** One piece of a message's content. */
export type ContentPart = TextPart | ImagePart | AudioPart | VideoPart | DocumentPart;

/** A tool and its input. */
export interface FunctionCall {
  /** The tool's name. */
  name: string;
  /** The input as JSON text. It is incomplete if the model was cut off. */
  arguments: string;
}

/** A model's request to run a tool. */
export interface ToolCall {
  /** Identifies the call. */
  id: string;
  type: "function";
  /** A tool and its input. */
  function: FunctionCall;
  /** The provider's opaque reasoning for this call. */
  encryptedValue?: string;
  /** What one provider needs to have back. */
  metadata?: unknown;
}

/** One stretch of a model's reasoning. */
export interface ThinkingBlock {
  /** Its text, which is empty if it is redacted. */
  content: string;
  /** The provider's signature, or the encrypted reasoning. */
  signature?: string;
  /** The provider encrypted it. */
  redacted?: boolean;
}

/** Points into `thinking`. */
export interface ThinkingBlockRef {
  type: "thinking";
  /** The block's index. */
  index: number;
}

/** Points to the next stretch of `content`. */
export interface TextBlockRef {
  type: "text";
  /** Its length in UTF-16 code units. */
  length: number;
}

/** Points into `toolCalls`. */
export interface ToolCallBlockRef {
  type: "tool-call";
  /** The call's id. */
  id: string;
}

/** Points to one block of an assistant message. */
export type ModelMessageBlock = ThinkingBlockRef | TextBlockRef | ToolCallBlockRef;

/** The tools and system prompts that changed before an assistant message. */
export interface MidConversationChange {
  /** At a starting point, the names of all the tools. */
  tools?: string[];
  /** The names of the tools that are new. */
  toolsAdded?: string[];
  /** Hashes of the prompts: all at a starting point, and otherwise the new ones. */
  systemPrompts?: string[];
}

/** A structured answer that was finished and validated. */
export interface CompleteStructuredOutput {
  type: "structured-output";
  status: "complete";
  /** The answer. */
  data: unknown;
  /** What could be parsed of `raw` so far. */
  partial?: unknown;
  /** The JSON text that the model wrote. */
  raw: string;
  /** The model's reasoning, if it gave any. */
  reasoning?: string;
  /** Why it failed. */
  errorMessage?: string;
}

/** A structured answer that is still arriving, or that failed. */
export interface IncompleteStructuredOutput {
  type: "structured-output";
  status: "streaming" | "error";
  /** What could be parsed of `raw` so far. */
  partial?: unknown;
  /** The JSON text that the model wrote. */
  raw: string;
  /** The model's reasoning, if it gave any. */
  reasoning?: string;
  /** Why it failed. */
  errorMessage?: string;
}

/** An answer that follows the app's output schema. */
export type StructuredOutputPart = CompleteStructuredOutput | IncompleteStructuredOutput;

/** One message, in the form that a model is given. */
export interface ModelMessage {
  /**
   * Who speaks. TanStack's type lacks `system`, but `chat()` keeps a request's system and
   * developer messages under it.
   */
  role: MessageRole;
  /**
   * Text, or parts. TanStack's type requires it, but `chat()` leaves it out of an assistant
   * message that the browser sent back with no text.
   */
  content?: string | null | ContentPart[];
  /** The name of the author, or of the tool. */
  name?: string;
  /** The tools that an assistant message calls. */
  toolCalls?: ToolCall[];
  /** On a tool's result, the call that it answers. */
  toolCallId?: string;
  /** The model's reasoning, which goes back to the provider unchanged. */
  thinking?: ThinkingBlock[];
  /**
   * The order of an assistant message's blocks, where it is not thinking, then text, then tool
   * calls.
   */
  blockOrder?: ModelMessageBlock[];
  /** On a tool's result, why the tool failed. */
  error?: string;
  /** The tools and system prompts that changed before an assistant message. */
  midConversationChange?: MidConversationChange;
  /** The app's own data. TanStack's is under the key `tanstack`. */
  metadata?: { [key: string]: unknown };
  /** An answer that follows the app's output schema. */
  structuredOutput?: StructuredOutputPart;
  /** Identifies the message. TanStack merges a request into the stored transcript by it. */
  id?: string;
  /** When the message was made, as ISO 8601 text. */
  createdAt?: string;
}

/** The input that creates a record. */
export interface RunRecordCreate {
  /** Identifies the run. */
  runId: string;
  /**
   * The conversation that the run is part of. A subagent's record has
   * `subagent:<subagentRunId>` here, so a search by conversation never finds it.
   */
  threadId: string;
  /** When the run began. */
  startedAt: EpochMillis;
  /**
   * Where the run stands. `completed`, `failed` and `aborted` are terminal. `interrupted` is a
   * pause for a person's answer, and the run can go on.
   */
  status?: RunStatus | undefined;
  /** On a subagent's record, the run that started it. Subagents are found through this field. */
  parentRunId?: string | undefined;
  /** On a subagent's record, the id that its stream carries. It equals `runId`. */
  subagentRunId?: string | undefined;
  /** On a subagent's record, the subagent's name. */
  name?: string | undefined;
  /** The sort of work, when a host session recorded the run. A plain `chat()` sets none. */
  kind?: RunKind | undefined;
  /** For a run of kind `activity`, which activity, such as `image`. */
  activity?: string | undefined;
  /** For a run of kind `agent`, which agent. */
  agent?: string | undefined;
  /** The user or service on whose behalf the run started. */
  principal?: RunPrincipal | undefined;
}

/** The values that an update may set. An explicit `undefined` clears a field. */
export interface RunRecordPatch {
  /**
   * Where the run stands. `completed`, `failed` and `aborted` are terminal. `interrupted` is a
   * pause for a person's answer, and the run can go on.
   */
  status?: RunStatus;
  /** When the run reached a terminal status. An interrupted run has none. */
  finishedAt?: EpochMillis | undefined;
  /** The cause of a failed run. */
  error?: RunError | undefined;
  /** What the run consumed, as its provider reported it. */
  usage?: TokenUsage | undefined;
  /**
   * The sandbox to tear down when the run is reclaimed. It must round-trip, with
   * `detachedSince`, or detached runs are never reclaimed.
   */
  sandboxKey?: string | undefined;
  /**
   * When the last viewer left; absent while one is attached. It must round-trip, with
   * `sandboxKey`, or detached runs are never reclaimed.
   */
  detachedSince?: EpochMillis | undefined;
  /**
   * Someone asked for the run to stop. This records intent and is not a status: the run goes
   * on until its driver notices and ends it.
   */
  cancelRequested?: boolean | undefined;
  /**
   * A fencing token, absent until the run is first claimed. Each claim raises it, so a driver
   * that holds an older value knows that it was replaced.
   */
  driverEpoch?: number | undefined;
  /**
   * What the finished run gave: any JSON value, null included. It holds ids, links and text,
   * not media.
   */
  result?: unknown;
  /** The lasting things that the run made. */
  artifacts?: RunArtifactRef[] | undefined;
  /** The host that drives the run now. */
  leaseOwner?: string | undefined;
  /**
   * When that host's claim lapses unless it is renewed. From then on another host may claim
   * the run.
   */
  leaseExpiresAt?: EpochMillis | undefined;
  /** What a driver needs to resume after a crash, saved between model and tool calls. */
  checkpoint?: RunCheckpoint | undefined;
}

/** The record as `claim` leaves it. */
export interface ClaimResult extends RunRecord {
  /**
   * A fencing token, absent until the run is first claimed. Each claim raises it, so a driver
   * that holds an older value knows that it was replaced.
   */
  driverEpoch: number;
  /** The host that drives the run now. */
  leaseOwner: string;
  /**
   * When that host's claim lapses unless it is renewed. From then on another host may claim
   * the run.
   */
  leaseExpiresAt: EpochMillis;
}

/** The record as `renewLease` leaves it. */
export interface RenewLeaseResult extends RunRecord {
  /**
   * A fencing token, absent until the run is first claimed. Each claim raises it, so a driver
   * that holds an older value knows that it was replaced.
   */
  driverEpoch: number;
  /**
   * When that host's claim lapses unless it is renewed. From then on another host may claim
   * the run.
   */
  leaseExpiresAt: EpochMillis;
}

/** The input that creates a record. */
export interface GenerationRunRecordCreate {
  /** Identifies the job. */
  runId: string;
  /** The place in the app that the job fills. A later job for that place has the same. */
  threadId: string;
  /** What is generated, such as `image`. */
  activity: string;
  /** The provider that runs it. */
  provider: string;
  /** The provider's model. */
  model: string;
  /** When the job began. */
  startedAt: EpochMillis;
  /**
   * Where the run stands. `completed`, `failed` and `aborted` are terminal. `interrupted` is a
   * pause for a person's answer, and the run can go on.
   */
  status?: RunStatus | undefined;
}

/** The values that an update may set. An explicit `undefined` clears a field. */
export interface GenerationRunRecordPatch {
  /**
   * Where the run stands. `completed`, `failed` and `aborted` are terminal. `interrupted` is a
   * pause for a person's answer, and the run can go on.
   */
  status?: RunStatus;
  /** When it ended. */
  finishedAt?: EpochMillis | undefined;
  /** The cause of a failed run. */
  error?: RunError | undefined;
  /** What it gave: any JSON value, null included. It holds ids, links and text, not media. */
  result?: unknown;
  /** The stored files that it read or made. */
  artifacts?: PersistedArtifactRef[] | undefined;
  /** What the run consumed, as its provider reported it. */
  usage?: TokenUsage | undefined;
}

/** The record as `replaceWrite` leaves it. */
export interface ReplaceWriteResult extends MetadataRecord {
  /**
   * Random, and new with each write. `getVersioned` derives the revision from it. A row that
   * other code inserted has none.
   */
  writeId: string;
}

/** The record as `ensureWriteId` leaves it. */
export interface EnsureWriteIdResult extends MetadataRecord {
  /**
   * Random, and new with each write. `getVersioned` derives the revision from it. A row that
   * other code inserted has none.
   */
  writeId: string;
}
