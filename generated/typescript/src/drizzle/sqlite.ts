// Generated from the schemas by `runstore-gen generate`. Do not edit.
/* eslint-disable */
// @ts-nocheck: an app without Drizzle must still compile. With it, the tables have their types.
import { sql } from "drizzle-orm";
import * as core from "drizzle-orm/sqlite-core";
import type * as types from "../types.js";

/** The table of `RunStore`, for an app whose Drizzle owns the database. */
export const chatRuns = core.sqliteTable(
  "chat_runs",
  {
    runId: core.text("run_id").primaryKey(),
    threadId: core.text("thread_id").notNull(),
    parentRunId: core.text("parent_run_id"),
    subagentRunId: core.text("subagent_run_id"),
    name: core.text("name"),
    status: core.text("status").$type<Required<types.RunRecord>["status"]>().notNull(),
    startedAt: core.integer("started_at").notNull(),
    finishedAt: core.integer("finished_at"),
    errorMessage: core.text("error"),
    errorCode: core.text("error_code"),
    usage: core.text("usage_json", { mode: "json" }).$type<Required<types.RunRecord>["usage"]>(),
    sandboxKey: core.text("sandbox_key"),
    detachedSince: core.integer("detached_since"),
    cancelRequested: core.integer("cancel_requested", { mode: "boolean" }),
    driverEpoch: core.integer("driver_epoch"),
    kind: core.text("kind").$type<Required<types.RunRecord>["kind"]>(),
    activity: core.text("activity"),
    agent: core.text("agent"),
    result: core.text("result_json", { mode: "json" }).$type<Required<types.RunRecord>["result"]>(),
    artifacts: core.text("artifacts_json", { mode: "json" }).$type<Required<types.RunRecord>["artifacts"]>(),
    principal: core.text("principal_json", { mode: "json" }).$type<Required<types.RunRecord>["principal"]>(),
    leaseOwner: core.text("lease_owner"),
    leaseExpiresAt: core.integer("lease_expires_at"),
    checkpoint: core.text("checkpoint_json", { mode: "json" }).$type<Required<types.RunRecord>["checkpoint"]>(),
  },
  (table) => [
    core.check("status_check", sql.raw("\"status\" IN ('running', 'interrupted', 'completed', 'failed', 'aborted')")),
    core.check("started_at_check", sql.raw('"started_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.check("finished_at_check", sql.raw('"finished_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.check("detached_since_check", sql.raw('"detached_since" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.check("cancel_requested_check", sql.raw('"cancel_requested" IN (0, 1)')),
    core.check("driver_epoch_check", sql.raw('"driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.check("kind_check", sql.raw("\"kind\" IN ('chat', 'agent', 'activity', 'command', 'compact')")),
    core.check("lease_expires_at_check", sql.raw('"lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.index("chat_runs_thread_started").on(table.threadId, table.startedAt),
    core.index("chat_runs_status_detached").on(table.status, table.detachedSince),
    core.index("chat_runs_parent_started").on(table.parentRunId, table.startedAt),
    core.index("chat_runs_status_lease").on(table.status, table.leaseExpiresAt),
    core.index("chat_runs_status_finished").on(table.status, table.finishedAt),
    core.index("chat_runs_thread_running").on(table.threadId, table.startedAt).where(sql.raw("\"status\" = 'running'")),
  ],
);

/** The table of `ArtifactStore`, for an app whose Drizzle owns the database. */
export const generationArtifacts = core.sqliteTable(
  "generation_artifacts",
  {
    artifactId: core.text("artifact_id").primaryKey(),
    runId: core.text("run_id").notNull(),
    threadId: core.text("thread_id").notNull(),
    blobKey: core.text("blob_key"),
    name: core.text("name").notNull(),
    mimeType: core.text("mime_type").notNull(),
    size: core.integer("size").notNull(),
    sourceUrl: core.text("source_url"),
    createdAt: core.integer("created_at").notNull(),
  },
  (table) => [
    core.check("size_check", sql.raw('"size" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.check("created_at_check", sql.raw('"created_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.index("generation_artifacts_run_created").on(table.runId, table.createdAt),
    core.index("generation_artifacts_thread_created").on(table.threadId, table.createdAt),
  ],
);

/** The table of `GenerationRunStore`, for an app whose Drizzle owns the database. */
export const generationRuns = core.sqliteTable(
  "generation_runs",
  {
    runId: core.text("run_id").primaryKey(),
    threadId: core.text("thread_id").notNull(),
    activity: core.text("activity").notNull(),
    provider: core.text("provider").notNull(),
    model: core.text("model").notNull(),
    status: core.text("status").$type<Required<types.GenerationRunRecord>["status"]>().notNull(),
    startedAt: core.integer("started_at").notNull(),
    finishedAt: core.integer("finished_at"),
    error: core.text("error_json", { mode: "json" }).$type<Required<types.GenerationRunRecord>["error"]>(),
    result: core.text("result_json", { mode: "json" }).$type<Required<types.GenerationRunRecord>["result"]>(),
    artifacts: core.text("artifacts_json", { mode: "json" }).$type<Required<types.GenerationRunRecord>["artifacts"]>(),
    usage: core.text("usage_json", { mode: "json" }).$type<Required<types.GenerationRunRecord>["usage"]>(),
  },
  (table) => [
    core.check("status_check", sql.raw("\"status\" IN ('running', 'interrupted', 'completed', 'failed', 'aborted')")),
    core.check("started_at_check", sql.raw('"started_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.check("finished_at_check", sql.raw('"finished_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.index("generation_runs_thread_started").on(table.threadId, table.startedAt),
  ],
);

/** The table of `InterruptStore`, for an app whose Drizzle owns the database. */
export const chatInterrupts = core.sqliteTable(
  "chat_interrupts",
  {
    interruptId: core.text("interrupt_id").primaryKey(),
    runId: core.text("run_id").notNull(),
    threadId: core.text("thread_id").notNull(),
    status: core.text("status").$type<Required<types.InterruptRecord>["status"]>().notNull(),
    requestedAt: core.integer("requested_at").notNull(),
    resolvedAt: core.integer("resolved_at"),
    payload: core.text("payload_json", { mode: "json" }).$type<Required<types.InterruptRecord>["payload"]>().notNull(),
    response: core.text("response_json", { mode: "json" }).$type<Required<types.InterruptRecord>["response"]>(),
  },
  (table) => [
    core.check("status_check", sql.raw("\"status\" IN ('pending', 'resolved', 'cancelled')")),
    core.check("requested_at_check", sql.raw('"requested_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.check("resolved_at_check", sql.raw('"resolved_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.index("chat_interrupts_thread_requested").on(table.threadId, table.requestedAt),
    core.index("chat_interrupts_run_requested").on(table.runId, table.requestedAt),
  ],
);

/** The table of `LockStore`, for an app whose Drizzle owns the database. */
export const chatLocks = core.sqliteTable(
  "chat_locks",
  {
    key: core.text("key").primaryKey(),
    owner: core.text("owner").notNull(),
    expiresAt: core.integer("expires_at").notNull(),
  },
  () => [
    core.check("expires_at_check", sql.raw('"expires_at" BETWEEN -9007199254740991 AND 9007199254740991')),
  ],
);

/** The table of `MetadataStore`, for an app whose Drizzle owns the database. */
export const chatMetadata = core.sqliteTable(
  "chat_metadata",
  {
    namespace: core.text("namespace").notNull(),
    key: core.text("key").notNull(),
    value: core.text("value_json", { mode: "json" }).$type<Required<types.MetadataRecord>["value"]>().notNull(),
    writeId: core.text("write_id"),
  },
  (table) => [
    core.primaryKey({ columns: [table.namespace, table.key] }),
  ],
);

/** The table of `StreamStore`, for an app whose Drizzle owns the database. */
export const chatStreams = core.sqliteTable(
  "chat_streams",
  {
    runId: core.text("run_id").notNull(),
    batch: core.integer("batch").notNull(),
    chunks: core.text("chunks").notNull(),
    closed: core.integer("closed", { mode: "boolean" }).notNull(),
    appendedAt: core.integer("appended_at").notNull(),
  },
  (table) => [
    core.check("batch_check", sql.raw('"batch" BETWEEN 1 AND 9007199254740991')),
    core.check("closed_check", sql.raw('"closed" IN (0, 1)')),
    core.check("appended_at_check", sql.raw('"appended_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.primaryKey({ columns: [table.runId, table.batch] }),
  ],
);

/** The table of `ActivityStore`, for an app whose Drizzle owns the database. */
export const chatActivities = core.sqliteTable(
  "chat_activities",
  {
    threadId: core.text("thread_id").primaryKey(),
    activities: core.text("activities_json", { mode: "json" }).$type<Required<types.ThreadActivities>["activities"]>().notNull(),
    updatedAt: core.integer("updated_at").notNull(),
  },
  () => [
    core.check("updated_at_check", sql.raw('"updated_at" BETWEEN -9007199254740991 AND 9007199254740991')),
  ],
);

/** The table of `MessageStore`, for an app whose Drizzle owns the database. */
export const chatThreads = core.sqliteTable(
  "chat_threads",
  {
    threadId: core.text("thread_id").primaryKey(),
    messages: core.text("messages_json", { mode: "json" }).$type<Required<types.ThreadRecord>["messages"]>().notNull(),
    updatedAt: core.integer("updated_at").notNull(),
  },
  () => [
    core.check("updated_at_check", sql.raw('"updated_at" BETWEEN -9007199254740991 AND 9007199254740991')),
  ],
);

/** The migrations that were applied, for an app whose Drizzle owns the database. */
export const runstoreMigrations = core.sqliteTable(
  "runstore_migrations",
  {
    tableName: core.text("table_name").notNull(),
    name: core.text("name").notNull(),
    checksum: core.text("checksum").notNull(),
  },
  (table) => [
    core.primaryKey({ columns: [table.tableName, table.name] }),
  ],
);
