// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.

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
