// What @tanstack/ai-persistence asks of its stores. That package does not install here, so
// these declarations are ours, written from its documented contracts.
import type {
  ActivityRecord,
  MetadataStore,
  ModelMessage,
  PersistedArtifactRef,
  RunError,
  RunStatus,
  RunStore,
  TokenUsage,
} from "@tanstack/ai";

export interface MessageStore {
  loadThread: (
    threadId: string,
    options?: { limit?: number; before?: string },
  ) => Promise<ModelMessage[]>;
  saveThread: (threadId: string, messages: ModelMessage[]) => Promise<void>;
}

export interface ActivityStore {
  loadActivities: (threadId: string) => Promise<ActivityRecord[]>;
  saveActivities: (threadId: string, activities: ActivityRecord[]) => Promise<void>;
}

export type InterruptStatus = "pending" | "resolved" | "cancelled";

export interface InterruptRecord {
  interruptId: string;
  runId: string;
  threadId: string;
  status: InterruptStatus;
  requestedAt: number;
  resolvedAt?: number;
  payload: Record<string, unknown>;
  response?: unknown;
}

export type InterruptCommitEntry =
  | { interruptId: string; status: "resolved"; response?: unknown }
  | { interruptId: string; status: "cancelled" };

export interface InterruptStore {
  create: (record: Omit<InterruptRecord, "status" | "resolvedAt">) => Promise<void>;
  resolve: (interruptId: string, response?: unknown) => Promise<void>;
  cancel: (interruptId: string) => Promise<void>;
  commitBatch: (entries: readonly InterruptCommitEntry[]) => Promise<void>;
  get: (interruptId: string) => Promise<InterruptRecord | null>;
  list: (threadId: string) => Promise<InterruptRecord[]>;
  listPending: (threadId: string) => Promise<InterruptRecord[]>;
  listByRun: (runId: string) => Promise<InterruptRecord[]>;
  listPendingByRun: (runId: string) => Promise<InterruptRecord[]>;
}

export interface GenerationRunRecord {
  runId: string;
  threadId: string;
  activity: string;
  provider: string;
  model: string;
  status: RunStatus;
  startedAt: number;
  finishedAt?: number;
  error?: RunError;
  result?: unknown;
  artifacts?: PersistedArtifactRef[];
  usage?: TokenUsage;
}

type Created = "runId" | "threadId" | "activity" | "provider" | "model" | "startedAt";

export interface GenerationRunStore {
  createOrResume: (
    input: Pick<GenerationRunRecord, Created> & { status?: RunStatus },
  ) => Promise<GenerationRunRecord>;
  update: (runId: string, patch: Partial<Omit<GenerationRunRecord, Created>>) => Promise<void>;
  get: (runId: string) => Promise<GenerationRunRecord | null>;
  findLatestForThread: (threadId: string) => Promise<GenerationRunRecord | null>;
}

export interface ArtifactRecord {
  artifactId: string;
  runId: string;
  threadId: string;
  blobKey?: string;
  name: string;
  mimeType: string;
  size: number;
  sourceUrl?: string;
  createdAt: number;
}

export interface ArtifactStore {
  save: (record: ArtifactRecord) => Promise<void>;
  get: (artifactId: string) => Promise<ArtifactRecord | null>;
  list: (runId: string) => Promise<ArtifactRecord[]>;
  listForThread: (threadId: string) => Promise<ArtifactRecord[]>;
  delete: (artifactId: string) => Promise<void>;
  deleteForRun: (runId: string) => Promise<void>;
}

export interface AIPersistence {
  stores: {
    messages?: MessageStore;
    activities?: ActivityStore;
    runs?: RunStore;
    interrupts?: InterruptStore;
    metadata?: MetadataStore;
    generationRuns?: GenerationRunStore;
    artifacts?: ArtifactStore;
  };
}
