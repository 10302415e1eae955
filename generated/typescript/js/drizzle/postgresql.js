// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { sql } from "drizzle-orm";
import * as core from "drizzle-orm/pg-core";

export const chatRuns = core.pgTable(
  "chat_runs",
  {
    runId: core.text("run_id").primaryKey(),
    threadId: core.text("thread_id").notNull(),
    parentRunId: core.text("parent_run_id"),
    subagentRunId: core.text("subagent_run_id"),
    name: core.text("name"),
    status: core.text("status").$type().notNull(),
    startedAt: core.bigint("started_at", { mode: "number" }).notNull(),
    finishedAt: core.bigint("finished_at", { mode: "number" }),
    errorMessage: core.text("error"),
    errorCode: core.text("error_code"),
    usage: core.json("usage_json").$type(),
    sandboxKey: core.text("sandbox_key"),
    detachedSince: core.bigint("detached_since", { mode: "number" }),
    cancelRequested: core.boolean("cancel_requested"),
    driverEpoch: core.bigint("driver_epoch", { mode: "number" }),
    kind: core.text("kind").$type(),
    activity: core.text("activity"),
    agent: core.text("agent"),
    result: core.json("result_json").$type(),
    artifacts: core.json("artifacts_json").$type(),
    principal: core.json("principal_json").$type(),
    leaseOwner: core.text("lease_owner"),
    leaseExpiresAt: core.bigint("lease_expires_at", { mode: "number" }),
    checkpoint: core.json("checkpoint_json").$type(),
  },
  (table) => [
    core.check("status_check", sql.raw("\"status\" IN ('running', 'interrupted', 'completed', 'failed', 'aborted')")),
    core.check("started_at_check", sql.raw('"started_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.check("finished_at_check", sql.raw('"finished_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.check("detached_since_check", sql.raw('"detached_since" BETWEEN -9007199254740991 AND 9007199254740991')),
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

export const generationArtifacts = core.pgTable(
  "generation_artifacts",
  {
    artifactId: core.text("artifact_id").primaryKey(),
    runId: core.text("run_id").notNull(),
    threadId: core.text("thread_id").notNull(),
    blobKey: core.text("blob_key"),
    name: core.text("name").notNull(),
    mimeType: core.text("mime_type").notNull(),
    size: core.bigint("size", { mode: "number" }).notNull(),
    sourceUrl: core.text("source_url"),
    createdAt: core.bigint("created_at", { mode: "number" }).notNull(),
  },
  (table) => [
    core.check("size_check", sql.raw('"size" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.check("created_at_check", sql.raw('"created_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.index("generation_artifacts_run_created").on(table.runId, table.createdAt),
    core.index("generation_artifacts_thread_created").on(table.threadId, table.createdAt),
  ],
);

export const generationRuns = core.pgTable(
  "generation_runs",
  {
    runId: core.text("run_id").primaryKey(),
    threadId: core.text("thread_id").notNull(),
    activity: core.text("activity").notNull(),
    provider: core.text("provider").notNull(),
    model: core.text("model").notNull(),
    status: core.text("status").$type().notNull(),
    startedAt: core.bigint("started_at", { mode: "number" }).notNull(),
    finishedAt: core.bigint("finished_at", { mode: "number" }),
    error: core.json("error_json").$type(),
    result: core.json("result_json").$type(),
    artifacts: core.json("artifacts_json").$type(),
    usage: core.json("usage_json").$type(),
  },
  (table) => [
    core.check("status_check", sql.raw("\"status\" IN ('running', 'interrupted', 'completed', 'failed', 'aborted')")),
    core.check("started_at_check", sql.raw('"started_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.check("finished_at_check", sql.raw('"finished_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.index("generation_runs_thread_started").on(table.threadId, table.startedAt),
  ],
);

export const chatInterrupts = core.pgTable(
  "chat_interrupts",
  {
    interruptId: core.text("interrupt_id").primaryKey(),
    runId: core.text("run_id").notNull(),
    threadId: core.text("thread_id").notNull(),
    status: core.text("status").$type().notNull(),
    requestedAt: core.bigint("requested_at", { mode: "number" }).notNull(),
    resolvedAt: core.bigint("resolved_at", { mode: "number" }),
    payload: core.json("payload_json").$type().notNull(),
    response: core.json("response_json").$type(),
  },
  (table) => [
    core.check("status_check", sql.raw("\"status\" IN ('pending', 'resolved', 'cancelled')")),
    core.check("requested_at_check", sql.raw('"requested_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.check("resolved_at_check", sql.raw('"resolved_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.index("chat_interrupts_thread_requested").on(table.threadId, table.requestedAt),
    core.index("chat_interrupts_run_requested").on(table.runId, table.requestedAt),
  ],
);

export const chatLocks = core.pgTable(
  "chat_locks",
  {
    key: core.text("key").primaryKey(),
    owner: core.text("owner").notNull(),
    expiresAt: core.bigint("expires_at", { mode: "number" }).notNull(),
  },
  () => [
    core.check("expires_at_check", sql.raw('"expires_at" BETWEEN -9007199254740991 AND 9007199254740991')),
  ],
);

export const chatMetadata = core.pgTable(
  "chat_metadata",
  {
    namespace: core.text("namespace").notNull(),
    key: core.text("key").notNull(),
    value: core.json("value_json").$type().notNull(),
    writeId: core.text("write_id"),
  },
  (table) => [
    core.primaryKey({ name: "chat_metadata_pkey", columns: [table.namespace, table.key] }),
  ],
);

export const chatStreams = core.pgTable(
  "chat_streams",
  {
    runId: core.text("run_id").notNull(),
    batch: core.bigint("batch", { mode: "number" }).notNull(),
    chunks: core.text("chunks").notNull(),
    closed: core.boolean("closed").notNull(),
    appendedAt: core.bigint("appended_at", { mode: "number" }).notNull(),
  },
  (table) => [
    core.check("batch_check", sql.raw('"batch" BETWEEN 1 AND 9007199254740991')),
    core.check("appended_at_check", sql.raw('"appended_at" BETWEEN -9007199254740991 AND 9007199254740991')),
    core.primaryKey({ name: "chat_streams_pkey", columns: [table.runId, table.batch] }),
  ],
);

export const chatActivities = core.pgTable(
  "chat_activities",
  {
    threadId: core.text("thread_id").primaryKey(),
    activities: core.json("activities_json").$type().notNull(),
    updatedAt: core.bigint("updated_at", { mode: "number" }).notNull(),
  },
  () => [
    core.check("updated_at_check", sql.raw('"updated_at" BETWEEN -9007199254740991 AND 9007199254740991')),
  ],
);

export const chatThreads = core.pgTable(
  "chat_threads",
  {
    threadId: core.text("thread_id").primaryKey(),
    messages: core.json("messages_json").$type().notNull(),
    updatedAt: core.bigint("updated_at", { mode: "number" }).notNull(),
  },
  () => [
    core.check("updated_at_check", sql.raw('"updated_at" BETWEEN -9007199254740991 AND 9007199254740991')),
  ],
);

export const runstoreMigrations = core.pgTable(
  "runstore_migrations",
  {
    tableName: core.text("table_name").notNull(),
    name: core.text("name").notNull(),
    checksum: core.text("checksum").notNull(),
  },
  (table) => [
    core.primaryKey({ name: "runstore_migrations_pkey", columns: [table.tableName, table.name] }),
  ],
);
