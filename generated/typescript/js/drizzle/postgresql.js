// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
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
  ],
);
