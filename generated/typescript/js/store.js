// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import * as opening from "./runtime/open.js";
import * as sqlite from "./runtime/sqlite/libraries.js";
import * as postgresql from "./runtime/postgresql/libraries.js";
import * as runtime from "./runtime/session.js";
import * as specs from "./spec.js";
import { prepareTables } from "./tables.js";
import * as interruptsMethods from "./tanstack/interrupts.js";
import * as metadataMethods from "./tanstack/metadata.js";

export * from "./runtime/errors.js";

const project = {
  libraries: [sqlite.libraries, postgresql.libraries],
  prepareTables,
};

export class Stores {
  runs;
  artifacts;
  generationRuns;
  interrupts;
  locks;
  metadata;
  streams;
  activities;
  messages;
  _session;

  constructor(session) {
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

export class ArtifactStore extends runtime.Store {
  static async open(database, options) {
    const spec = specs.ArtifactStore;
    return new ArtifactStore(await opening.open(project, [spec], database, options), spec);
  }

  get(artifactId) {
    return this._call("get", artifactId);
  }

  getMany(keys) {
    return this._call("getMany", keys);
  }

  list(
    runId,
    params,
  ) {
    return this._call("list", runId, params);
  }

  listForThread(
    threadId,
    params,
  ) {
    return this._call("listForThread", threadId, params);
  }

  save(
    params,
  ) {
    return this._call("save", params);
  }

  delete(artifactId) {
    return this._call("delete", artifactId);
  }

  deleteForRun(runId) {
    return this._call("deleteForRun", runId);
  }
}

export class GenerationRunStore extends runtime.Store {
  static async open(database, options) {
    const spec = specs.GenerationRunStore;
    return new GenerationRunStore(await opening.open(project, [spec], database, options), spec);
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

  findLatestForThread(threadId) {
    return this._call("findLatestForThread", threadId);
  }
}

export class InterruptStore extends runtime.Store {
  commitBatch = interruptsMethods.commitBatch;

  static async open(database, options) {
    const spec = specs.InterruptStore;
    return new InterruptStore(await opening.open(project, [spec], database, options), spec);
  }

  get(interruptId) {
    return this._call("get", interruptId);
  }

  getMany(keys) {
    return this._call("getMany", keys);
  }

  list(
    threadId,
    params,
  ) {
    return this._call("list", threadId, params);
  }

  listPending(
    threadId,
    params,
  ) {
    return this._call("listPending", threadId, params);
  }

  listByRun(
    runId,
    params,
  ) {
    return this._call("listByRun", runId, params);
  }

  listPendingByRun(
    runId,
    params,
  ) {
    return this._call("listPendingByRun", runId, params);
  }

  resolve(interruptId, response) {
    return this._call("resolve", interruptId, response);
  }

  cancel(interruptId) {
    return this._call("cancel", interruptId);
  }

  resolvePending(interruptId, response) {
    return this._call("resolvePending", interruptId, response);
  }

  cancelPending(interruptId) {
    return this._call("cancelPending", interruptId);
  }

  create(
    params,
  ) {
    return this._call("create", params);
  }
}

export class LockStore extends runtime.Store {
  static async open(database, options) {
    const spec = specs.LockStore;
    return new LockStore(await opening.open(project, [spec], database, options), spec);
  }

  get(key) {
    return this._call("get", key);
  }

  getMany(keys) {
    return this._call("getMany", keys);
  }

  renew(key, params) {
    return this._call("renew", key, params);
  }

  acquire(key, params) {
    return this._call("acquire", key, params);
  }

  release(key, params) {
    return this._call("release", key, params);
  }
}

export class MetadataStore extends runtime.Store {
  getVersioned = metadataMethods.getVersioned;
  setIf = metadataMethods.setIf;

  static async open(database, options) {
    const spec = specs.MetadataStore;
    return new MetadataStore(await opening.open(project, [spec], database, options), spec);
  }

  get(namespace, key) {
    return this._call("get", namespace, key);
  }

  getMany(keys) {
    return this._call("getMany", keys);
  }

  replaceWrite(
    namespace,
    key,
    value,
    writeId,
  ) {
    return this._call("replaceWrite", namespace, key, value, writeId);
  }

  ensureWriteId(namespace, key) {
    return this._call("ensureWriteId", namespace, key);
  }

  set(namespace, key, value) {
    return this._call("set", namespace, key, value);
  }

  setIfAbsent(
    namespace,
    key,
    value,
  ) {
    return this._call("setIfAbsent", namespace, key, value);
  }

  delete(namespace, key) {
    return this._call("delete", namespace, key);
  }
}

export class StreamStore extends runtime.Store {
  static async open(database, options) {
    const spec = specs.StreamStore;
    return new StreamStore(await opening.open(project, [spec], database, options), spec);
  }

  get(runId, batch) {
    return this._call("get", runId, batch);
  }

  getMany(keys) {
    return this._call("getMany", keys);
  }

  lastBatch(runId, params) {
    return this._call("lastBatch", runId, params);
  }

  listBatches(
    runId,
    first,
    params,
  ) {
    return this._call("listBatches", runId, first, params);
  }

  tryAppend(
    runId,
    chunks,
    params,
  ) {
    return this._call("tryAppend", runId, chunks, params);
  }

  pruneOrphans(params) {
    return this._call("pruneOrphans", params);
  }
}

export class ActivityStore extends runtime.Store {
  static async open(database, options) {
    const spec = specs.ActivityStore;
    return new ActivityStore(await opening.open(project, [spec], database, options), spec);
  }

  get(threadId) {
    return this._call("get", threadId);
  }

  getMany(keys) {
    return this._call("getMany", keys);
  }

  loadActivities(threadId) {
    return this._call("loadActivities", threadId);
  }

  saveActivities(threadId, activities) {
    return this._call("saveActivities", threadId, activities);
  }
}

export class MessageStore extends runtime.Store {
  static async open(database, options) {
    const spec = specs.MessageStore;
    return new MessageStore(await opening.open(project, [spec], database, options), spec);
  }

  get(threadId) {
    return this._call("get", threadId);
  }

  getMany(keys) {
    return this._call("getMany", keys);
  }

  loadThread(threadId) {
    return this._call("loadThread", threadId);
  }

  saveThread(threadId, messages) {
    return this._call("saveThread", threadId, messages);
  }
}
