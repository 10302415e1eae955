// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import * as opening from "./runtime/open.js";
import * as sqlite from "./runtime/sqlite/libraries.js";
import * as postgresql from "./runtime/postgresql/libraries.js";
import * as runtime from "./runtime/session.js";
import * as specs from "./spec.js";
import { prepareTables } from "./tables.js";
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
  private readonly _session: runtime.Session;

  private constructor(session: runtime.Session) {
    this._session = session;
    this.runs = new RunStore(session, specs.RunStore);
  }

  /** Use the app's connection or pool, and create the tables that are absent. */
  static async open(
    database: database,
    options?: opening.StoreOptions<string | {
      readonly runs?: string;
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
