// Generated from the schemas by `runstore-gen generate`. Do not edit.
import * as opening from "./runtime/open.js";
import * as sqlite from "./runtime/sqlite/libraries.js";
import * as postgresql from "./runtime/postgresql/libraries.js";
import * as runtime from "./runtime/session.js";
import * as specs from "./spec.js";
import { prepareTables } from "./tables.js";
import * as interruptsMethods from "./tanstack/interrupts.js";
import * as metadataMethods from "./tanstack/metadata.js";
import type * as types from "./types.js";

export type { Driver } from "./runtime/driver.js";
export * from "./runtime/errors.js";
export type { StoreOptions } from "./runtime/open.js";
export type * from "./runtime/sqlite/index.js";
export type * from "./runtime/postgresql/index.js";

type database = sqlite.Database | postgresql.Database | opening.Driver;

const project: opening.Project = {
  libraries: [sqlite.libraries, postgresql.libraries],
  prepareTables,
};

/** Every store, on one connection or pool. */
export class Stores {
  readonly runs: RunStore;
  readonly artifacts: ArtifactStore;
  readonly generationRuns: GenerationRunStore;
  readonly interrupts: InterruptStore;
  readonly locks: LockStore;
  readonly metadata: MetadataStore;
  readonly streams: StreamStore;
  readonly activities: ActivityStore;
  readonly messages: MessageStore;
  private readonly _session: runtime.Session;

  private constructor(session: runtime.Session) {
    this._session = session;
    this.runs = new RunStore(session, specs.RunStore);
    this.artifacts = new ArtifactStore(session, specs.ArtifactStore);
    this.generationRuns = new GenerationRunStore(session, specs.GenerationRunStore);
    this.interrupts = new InterruptStore(session, specs.InterruptStore);
    this.locks = new LockStore(session, specs.LockStore);
    this.metadata = new MetadataStore(session, specs.MetadataStore);
    this.streams = new StreamStore(session, specs.StreamStore);
    this.activities = new ActivityStore(session, specs.ActivityStore);
    this.messages = new MessageStore(session, specs.MessageStore);
  }

  /** Use the app's connection or pool, and create the tables that are absent. */
  static async open(
    database: database,
    options?: opening.StoreOptions<{
      readonly runs?: string;
      readonly artifacts?: string;
      readonly generationRuns?: string;
      readonly interrupts?: string;
      readonly locks?: string;
      readonly metadata?: string;
      readonly streams?: string;
      readonly activities?: string;
      readonly messages?: string;
    }>,
  ): Promise<Stores> {
    return new Stores(await opening.open(project, Object.values(specs), database, options));
  }

  /** Commit all that `work` does through `tx`, or none if it throws. A nested one is a savepoint. */
  transaction<T>(work: (tx: Stores) => T | PromiseLike<T>): Promise<T> {
    return this._session.transaction((session) => work(new Stores(session)));
  }

  /** Refuse further calls. The connection is the app's, and stays open. */
  close(): void {
    this._session.close();
  }
}

/** Keeps each `RunRecord` in a row of `chat_runs`. */
export class RunStore extends runtime.Store {
  /** Open this store alone. It takes what `Stores.open` takes. */
  static async open(database: database, options?: opening.StoreOptions): Promise<RunStore> {
    const spec = specs.RunStore;
    return new RunStore(await opening.open(project, [spec], database, options), spec);
  }

  /** Create the record, or return the one that has this key, unchanged. */
  createOrResume(input: types.RunRecordCreate): Promise<types.RunRecord> {
    return this._call("createOrResume", input);
  }

  /** The record that has this key, if there is one. */
  get(runId: string): Promise<types.RunRecord | null> {
    return this._call("get", runId);
  }

  /** The records that have these keys, in that order. A key with none is passed over. */
  getMany(keys: readonly string[]): Promise<types.RunRecord[]> {
    return this._call("getMany", keys);
  }

  /** Change the given fields in one statement, and say whether a row changed. */
  update(runId: string, patch: types.RunRecordPatch): Promise<boolean>;
  /** The same call, for an interface whose `update` returns nothing. */
  update(runId: string, patch: types.RunRecordPatch): Promise<void>;
  update(runId: string, patch: types.RunRecordPatch): Promise<boolean | void> {
    return this._call("update", runId, patch);
  }

  /**
   * As `update`, but only while `driverEpoch` equals the given epoch and `status IN
   * ('running', 'interrupted')`.
   */
  updateFenced(runId: string, epoch: number, patch: types.RunRecordPatch): Promise<boolean> {
    return this._call("updateFenced", runId, epoch, patch);
  }

  /** The thread's `running` run that started last, if it has one. */
  findActiveRun(threadId: string): Promise<types.RunRecord | null> {
    return this._call("findActiveRun", threadId);
  }

  /** The thread's runs, oldest first. */
  listByThread(
    threadId: string,
    params?: { limit?: number | undefined; after?: string | types.RunRecord | undefined },
  ): Promise<types.RunRecord[]> {
    return this._call("listByThread", threadId, params);
  }

  /** The subagent runs that a run started, oldest first. */
  listByParentRun(
    parentRunId: string,
    params?: { limit?: number | undefined; after?: string | types.RunRecord | undefined },
  ): Promise<types.RunRecord[]> {
    return this._call("listByParentRun", parentRunId, params);
  }

  /** The `running` runs that have been detached for `ttlMs` or longer, longest first. */
  listReclaimable(
    params: {
      now: number;
      ttlMs: number;
      limit?: number | undefined;
      after?: string | types.RunRecord | undefined;
    },
  ): Promise<types.RunRecord[]> {
    return this._call("listReclaimable", params);
  }

  /** The `running` runs whose lease has lapsed by `now`, longest overdue first. */
  listExpiredLeases(
    now: number,
    params?: { limit?: number | undefined; after?: string | types.RunRecord | undefined },
  ): Promise<types.RunRecord[]> {
    return this._call("listExpiredLeases", now, params);
  }

  /**
   * Become the driver of a run that is not terminal and has no live lease: add one to its
   * epoch, take the lease and make it `running`. TanStack's `chat()` takes no lease, so
   * claiming a run that it drives is a takeover.
   */
  claim(
    runId: string,
    params: { owner: string; now: number; ttlMs: number },
  ): Promise<types.ClaimResult | null> {
    return this._call("claim", runId, params);
  }

  /**
   * Let the lease run until `now` plus `ttlMs`, while the epoch matches and the run is not
   * terminal.
   */
  renewLease(
    runId: string,
    params: { epoch: number; now: number; ttlMs: number },
  ): Promise<types.RenewLeaseResult | null> {
    return this._call("renewLease", runId, params);
  }

  /** Ask the run's driver to stop. The status stays as it is. */
  requestCancel(runId: string): Promise<types.RunRecord | null> {
    return this._call("requestCancel", runId);
  }

  /**
   * Delete the terminal runs that finished before a time, except those whose lease lapses
   * after it, and children of a run that is not terminal.
   */
  prune(params: { finishedBefore: number }): Promise<number> {
    return this._call("prune", params);
  }
}

/** Keeps each `ArtifactRecord` in a row of `generation_artifacts`. */
export class ArtifactStore extends runtime.Store {
  /** Open this store alone. It takes what `Stores.open` takes. */
  static async open(database: database, options?: opening.StoreOptions): Promise<ArtifactStore> {
    const spec = specs.ArtifactStore;
    return new ArtifactStore(await opening.open(project, [spec], database, options), spec);
  }

  /** The record that has this key, if there is one. */
  get(artifactId: string): Promise<types.ArtifactRecord | null> {
    return this._call("get", artifactId);
  }

  /** The records that have these keys, in that order. A key with none is passed over. */
  getMany(keys: readonly string[]): Promise<types.ArtifactRecord[]> {
    return this._call("getMany", keys);
  }

  /** The job's artifacts, oldest first. */
  list(
    runId: string,
    params?: { limit?: number | undefined; after?: string | types.ArtifactRecord | undefined },
  ): Promise<types.ArtifactRecord[]> {
    return this._call("list", runId, params);
  }

  /** The thread's artifacts, oldest first. */
  listForThread(
    threadId: string,
    params?: { limit?: number | undefined; after?: string | types.ArtifactRecord | undefined },
  ): Promise<types.ArtifactRecord[]> {
    return this._call("listForThread", threadId, params);
  }

  /** Store the record, in place of any other with its id. */
  save(
    params: {
      artifactId: string;
      runId: string;
      threadId: string;
      blobKey?: string | undefined;
      name: string;
      mimeType: string;
      size: number;
      sourceUrl?: string | undefined;
      createdAt: number;
    },
  ): Promise<void> {
    return this._call("save", params);
  }

  /** Remove the record, if there is one. */
  delete(artifactId: string): Promise<void> {
    return this._call("delete", artifactId);
  }

  /** Remove the records of a job. */
  deleteForRun(runId: string): Promise<void> {
    return this._call("deleteForRun", runId);
  }
}

/** Keeps each `GenerationRunRecord` in a row of `generation_runs`. */
export class GenerationRunStore extends runtime.Store {
  /** Open this store alone. It takes what `Stores.open` takes. */
  static async open(database: database, options?: opening.StoreOptions): Promise<GenerationRunStore> {
    const spec = specs.GenerationRunStore;
    return new GenerationRunStore(await opening.open(project, [spec], database, options), spec);
  }

  /** Create the record, or return the one that has this key, unchanged. */
  createOrResume(input: types.GenerationRunRecordCreate): Promise<types.GenerationRunRecord> {
    return this._call("createOrResume", input);
  }

  /** The record that has this key, if there is one. */
  get(runId: string): Promise<types.GenerationRunRecord | null> {
    return this._call("get", runId);
  }

  /** The records that have these keys, in that order. A key with none is passed over. */
  getMany(keys: readonly string[]): Promise<types.GenerationRunRecord[]> {
    return this._call("getMany", keys);
  }

  /** Change the given fields in one statement, and say whether a row changed. */
  update(runId: string, patch: types.GenerationRunRecordPatch): Promise<boolean>;
  /** The same call, for an interface whose `update` returns nothing. */
  update(runId: string, patch: types.GenerationRunRecordPatch): Promise<void>;
  update(runId: string, patch: types.GenerationRunRecordPatch): Promise<boolean | void> {
    return this._call("update", runId, patch);
  }

  /** The thread's job that started last, whatever its status. */
  findLatestForThread(threadId: string): Promise<types.GenerationRunRecord | null> {
    return this._call("findLatestForThread", threadId);
  }
}

/** Keeps each `InterruptRecord` in a row of `chat_interrupts`. */
export class InterruptStore extends runtime.Store {
  readonly commitBatch = interruptsMethods.commitBatch;

  /** Open this store alone. It takes what `Stores.open` takes. */
  static async open(database: database, options?: opening.StoreOptions): Promise<InterruptStore> {
    const spec = specs.InterruptStore;
    return new InterruptStore(await opening.open(project, [spec], database, options), spec);
  }

  /** The record that has this key, if there is one. */
  get(interruptId: string): Promise<types.InterruptRecord | null> {
    return this._call("get", interruptId);
  }

  /** The records that have these keys, in that order. A key with none is passed over. */
  getMany(keys: readonly string[]): Promise<types.InterruptRecord[]> {
    return this._call("getMany", keys);
  }

  /** The thread's interrupts, oldest first. */
  list(
    threadId: string,
    params?: { limit?: number | undefined; after?: string | types.InterruptRecord | undefined },
  ): Promise<types.InterruptRecord[]> {
    return this._call("list", threadId, params);
  }

  /** The thread's pending interrupts, oldest first. */
  listPending(
    threadId: string,
    params?: { limit?: number | undefined; after?: string | types.InterruptRecord | undefined },
  ): Promise<types.InterruptRecord[]> {
    return this._call("listPending", threadId, params);
  }

  /** The run's interrupts, oldest first. */
  listByRun(
    runId: string,
    params?: { limit?: number | undefined; after?: string | types.InterruptRecord | undefined },
  ): Promise<types.InterruptRecord[]> {
    return this._call("listByRun", runId, params);
  }

  /** The run's pending interrupts, oldest first. */
  listPendingByRun(
    runId: string,
    params?: { limit?: number | undefined; after?: string | types.InterruptRecord | undefined },
  ): Promise<types.InterruptRecord[]> {
    return this._call("listPendingByRun", runId, params);
  }

  /** Record the answer, whatever the interrupt's status. An unknown id changes nothing. */
  resolve(interruptId: string, response?: unknown): Promise<void> {
    return this._call("resolve", interruptId, response);
  }

  /** Withdraw the question, whatever its status. An unknown id changes nothing. */
  cancel(interruptId: string): Promise<void> {
    return this._call("cancel", interruptId);
  }

  /** Record the answer only if the interrupt is pending, and say whether it was. */
  resolvePending(interruptId: string, response?: unknown): Promise<boolean> {
    return this._call("resolvePending", interruptId, response);
  }

  /** Withdraw the question only if it is pending, and say whether it was. */
  cancelPending(interruptId: string): Promise<boolean> {
    return this._call("cancelPending", interruptId);
  }

  /** Store a pending interrupt, unless one has this id. */
  create(
    params: {
      interruptId: string;
      runId: string;
      threadId: string;
      requestedAt: types.EpochMillis;
      payload: { [key: string]: unknown };
      response?: unknown;
    },
  ): Promise<void> {
    return this._call("create", params);
  }
}

/** Keeps each `LockRecord` in a row of `chat_locks`. */
export class LockStore extends runtime.Store {
  /** Open this store alone. It takes what `Stores.open` takes. */
  static async open(database: database, options?: opening.StoreOptions): Promise<LockStore> {
    const spec = specs.LockStore;
    return new LockStore(await opening.open(project, [spec], database, options), spec);
  }

  /** The record that has this key, if there is one. */
  get(key: string): Promise<types.LockRecord | null> {
    return this._call("get", key);
  }

  /** The records that have these keys, in that order. A key with none is passed over. */
  getMany(keys: readonly string[]): Promise<types.LockRecord[]> {
    return this._call("getMany", keys);
  }

  /** Hold the lock for `ttlMs` from now, and say whether `owner` still held it. */
  renew(key: string, params: { owner: string; ttlMs: number }): Promise<boolean> {
    return this._call("renew", key, params);
  }

  /** Take the lock for `ttlMs` unless another owner holds it, and say whether it was taken. */
  acquire(key: string, params: { owner: string; ttlMs: number }): Promise<boolean> {
    return this._call("acquire", key, params);
  }

  /** Free the lock, and say whether it was `owner`'s. */
  release(key: string, params: { owner: string }): Promise<boolean> {
    return this._call("release", key, params);
  }
}

/** Keeps each `MetadataRecord` in a row of `chat_metadata`. */
export class MetadataStore extends runtime.Store {
  readonly getVersioned = metadataMethods.getVersioned;
  readonly setIf = metadataMethods.setIf;

  /** Open this store alone. It takes what `Stores.open` takes. */
  static async open(database: database, options?: opening.StoreOptions): Promise<MetadataStore> {
    const spec = specs.MetadataStore;
    return new MetadataStore(await opening.open(project, [spec], database, options), spec);
  }

  /** The value, if there is one. */
  get(namespace: string, key: string): Promise<unknown> {
    return this._call("get", namespace, key);
  }

  /** The records that have these keys, in that order. A key with none is passed over. */
  getMany(keys: readonly (readonly [string, string])[]): Promise<types.MetadataRecord[]> {
    return this._call("getMany", keys);
  }

  /** Store the value only if the last write had this id. `setIf` is built on this. */
  replaceWrite(
    namespace: string,
    key: string,
    value: unknown,
    writeId: string,
  ): Promise<types.ReplaceWriteResult | null> {
    return this._call("replaceWrite", namespace, key, value, writeId);
  }

  /** Give the row a write id if it has none. `getVersioned` is built on this. */
  ensureWriteId(namespace: string, key: string): Promise<types.EnsureWriteIdResult | null> {
    return this._call("ensureWriteId", namespace, key);
  }

  /** Store the value, in place of any other. */
  set(namespace: string, key: string, value: unknown): Promise<void> {
    return this._call("set", namespace, key, value);
  }

  /** Store the value only if the key has none. `setIf` is built on this. */
  setIfAbsent(
    namespace: string,
    key: string,
    value: unknown,
  ): Promise<types.MetadataRecord | null> {
    return this._call("setIfAbsent", namespace, key, value);
  }

  /** Remove the value, if there is one. */
  delete(namespace: string, key: string): Promise<void> {
    return this._call("delete", namespace, key);
  }
}

/** Keeps each `StreamBatch` in a row of `chat_streams`. */
export class StreamStore extends runtime.Store {
  /** Open this store alone. It takes what `Stores.open` takes. */
  static async open(database: database, options?: opening.StoreOptions): Promise<StreamStore> {
    const spec = specs.StreamStore;
    return new StreamStore(await opening.open(project, [spec], database, options), spec);
  }

  /** The record that has this key, if there is one. */
  get(runId: string, batch: number): Promise<types.StreamBatch | null> {
    return this._call("get", runId, batch);
  }

  /** The records that have these keys, in that order. A key with none is passed over. */
  getMany(keys: readonly (readonly [string, number])[]): Promise<types.StreamBatch[]> {
    return this._call("getMany", keys);
  }

  /**
   * The number of the log's last batch, if it has one. With `epoch`, only while that epoch
   * drives the run.
   */
  lastBatch(runId: string, params?: { epoch?: number | undefined }): Promise<number | null> {
    return this._call("lastBatch", runId, params);
  }

  /** The log's batches in order, from number `first` on. */
  listBatches(
    runId: string,
    first: number,
    params?: {
      limit?: number | undefined;
      after?: readonly [string, number] | types.StreamBatch | undefined;
    },
  ): Promise<types.StreamBatch[]> {
    return this._call("listBatches", runId, first, params);
  }

  /**
   * Add a batch and give its number, unless a racing writer took that number or `epoch` does
   * not drive the run. A closed log stays closed, except to the run's driver. `append` is
   * built on this.
   */
  tryAppend(
    runId: string,
    chunks: string,
    params: { close: boolean; epoch?: number | undefined },
  ): Promise<number | null> {
    return this._call("tryAppend", runId, chunks, params);
  }

  /**
   * Delete the logs that have no run record and got nothing since a time. Any other log goes
   * with its run.
   */
  pruneOrphans(params: { appendedBefore: number }): Promise<number> {
    return this._call("pruneOrphans", params);
  }
}

/** Keeps each `ThreadActivities` in a row of `chat_activities`. */
export class ActivityStore extends runtime.Store {
  /** Open this store alone. It takes what `Stores.open` takes. */
  static async open(database: database, options?: opening.StoreOptions): Promise<ActivityStore> {
    const spec = specs.ActivityStore;
    return new ActivityStore(await opening.open(project, [spec], database, options), spec);
  }

  /** The record that has this key, if there is one. */
  get(threadId: string): Promise<types.ThreadActivities | null> {
    return this._call("get", threadId);
  }

  /** The records that have these keys, in that order. A key with none is passed over. */
  getMany(keys: readonly string[]): Promise<types.ThreadActivities[]> {
    return this._call("getMany", keys);
  }

  /** The thread's activities in order, or an empty list. */
  loadActivities(threadId: string): Promise<types.ActivityRecord[]> {
    return this._call("loadActivities", threadId);
  }

  /** Replace all the thread's activities. */
  saveActivities(threadId: string, activities: types.ActivityRecord[]): Promise<void> {
    return this._call("saveActivities", threadId, activities);
  }
}

/** Keeps each `ThreadRecord` in a row of `chat_threads`. */
export class MessageStore extends runtime.Store {
  /** Open this store alone. It takes what `Stores.open` takes. */
  static async open(database: database, options?: opening.StoreOptions): Promise<MessageStore> {
    const spec = specs.MessageStore;
    return new MessageStore(await opening.open(project, [spec], database, options), spec);
  }

  /** The record that has this key, if there is one. */
  get(threadId: string): Promise<types.ThreadRecord | null> {
    return this._call("get", threadId);
  }

  /** The records that have these keys, in that order. A key with none is passed over. */
  getMany(keys: readonly string[]): Promise<types.ThreadRecord[]> {
    return this._call("getMany", keys);
  }

  /** The thread's messages in order, or an empty list. */
  loadThread(threadId: string): Promise<types.ModelMessage[]> {
    return this._call("loadThread", threadId);
  }

  /** Replace the thread's whole transcript. */
  saveThread(threadId: string, messages: types.ModelMessage[]): Promise<void> {
    return this._call("saveThread", threadId, messages);
  }
}
