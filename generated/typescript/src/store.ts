// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import { contract } from "./contract.js";
import * as opening from "./runtime/open.js";
import type * as runtime from "./runtime/operations.js";
import { spec } from "./spec.js";
import type * as types from "./types.js";

/** Keeps each `RunRecord` in a row of `chat_runs`, in SQLite or PostgreSQL. */
export class RunStore {
  private readonly _operations: runtime.Operations<types.RunRecord>;

  private constructor(operations: runtime.Operations<types.RunRecord>) {
    this._operations = operations;
  }

  /** Use the app's `pg` pool or better-sqlite3 database, and create the table if it is absent. */
  static async open(database: opening.Database, options?: opening.StoreOptions): Promise<RunStore> {
    return new RunStore(await opening.open(spec, contract, database, options));
  }

  /** Refuse further calls. The connection is the app's, and stays open. */
  close(): void {
    this._operations.close();
  }

  /** Create the record, or return the one that has this key, unchanged. */
  createOrResume(input: types.RunRecordCreate): Promise<types.RunRecord> {
    return this._operations.create(input);
  }

  /** The record that has this key, if there is one. */
  get(runId: string): Promise<types.RunRecord | null> {
    return this._operations.get(runId);
  }

  /** Change the given fields in one statement, and say whether a row changed. */
  update(runId: string, patch: types.RunRecordPatch): Promise<boolean>;
  /** The same call, for an interface whose `update` returns nothing. */
  update(runId: string, patch: types.RunRecordPatch): Promise<void>;
  update(runId: string, patch: types.RunRecordPatch): Promise<boolean | void> {
    return this._operations.update(runId, patch);
  }

  /**
   * As `update`, but only while `driverEpoch` equals the given epoch and `status IN
   * ('running', 'interrupted')`.
   */
  updateFenced(runId: string, epoch: number, patch: types.RunRecordPatch): Promise<boolean> {
    return this._operations.updateFenced(runId, epoch, patch);
  }

  /** The thread's `running` run that started last, if it has one. */
  findActiveRun(threadId: string): Promise<types.RunRecord | null> {
    return this._operations.one("findActiveRun", { threadId });
  }

  /** The thread's runs, oldest first. */
  listByThread(threadId: string): Promise<types.RunRecord[]> {
    return this._operations.many("listByThread", { threadId });
  }

  /** The subagent runs that a run started, oldest first. */
  listByParentRun(parentRunId: string): Promise<types.RunRecord[]> {
    return this._operations.many("listByParentRun", { parentRunId });
  }

  /** The `running` runs that have been detached for `ttlMs` or longer, longest first. */
  listReclaimable(params: { now: number; ttlMs: number }): Promise<types.RunRecord[]> {
    return this._operations.many("listReclaimable", params);
  }

  /** The `running` runs whose lease has lapsed by `now`, longest overdue first. */
  listExpiredLeases(now: number): Promise<types.RunRecord[]> {
    return this._operations.many("listExpiredLeases", { now });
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
    return this._operations.command("claim", runId, params);
  }

  /**
   * Let the lease run until `now` plus `ttlMs`, while the epoch matches and the run is not
   * terminal.
   */
  renewLease(
    runId: string,
    params: { epoch: number; now: number; ttlMs: number },
  ): Promise<types.RenewLeaseResult | null> {
    return this._operations.command("renewLease", runId, params);
  }

  /** Ask the run's driver to stop. The status stays as it is. */
  requestCancel(runId: string): Promise<types.RunRecord | null> {
    return this._operations.command("requestCancel", runId, {});
  }

  /**
   * Delete the terminal runs that finished before a time, except those whose lease lapses
   * after it, and children of a run that is not terminal.
   */
  prune(params: { finishedBefore: number }): Promise<number> {
    return this._operations.delete("prune", params);
  }
}
