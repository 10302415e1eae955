// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { TableError } from "./runtime/errors.js";

const TABLES = {
  sqlite: {
    chat_runs: {
      columns: [
        "run_id",
        "thread_id",
        "parent_run_id",
        "subagent_run_id",
        "name",
        "status",
        "started_at",
        "finished_at",
        "error",
        "error_code",
        "usage_json",
        "sandbox_key",
        "detached_since",
        "cancel_requested",
        "driver_epoch",
        "kind",
        "activity",
        "agent",
        "result_json",
        "artifacts_json",
        "principal_json",
        "lease_owner",
        "lease_expires_at",
        "checkpoint_json",
      ],
      body: '(\n  "run_id" text NOT NULL PRIMARY KEY,\n  "thread_id" text NOT NULL,\n  "parent_run_id" text,\n  "subagent_run_id" text,\n  "name" text,\n  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')),\n  "started_at" integer NOT NULL CONSTRAINT "started_at_check" CHECK ("started_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "finished_at" integer CONSTRAINT "finished_at_check" CHECK ("finished_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "error" text,\n  "error_code" text,\n  "usage_json" text,\n  "sandbox_key" text,\n  "detached_since" integer CONSTRAINT "detached_since_check" CHECK ("detached_since" BETWEEN -9007199254740991 AND 9007199254740991),\n  "cancel_requested" integer CONSTRAINT "cancel_requested_check" CHECK ("cancel_requested" IN (0, 1)),\n  "driver_epoch" integer CONSTRAINT "driver_epoch_check" CHECK ("driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991),\n  "kind" text CONSTRAINT "kind_check" CHECK ("kind" IN (\'chat\', \'agent\', \'activity\', \'command\', \'compact\')),\n  "activity" text,\n  "agent" text,\n  "result_json" text,\n  "artifacts_json" text,\n  "principal_json" text,\n  "lease_owner" text,\n  "lease_expires_at" integer CONSTRAINT "lease_expires_at_check" CHECK ("lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "checkpoint_json" text\n)',
      indexes: [
        ["chat_runs_thread_started", "", '("thread_id", "started_at")'],
        ["chat_runs_status_detached", "", '("status", "detached_since")'],
        ["chat_runs_parent_started", "", '("parent_run_id", "started_at")'],
        ["chat_runs_status_lease", "", '("status", "lease_expires_at")'],
        ["chat_runs_status_finished", "", '("status", "finished_at")'],
      ],
    },
  },
  postgresql: {
    chat_runs: {
      columns: [
        "run_id",
        "thread_id",
        "parent_run_id",
        "subagent_run_id",
        "name",
        "status",
        "started_at",
        "finished_at",
        "error",
        "error_code",
        "usage_json",
        "sandbox_key",
        "detached_since",
        "cancel_requested",
        "driver_epoch",
        "kind",
        "activity",
        "agent",
        "result_json",
        "artifacts_json",
        "principal_json",
        "lease_owner",
        "lease_expires_at",
        "checkpoint_json",
      ],
      body: '(\n  "run_id" text NOT NULL PRIMARY KEY,\n  "thread_id" text NOT NULL,\n  "parent_run_id" text,\n  "subagent_run_id" text,\n  "name" text,\n  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')),\n  "started_at" bigint NOT NULL CONSTRAINT "started_at_check" CHECK ("started_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "finished_at" bigint CONSTRAINT "finished_at_check" CHECK ("finished_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "error" text,\n  "error_code" text,\n  "usage_json" json,\n  "sandbox_key" text,\n  "detached_since" bigint CONSTRAINT "detached_since_check" CHECK ("detached_since" BETWEEN -9007199254740991 AND 9007199254740991),\n  "cancel_requested" boolean,\n  "driver_epoch" bigint CONSTRAINT "driver_epoch_check" CHECK ("driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991),\n  "kind" text CONSTRAINT "kind_check" CHECK ("kind" IN (\'chat\', \'agent\', \'activity\', \'command\', \'compact\')),\n  "activity" text,\n  "agent" text,\n  "result_json" json,\n  "artifacts_json" json,\n  "principal_json" json,\n  "lease_owner" text,\n  "lease_expires_at" bigint CONSTRAINT "lease_expires_at_check" CHECK ("lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "checkpoint_json" json\n)',
      indexes: [
        ["chat_runs_thread_started", "", '("thread_id", "started_at")'],
        ["chat_runs_status_detached", "", '("status", "detached_since")'],
        ["chat_runs_parent_started", "", '("parent_run_id", "started_at")'],
        ["chat_runs_status_lease", "", '("status", "lease_expires_at")'],
        ["chat_runs_status_finished", "", '("status", "finished_at")'],
      ],
    },
  },
};

const LIST_COLUMNS = {
  sqlite: "SELECT name FROM pragma_table_info(?)",
  postgresql: "SELECT attname::text FROM pg_attribute WHERE attrelid = to_regclass($1::text)",
};

export const prepareTables = async (catalog, names, options) => {
  const isSqlite = catalog.dialect === "sqlite";
  for (const [declared, name] of Object.entries(names)) {
    const { columns, body, indexes } = TABLES[catalog.dialect][declared];
    const path = `${options.schema ? `"${options.schema}".` : ""}"${name}"`;
    const rows = await catalog.rows(LIST_COLUMNS[catalog.dialect], [isSqlite ? name : path]);
    if (rows.length === 0 && options.create) {
      const prefix = name === declared ? "" : `${name}_`;
      await catalog.script([
        ...(isSqlite ? [] : ["SELECT pg_advisory_xact_lock(7271)"]),
        `CREATE TABLE IF NOT EXISTS ${path} ${body}`,
        ...indexes.map(([i, kind, on]) => `CREATE ${kind} INDEX IF NOT EXISTS "${prefix}${i}" ON ${path} ${on}`),
      ]);
      continue;
    }
    const missing = columns.filter((column) => !rows.some(([found]) => found === column));
    if (missing[0]) throw new TableError(`The table ${name} lacks the columns ${missing.join(", ")}.`);
  }
};
