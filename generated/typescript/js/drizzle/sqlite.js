// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { sql } from "drizzle-orm";
import * as core from "drizzle-orm/sqlite-core";

export const chatRuns = core.sqliteTable(
  "chat_runs",
  {
    runId: core.text("run_id").primaryKey(),
    threadId: core.text("thread_id").notNull(),
    parentRunId: core.text("parent_run_id"),
    subagentRunId: core.text("subagent_run_id"),
    name: core.text("name"),
    status: core.text("status").$type().notNull(),
    startedAt: core.integer("started_at").notNull(),
    finishedAt: core.integer("finished_at"),
    errorMessage: core.text("error"),
    errorCode: core.text("error_code"),
    usage: core.text("usage_json", { mode: "json" }).$type(),
    sandboxKey: core.text("sandbox_key"),
    detachedSince: core.integer("detached_since"),
    cancelRequested: core.integer("cancel_requested", { mode: "boolean" }),
    driverEpoch: core.integer("driver_epoch"),
    kind: core.text("kind").$type(),
    activity: core.text("activity"),
    agent: core.text("agent"),
    result: core.text("result_json", { mode: "json" }).$type(),
    artifacts: core.text("artifacts_json", { mode: "json" }).$type(),
    principal: core.text("principal_json", { mode: "json" }).$type(),
    leaseOwner: core.text("lease_owner"),
    leaseExpiresAt: core.integer("lease_expires_at"),
    checkpoint: core.text("checkpoint_json", { mode: "json" }).$type(),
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
  ],
);
