// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import * as opening from "./runtime/open.js";
import * as sqlite from "./runtime/sqlite/libraries.js";
import * as postgresql from "./runtime/postgresql/libraries.js";
import * as runtime from "./runtime/session.js";
import * as specs from "./spec.js";
import { prepareTables } from "./tables.js";

export * from "./runtime/errors.js";

const project = {
  libraries: [sqlite.libraries, postgresql.libraries],
  prepareTables,
};

export class Stores {
  runs;
  _session;

  constructor(session) {
    this._session = session;
    this.runs = new RunStore(session, specs.RunStore);
  }

  static async open(
    database,
    options,
  ) {
    return new Stores(await opening.open(project, Object.values(specs), database, options));
  }

  transaction(work) {
    return this._session.transaction((session) => work(new Stores(session)));
  }

  close() {
    this._session.close();
  }
}

export class RunStore extends runtime.Store {
  static async open(database, options) {
    const spec = specs.RunStore;
    return new RunStore(await opening.open(project, [spec], database, options), spec);
  }

  createOrResume(input) {
    return this._call("createOrResume", input);
  }

  get(runId) {
    return this._call("get", runId);
  }

  getMany(keys) {
    return this._call("getMany", keys);
  }

  update(runId, patch) {
    return this._call("update", runId, patch);
  }

  updateFenced(runId, epoch, patch) {
    return this._call("updateFenced", runId, epoch, patch);
  }

  findActiveRun(threadId) {
    return this._call("findActiveRun", threadId);
  }

  listByThread(
    threadId,
    params,
  ) {
    return this._call("listByThread", threadId, params);
  }

  listByParentRun(
    parentRunId,
    params,
  ) {
    return this._call("listByParentRun", parentRunId, params);
  }

  listReclaimable(
    params,
  ) {
    return this._call("listReclaimable", params);
  }

  listExpiredLeases(
    now,
    params,
  ) {
    return this._call("listExpiredLeases", now, params);
  }

  claim(
    runId,
    params,
  ) {
    return this._call("claim", runId, params);
  }

  renewLease(
    runId,
    params,
  ) {
    return this._call("renewLease", runId, params);
  }

  requestCancel(runId) {
    return this._call("requestCancel", runId);
  }

  prune(params) {
    return this._call("prune", params);
  }
}
