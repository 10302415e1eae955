// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import * as contracts from "./contract.js";

export const RunStore = {
  contract: contracts.RunRecord,
  attribute: "runs",
  record: "RunRecord",
  tables: ["chat_runs"],
  key: ["runId"],
  fields: [
    { name: "runId", required: true, columns: [{ name: "run_id", kind: "text", indexed: true }] },
    {
      name: "threadId",
      required: true,
      columns: [{ name: "thread_id", kind: "text", indexed: true }],
    },
    { name: "parentRunId", columns: [{ name: "parent_run_id", kind: "text", indexed: true }] },
    { name: "subagentRunId", columns: [{ name: "subagent_run_id", kind: "text" }] },
    { name: "name", columns: [{ name: "name", kind: "text" }] },
    { name: "status", required: true, columns: [{ name: "status", kind: "text", indexed: true }] },
    {
      name: "startedAt",
      required: true,
      columns: [{ name: "started_at", kind: "integer", indexed: true }],
    },
    { name: "finishedAt", columns: [{ name: "finished_at", kind: "integer", indexed: true }] },
    {
      name: "error",
      columns: [
        { name: "error", kind: "text", part: "message" },
        { name: "error_code", kind: "text", part: "code" },
      ],
    },
    { name: "usage", columns: [{ name: "usage_json", kind: "json" }] },
    { name: "sandboxKey", columns: [{ name: "sandbox_key", kind: "text" }] },
    {
      name: "detachedSince",
      columns: [{ name: "detached_since", kind: "integer", indexed: true }],
    },
    { name: "cancelRequested", columns: [{ name: "cancel_requested", kind: "boolean" }] },
    { name: "driverEpoch", columns: [{ name: "driver_epoch", kind: "integer" }] },
    { name: "kind", columns: [{ name: "kind", kind: "text" }] },
    { name: "activity", columns: [{ name: "activity", kind: "text" }] },
    { name: "agent", columns: [{ name: "agent", kind: "text" }] },
    { name: "result", columns: [{ name: "result_json", kind: "json" }] },
    { name: "artifacts", columns: [{ name: "artifacts_json", kind: "json" }] },
    { name: "principal", columns: [{ name: "principal_json", kind: "json" }] },
    { name: "leaseOwner", columns: [{ name: "lease_owner", kind: "text" }] },
    {
      name: "leaseExpiresAt",
      columns: [{ name: "lease_expires_at", kind: "integer", indexed: true }],
    },
    { name: "checkpoint", columns: [{ name: "checkpoint_json", kind: "json" }] },
  ],
  selectList: {
    sqlite: "`run_id`, `thread_id`, `parent_run_id`, `subagent_run_id`, `name`, `status`, `started_at`, `finished_at`, `error`, `error_code`, `usage_json`, `sandbox_key`, `detached_since`, `cancel_requested`, `driver_epoch`, `kind`, `activity`, `agent`, `result_json`, `artifacts_json`, `principal_json`, `lease_owner`, `lease_expires_at`, `checkpoint_json`",
    postgresql: '"run_id", "thread_id", "parent_run_id", "subagent_run_id", "name", "status", "started_at", "finished_at", "error", "error_code", "usage_json"::text, "sandbox_key", "detached_since", "cancel_requested", "driver_epoch", "kind", "activity", "agent", "result_json"::text, "artifacts_json"::text, "principal_json"::text, "lease_owner", "lease_expires_at", "checkpoint_json"::text',
  },
  methods: {
    createOrResume: {
      action: "insert",
      keywords: [
        { name: "runId", slot: "run_id", field: "runId" },
        { name: "threadId", slot: "thread_id", field: "threadId" },
        { name: "startedAt", slot: "started_at", field: "startedAt" },
        { name: "status", field: "status", presence: "defaulted", default: "running" },
        { name: "parentRunId", slot: "parent_run_id", field: "parentRunId", presence: "optional" },
        {
          name: "subagentRunId",
          slot: "subagent_run_id",
          field: "subagentRunId",
          presence: "optional",
        },
        { name: "name", field: "name", presence: "optional" },
        { name: "kind", field: "kind", presence: "optional" },
        { name: "activity", field: "activity", presence: "optional" },
        { name: "agent", field: "agent", presence: "optional" },
        { name: "principal", field: "principal", presence: "optional" },
      ],
      result: "one",
      sql: {
        sqlite: {
          statements: [
            "INSERT INTO {chat_runs} (`run_id`, `thread_id`, `started_at`, `status`, `parent_run_id`, `subagent_run_id`, `name`, `kind`, `activity`, `agent`, `principal_json`) VALUES ({:run_id}, {:thread_id}, CAST({:started_at} AS integer), {:status}, {:parent_run_id}, {:subagent_run_id}, {:name}, {:kind}, {:activity}, {:agent}, {:principal}) ON CONFLICT (`run_id`) DO NOTHING RETURNING {*}",
          ],
          existing: "SELECT {*} FROM {chat_runs} WHERE `run_id` = {:run_id}",
        },
        postgresql: {
          statements: [
            'INSERT INTO {chat_runs} ("run_id", "thread_id", "started_at", "status", "parent_run_id", "subagent_run_id", "name", "kind", "activity", "agent", "principal_json") VALUES ({:run_id}::text, {:thread_id}::text, {:started_at}::bigint, {:status}::text, {:parent_run_id}::text, {:subagent_run_id}::text, {:name}::text, {:kind}::text, {:activity}::text, {:agent}::text, {:principal}::text::json) ON CONFLICT ("run_id") DO NOTHING RETURNING {*}',
          ],
          existing: 'SELECT {*} FROM {chat_runs} WHERE "run_id" = {:run_id}::text',
        },
      },
    },
    get: {
      action: "select",
      positional: [{ name: "runId", slot: "run_id", kind: "text" }],
      result: "one",
      sql: {
        sqlite: { statements: ["SELECT {*} FROM {chat_runs} WHERE `run_id` = {:run_id}"] },
        postgresql: {
          statements: ['SELECT {*} FROM {chat_runs} WHERE "run_id" = {:run_id}::text'],
        },
      },
    },
    getMany: {
      action: "select",
      positional: [{ name: "keys", kind: "keys" }],
      result: "many",
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_runs} WHERE (`run_id`) IN (SELECT value FROM json_each({:keys}))",
          ],
        },
        postgresql: {
          statements: [
            "SELECT {*} FROM {chat_runs} WHERE \"run_id\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
          ],
        },
      },
    },
    update: {
      action: "update",
      positional: [{ name: "runId", slot: "run_id", kind: "text" }],
      keywords: [
        { name: "status", field: "status", presence: "patch" },
        { name: "finishedAt", slot: "finished_at", field: "finishedAt", presence: "patch" },
        { name: "error", field: "error", presence: "patch" },
        { name: "usage", field: "usage", presence: "patch" },
        { name: "sandboxKey", slot: "sandbox_key", field: "sandboxKey", presence: "patch" },
        {
          name: "detachedSince",
          slot: "detached_since",
          field: "detachedSince",
          presence: "patch",
        },
        {
          name: "cancelRequested",
          slot: "cancel_requested",
          field: "cancelRequested",
          presence: "patch",
        },
        { name: "driverEpoch", slot: "driver_epoch", field: "driverEpoch", presence: "patch" },
        { name: "result", field: "result", presence: "patch" },
        { name: "artifacts", field: "artifacts", presence: "patch" },
        { name: "leaseOwner", slot: "lease_owner", field: "leaseOwner", presence: "patch" },
        {
          name: "leaseExpiresAt",
          slot: "lease_expires_at",
          field: "leaseExpiresAt",
          presence: "patch",
        },
        { name: "checkpoint", field: "checkpoint", presence: "patch" },
      ],
      result: "changed",
      fence: "driverEpoch",
      sql: {
        sqlite: {
          statements: ["UPDATE {chat_runs} SET {=} WHERE `run_id` = {:run_id}{+}"],
          assignments: {
            status: "`status` = {:status}",
            finishedAt: "`finished_at` = CAST({:finished_at} AS integer)",
            error: "`error` = {:error}, `error_code` = {:error.1}",
            usage: "`usage_json` = {:usage}",
            sandboxKey: "`sandbox_key` = {:sandbox_key}",
            detachedSince: "`detached_since` = CAST({:detached_since} AS integer)",
            cancelRequested: "`cancel_requested` = {:cancel_requested}",
            driverEpoch: "`driver_epoch` = CAST({:driver_epoch} AS integer)",
            result: "`result_json` = {:result}",
            artifacts: "`artifacts_json` = {:artifacts}",
            leaseOwner: "`lease_owner` = {:lease_owner}",
            leaseExpiresAt: "`lease_expires_at` = CAST({:lease_expires_at} AS integer)",
            checkpoint: "`checkpoint_json` = {:checkpoint}",
          },
          fenceRises: " AND (`driver_epoch` IS NULL OR `driver_epoch` < CAST({:driver_epoch} AS integer))",
          fenceClears: " AND (`driver_epoch` IS NULL OR (`lease_owner` IS NULL AND `lease_expires_at` IS NULL))",
          fenceState: "SELECT `driver_epoch`, CASE WHEN 1 = 1{+} THEN 1 ELSE 0 END FROM {chat_runs} WHERE `run_id` = {:run_id}",
        },
        postgresql: {
          statements: ['UPDATE {chat_runs} SET {=} WHERE "run_id" = {:run_id}::text{+}'],
          assignments: {
            status: '"status" = {:status}::text',
            finishedAt: '"finished_at" = {:finished_at}::bigint',
            error: '"error" = {:error}::text, "error_code" = {:error.1}::text',
            usage: '"usage_json" = {:usage}::text::json',
            sandboxKey: '"sandbox_key" = {:sandbox_key}::text',
            detachedSince: '"detached_since" = {:detached_since}::bigint',
            cancelRequested: '"cancel_requested" = {:cancel_requested}::boolean',
            driverEpoch: '"driver_epoch" = {:driver_epoch}::bigint',
            result: '"result_json" = {:result}::text::json',
            artifacts: '"artifacts_json" = {:artifacts}::text::json',
            leaseOwner: '"lease_owner" = {:lease_owner}::text',
            leaseExpiresAt: '"lease_expires_at" = {:lease_expires_at}::bigint',
            checkpoint: '"checkpoint_json" = {:checkpoint}::text::json',
          },
          fenceRises: ' AND ("driver_epoch" IS NULL OR "driver_epoch" < {:driver_epoch}::bigint)',
          fenceClears: ' AND ("driver_epoch" IS NULL OR ("lease_owner" IS NULL AND "lease_expires_at" IS NULL))',
          fenceState: 'SELECT "driver_epoch", CASE WHEN 1 = 1{+} THEN 1 ELSE 0 END FROM {chat_runs} WHERE "run_id" = {:run_id}::text',
        },
      },
    },
    updateFenced: {
      action: "update",
      positional: [
        { name: "runId", slot: "run_id", kind: "text" },
        { name: "epoch", kind: "integer" },
      ],
      keywords: [
        { name: "status", field: "status", presence: "patch" },
        { name: "finishedAt", slot: "finished_at", field: "finishedAt", presence: "patch" },
        { name: "error", field: "error", presence: "patch" },
        { name: "usage", field: "usage", presence: "patch" },
        { name: "sandboxKey", slot: "sandbox_key", field: "sandboxKey", presence: "patch" },
        {
          name: "detachedSince",
          slot: "detached_since",
          field: "detachedSince",
          presence: "patch",
        },
        {
          name: "cancelRequested",
          slot: "cancel_requested",
          field: "cancelRequested",
          presence: "patch",
        },
        { name: "driverEpoch", slot: "driver_epoch", field: "driverEpoch", presence: "patch" },
        { name: "result", field: "result", presence: "patch" },
        { name: "artifacts", field: "artifacts", presence: "patch" },
        { name: "leaseOwner", slot: "lease_owner", field: "leaseOwner", presence: "patch" },
        {
          name: "leaseExpiresAt",
          slot: "lease_expires_at",
          field: "leaseExpiresAt",
          presence: "patch",
        },
        { name: "checkpoint", field: "checkpoint", presence: "patch" },
      ],
      result: "changed",
      fence: "driverEpoch",
      sql: {
        sqlite: {
          statements: [
            "UPDATE {chat_runs} SET {=} WHERE `run_id` = {:run_id} AND `driver_epoch` = CAST({:epoch} AS integer) AND `status` IN ('running', 'interrupted'){+}",
          ],
          assignments: {
            status: "`status` = {:status}",
            finishedAt: "`finished_at` = CAST({:finished_at} AS integer)",
            error: "`error` = {:error}, `error_code` = {:error.1}",
            usage: "`usage_json` = {:usage}",
            sandboxKey: "`sandbox_key` = {:sandbox_key}",
            detachedSince: "`detached_since` = CAST({:detached_since} AS integer)",
            cancelRequested: "`cancel_requested` = {:cancel_requested}",
            driverEpoch: "`driver_epoch` = CAST({:driver_epoch} AS integer)",
            result: "`result_json` = {:result}",
            artifacts: "`artifacts_json` = {:artifacts}",
            leaseOwner: "`lease_owner` = {:lease_owner}",
            leaseExpiresAt: "`lease_expires_at` = CAST({:lease_expires_at} AS integer)",
            checkpoint: "`checkpoint_json` = {:checkpoint}",
            "": "`driver_epoch` = `driver_epoch`",
          },
          fenceRises: " AND (`driver_epoch` IS NULL OR `driver_epoch` < CAST({:driver_epoch} AS integer))",
          fenceClears: " AND (`driver_epoch` IS NULL OR (`lease_owner` IS NULL AND `lease_expires_at` IS NULL))",
          fenceState: "SELECT `driver_epoch`, CASE WHEN 1 = 1{+} THEN 1 ELSE 0 END FROM {chat_runs} WHERE `run_id` = {:run_id} AND `driver_epoch` = CAST({:epoch} AS integer) AND `status` IN ('running', 'interrupted')",
        },
        postgresql: {
          statements: [
            'UPDATE {chat_runs} SET {=} WHERE "run_id" = {:run_id}::text AND "driver_epoch" = {:epoch}::bigint AND "status" IN (\'running\', \'interrupted\'){+}',
          ],
          assignments: {
            status: '"status" = {:status}::text',
            finishedAt: '"finished_at" = {:finished_at}::bigint',
            error: '"error" = {:error}::text, "error_code" = {:error.1}::text',
            usage: '"usage_json" = {:usage}::text::json',
            sandboxKey: '"sandbox_key" = {:sandbox_key}::text',
            detachedSince: '"detached_since" = {:detached_since}::bigint',
            cancelRequested: '"cancel_requested" = {:cancel_requested}::boolean',
            driverEpoch: '"driver_epoch" = {:driver_epoch}::bigint',
            result: '"result_json" = {:result}::text::json',
            artifacts: '"artifacts_json" = {:artifacts}::text::json',
            leaseOwner: '"lease_owner" = {:lease_owner}::text',
            leaseExpiresAt: '"lease_expires_at" = {:lease_expires_at}::bigint',
            checkpoint: '"checkpoint_json" = {:checkpoint}::text::json',
            "": '"driver_epoch" = "driver_epoch"',
          },
          fenceRises: ' AND ("driver_epoch" IS NULL OR "driver_epoch" < {:driver_epoch}::bigint)',
          fenceClears: ' AND ("driver_epoch" IS NULL OR ("lease_owner" IS NULL AND "lease_expires_at" IS NULL))',
          fenceState: 'SELECT "driver_epoch", CASE WHEN 1 = 1{+} THEN 1 ELSE 0 END FROM {chat_runs} WHERE "run_id" = {:run_id}::text AND "driver_epoch" = {:epoch}::bigint AND "status" IN (\'running\', \'interrupted\')',
        },
      },
    },
    findActiveRun: {
      action: "select",
      positional: [{ name: "threadId", slot: "thread_id", kind: "text" }],
      result: "one",
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_runs} WHERE `thread_id` = {:thread_id} AND `status` = 'running' ORDER BY `started_at` DESC, `run_id` LIMIT 1",
          ],
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {chat_runs} WHERE "thread_id" = {:thread_id}::text AND "status" = \'running\' ORDER BY "started_at" DESC, "run_id" COLLATE "C" LIMIT 1',
          ],
        },
      },
    },
    listByThread: {
      action: "select",
      positional: [{ name: "threadId", slot: "thread_id", kind: "text" }],
      result: "many",
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_runs} WHERE `thread_id` = {:thread_id}{+} ORDER BY `started_at`, `run_id`",
          ],
          after: " AND `started_at` >= CAST({:$after.0} AS integer) AND (`started_at` > CAST({:$after.0} AS integer) OR `run_id` > {:$after.1})",
          anchorColumns: ["started_at", "run_id"],
          anchor: "SELECT `started_at`, `run_id` FROM {chat_runs} WHERE `run_id` = {:$after.0} AND `thread_id` = {:thread_id}",
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {chat_runs} WHERE "thread_id" = {:thread_id}::text{+} ORDER BY "started_at", "run_id" COLLATE "C"',
          ],
          after: ' AND "started_at" >= {:$after.0}::bigint AND ("started_at" > {:$after.0}::bigint OR "run_id" COLLATE "C" > {:$after.1}::text)',
          anchorColumns: ["started_at", "run_id"],
          anchor: 'SELECT "started_at", "run_id" FROM {chat_runs} WHERE "run_id" = {:$after.0}::text AND "thread_id" = {:thread_id}::text',
        },
      },
    },
    listByParentRun: {
      action: "select",
      positional: [{ name: "parentRunId", slot: "parent_run_id", kind: "text" }],
      result: "many",
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_runs} WHERE `parent_run_id` = {:parent_run_id}{+} ORDER BY `started_at`, `run_id`",
          ],
          after: " AND `started_at` >= CAST({:$after.0} AS integer) AND (`started_at` > CAST({:$after.0} AS integer) OR `run_id` > {:$after.1})",
          anchorColumns: ["started_at", "run_id"],
          anchor: "SELECT `started_at`, `run_id` FROM {chat_runs} WHERE `run_id` = {:$after.0} AND `parent_run_id` = {:parent_run_id}",
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {chat_runs} WHERE "parent_run_id" = {:parent_run_id}::text{+} ORDER BY "started_at", "run_id" COLLATE "C"',
          ],
          after: ' AND "started_at" >= {:$after.0}::bigint AND ("started_at" > {:$after.0}::bigint OR "run_id" COLLATE "C" > {:$after.1}::text)',
          anchorColumns: ["started_at", "run_id"],
          anchor: 'SELECT "started_at", "run_id" FROM {chat_runs} WHERE "run_id" = {:$after.0}::text AND "parent_run_id" = {:parent_run_id}::text',
        },
      },
    },
    listReclaimable: {
      action: "select",
      keywords: [
        { name: "now", kind: "integer" },
        { name: "ttlMs", slot: "ttl_ms", kind: "integer" },
      ],
      result: "many",
      skipsInvalidRows: true,
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_runs} WHERE `status` = 'running' AND `detached_since` <= (CAST({:now} AS integer) - CAST({:ttl_ms} AS integer)){+} ORDER BY `detached_since`, `run_id`",
          ],
          after: " AND `detached_since` >= CAST({:$after.0} AS integer) AND (`detached_since` > CAST({:$after.0} AS integer) OR `run_id` > {:$after.1})",
          anchorColumns: ["detached_since", "run_id"],
          anchor: "SELECT `detached_since`, `run_id` FROM {chat_runs} WHERE `run_id` = {:$after.0} AND `status` = 'running' AND `detached_since` <= (CAST({:now} AS integer) - CAST({:ttl_ms} AS integer))",
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {chat_runs} WHERE "status" = \'running\' AND "detached_since" <= ({:now}::bigint - {:ttl_ms}::bigint){+} ORDER BY "detached_since", "run_id" COLLATE "C"',
          ],
          after: ' AND "detached_since" >= {:$after.0}::bigint AND ("detached_since" > {:$after.0}::bigint OR "run_id" COLLATE "C" > {:$after.1}::text)',
          anchorColumns: ["detached_since", "run_id"],
          anchor: 'SELECT "detached_since", "run_id" FROM {chat_runs} WHERE "run_id" = {:$after.0}::text AND "status" = \'running\' AND "detached_since" <= ({:now}::bigint - {:ttl_ms}::bigint)',
        },
      },
    },
    listExpiredLeases: {
      action: "select",
      positional: [{ name: "now", kind: "integer" }],
      result: "many",
      skipsInvalidRows: true,
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_runs} WHERE `status` = 'running' AND `lease_expires_at` <= CAST({:now} AS integer){+} ORDER BY `lease_expires_at`, `run_id`",
          ],
          after: " AND `lease_expires_at` >= CAST({:$after.0} AS integer) AND (`lease_expires_at` > CAST({:$after.0} AS integer) OR `run_id` > {:$after.1})",
          anchorColumns: ["lease_expires_at", "run_id"],
          anchor: "SELECT `lease_expires_at`, `run_id` FROM {chat_runs} WHERE `run_id` = {:$after.0} AND `status` = 'running' AND `lease_expires_at` <= CAST({:now} AS integer)",
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {chat_runs} WHERE "status" = \'running\' AND "lease_expires_at" <= {:now}::bigint{+} ORDER BY "lease_expires_at", "run_id" COLLATE "C"',
          ],
          after: ' AND "lease_expires_at" >= {:$after.0}::bigint AND ("lease_expires_at" > {:$after.0}::bigint OR "run_id" COLLATE "C" > {:$after.1}::text)',
          anchorColumns: ["lease_expires_at", "run_id"],
          anchor: 'SELECT "lease_expires_at", "run_id" FROM {chat_runs} WHERE "run_id" = {:$after.0}::text AND "status" = \'running\' AND "lease_expires_at" <= {:now}::bigint',
        },
      },
    },
    claim: {
      action: "update",
      positional: [{ name: "runId", slot: "run_id", kind: "text" }],
      keywords: [
        { name: "owner", field: "leaseOwner" },
        { name: "now", kind: "integer" },
        { name: "ttlMs", slot: "ttl_ms", kind: "integer", minimum: 1 },
      ],
      result: "one",
      guarantees: ["driverEpoch", "leaseOwner", "leaseExpiresAt"],
      verifies: ["driver_epoch", "lease_owner", "lease_expires_at", "status"],
      sql: {
        sqlite: {
          statements: [
            "UPDATE {chat_runs} SET `driver_epoch` = coalesce(`driver_epoch`, 0) + 1, `lease_owner` = {:owner}, `lease_expires_at` = CAST({:now} AS integer) + CAST({:ttl_ms} AS integer), `status` = 'running' WHERE `run_id` = {:run_id} AND `status` IN ('running', 'interrupted') AND (`lease_expires_at` IS NULL OR `lease_expires_at` <= CAST({:now} AS integer)) RETURNING {*}",
          ],
          preview: "SELECT `run_id`, `thread_id`, `parent_run_id`, `subagent_run_id`, `name`, 'running', `started_at`, `finished_at`, `error`, `error_code`, `usage_json`, `sandbox_key`, `detached_since`, `cancel_requested`, (coalesce(`driver_epoch`, 0) + 1), `kind`, `activity`, `agent`, `result_json`, `artifacts_json`, `principal_json`, {:owner}, (CAST({:now} AS integer) + CAST({:ttl_ms} AS integer)), `checkpoint_json` FROM {chat_runs} WHERE `run_id` = {:run_id} AND `status` IN ('running', 'interrupted') AND (`lease_expires_at` IS NULL OR `lease_expires_at` <= CAST({:now} AS integer))",
        },
        postgresql: {
          statements: [
            'UPDATE {chat_runs} SET "driver_epoch" = CAST(coalesce("driver_epoch", 0) AS bigint) + 1, "lease_owner" = {:owner}::text, "lease_expires_at" = {:now}::bigint + {:ttl_ms}::bigint, "status" = \'running\' WHERE "run_id" = {:run_id}::text AND "status" IN (\'running\', \'interrupted\') AND ("lease_expires_at" IS NULL OR "lease_expires_at" <= {:now}::bigint) RETURNING {*}',
          ],
          preview: 'SELECT "run_id", "thread_id", "parent_run_id", "subagent_run_id", "name", \'running\', "started_at", "finished_at", "error", "error_code", "usage_json"::text, "sandbox_key", "detached_since", "cancel_requested", (CAST(coalesce("driver_epoch", 0) AS bigint) + 1), "kind", "activity", "agent", "result_json"::text, "artifacts_json"::text, "principal_json"::text, {:owner}::text, ({:now}::bigint + {:ttl_ms}::bigint), "checkpoint_json"::text FROM {chat_runs} WHERE "run_id" = {:run_id}::text AND "status" IN (\'running\', \'interrupted\') AND ("lease_expires_at" IS NULL OR "lease_expires_at" <= {:now}::bigint)',
        },
      },
    },
    renewLease: {
      action: "update",
      positional: [{ name: "runId", slot: "run_id", kind: "text" }],
      keywords: [
        { name: "epoch", kind: "integer" },
        { name: "now", kind: "integer" },
        { name: "ttlMs", slot: "ttl_ms", kind: "integer", minimum: 1 },
      ],
      result: "one",
      guarantees: ["driverEpoch", "leaseExpiresAt"],
      verifies: ["lease_expires_at"],
      sql: {
        sqlite: {
          statements: [
            "UPDATE {chat_runs} SET `lease_expires_at` = CAST({:now} AS integer) + CAST({:ttl_ms} AS integer) WHERE `run_id` = {:run_id} AND `driver_epoch` = CAST({:epoch} AS integer) AND `status` IN ('running', 'interrupted') RETURNING {*}",
          ],
          preview: "SELECT `run_id`, `thread_id`, `parent_run_id`, `subagent_run_id`, `name`, `status`, `started_at`, `finished_at`, `error`, `error_code`, `usage_json`, `sandbox_key`, `detached_since`, `cancel_requested`, `driver_epoch`, `kind`, `activity`, `agent`, `result_json`, `artifacts_json`, `principal_json`, `lease_owner`, (CAST({:now} AS integer) + CAST({:ttl_ms} AS integer)), `checkpoint_json` FROM {chat_runs} WHERE `run_id` = {:run_id} AND `driver_epoch` = CAST({:epoch} AS integer) AND `status` IN ('running', 'interrupted')",
        },
        postgresql: {
          statements: [
            'UPDATE {chat_runs} SET "lease_expires_at" = {:now}::bigint + {:ttl_ms}::bigint WHERE "run_id" = {:run_id}::text AND "driver_epoch" = {:epoch}::bigint AND "status" IN (\'running\', \'interrupted\') RETURNING {*}',
          ],
          preview: 'SELECT "run_id", "thread_id", "parent_run_id", "subagent_run_id", "name", "status", "started_at", "finished_at", "error", "error_code", "usage_json"::text, "sandbox_key", "detached_since", "cancel_requested", "driver_epoch", "kind", "activity", "agent", "result_json"::text, "artifacts_json"::text, "principal_json"::text, "lease_owner", ({:now}::bigint + {:ttl_ms}::bigint), "checkpoint_json"::text FROM {chat_runs} WHERE "run_id" = {:run_id}::text AND "driver_epoch" = {:epoch}::bigint AND "status" IN (\'running\', \'interrupted\')',
        },
      },
    },
    requestCancel: {
      action: "update",
      positional: [{ name: "runId", slot: "run_id", kind: "text" }],
      result: "one",
      verifies: ["cancel_requested"],
      sql: {
        sqlite: {
          statements: [
            "UPDATE {chat_runs} SET `cancel_requested` = 1 WHERE `run_id` = {:run_id} RETURNING {*}",
          ],
          preview: "SELECT `run_id`, `thread_id`, `parent_run_id`, `subagent_run_id`, `name`, `status`, `started_at`, `finished_at`, `error`, `error_code`, `usage_json`, `sandbox_key`, `detached_since`, 1, `driver_epoch`, `kind`, `activity`, `agent`, `result_json`, `artifacts_json`, `principal_json`, `lease_owner`, `lease_expires_at`, `checkpoint_json` FROM {chat_runs} WHERE `run_id` = {:run_id}",
        },
        postgresql: {
          statements: [
            'UPDATE {chat_runs} SET "cancel_requested" = TRUE WHERE "run_id" = {:run_id}::text RETURNING {*}',
          ],
          preview: 'SELECT "run_id", "thread_id", "parent_run_id", "subagent_run_id", "name", "status", "started_at", "finished_at", "error", "error_code", "usage_json"::text, "sandbox_key", "detached_since", TRUE, "driver_epoch", "kind", "activity", "agent", "result_json"::text, "artifacts_json"::text, "principal_json"::text, "lease_owner", "lease_expires_at", "checkpoint_json"::text FROM {chat_runs} WHERE "run_id" = {:run_id}::text',
        },
      },
    },
    prune: {
      action: "delete",
      keywords: [{ name: "finishedBefore", slot: "finished_before", kind: "integer" }],
      result: "count",
      inBatches: true,
      sql: {
        sqlite: {
          statements: [
            "DELETE FROM {chat_runs} WHERE (`run_id`) IN (SELECT `run_id` FROM {chat_runs} WHERE `status` IN ('completed', 'failed', 'aborted') AND `finished_at` < CAST({:finished_before} AS integer) AND (`lease_expires_at` IS NULL OR `lease_expires_at` <= CAST({:finished_before} AS integer)) AND coalesce((SELECT sub1.`status` FROM {chat_runs} AS sub1 WHERE sub1.`run_id` = {chat_runs}.`parent_run_id`), 'completed') IN ('completed', 'failed', 'aborted') LIMIT {:$limit})",
          ],
        },
        postgresql: {
          statements: [
            'WITH "selected keys" AS MATERIALIZED (SELECT "run_id" FROM {chat_runs} WHERE "status" IN (\'completed\', \'failed\', \'aborted\') AND "finished_at" < {:finished_before}::bigint AND ("lease_expires_at" IS NULL OR "lease_expires_at" <= {:finished_before}::bigint) AND coalesce((SELECT sub1."status" FROM {chat_runs} AS sub1 WHERE sub1."run_id" = {chat_runs}."parent_run_id"), \'completed\') IN (\'completed\', \'failed\', \'aborted\') LIMIT {:$limit} FOR UPDATE) DELETE FROM {chat_runs} WHERE "run_id" = ANY (ARRAY(TABLE "selected keys"))',
          ],
        },
      },
    },
    _find_1: {
      action: "select",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "many",
      field: "threadId",
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT `run_id`, `thread_id` FROM {chat_runs} WHERE `parent_run_id` IN (SELECT sub1.`run_id` FROM {chat_runs} AS sub1 WHERE sub1.`thread_id` = {:thread_id}) AND NOT (EXISTS (SELECT 1 FROM {chat_runs} AS sub2 WHERE sub2.`thread_id` = {chat_runs}.`thread_id` AND sub2.`parent_run_id` IS NULL)){+} ORDER BY `run_id`",
          ],
          after: " AND `run_id` > {:$after.0}",
          anchorColumns: ["run_id"],
        },
        postgresql: {
          statements: [
            'SELECT "run_id", "thread_id" FROM {chat_runs} WHERE "parent_run_id" IN (SELECT sub1."run_id" FROM {chat_runs} AS sub1 WHERE sub1."thread_id" = {:thread_id}::text) AND NOT (EXISTS (SELECT 1 FROM {chat_runs} AS sub2 WHERE sub2."thread_id" = {chat_runs}."thread_id" AND sub2."parent_run_id" IS NULL)){+} ORDER BY "run_id" COLLATE "C"',
          ],
          after: ' AND "run_id" COLLATE "C" > {:$after.0}::text',
          anchorColumns: ["run_id"],
        },
      },
    },
    _find_2: {
      action: "select",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "many",
      field: "threadId",
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT `run_id`, `thread_id` FROM {chat_runs} WHERE `run_id` IN (SELECT (sub1.`parent_run_id` || ':') || sub1.`run_id` FROM {chat_runs} AS sub1 WHERE sub1.`parent_run_id` IN (SELECT sub2.`run_id` FROM {chat_runs} AS sub2 WHERE sub2.`thread_id` = {:thread_id})){+} ORDER BY `run_id`",
          ],
          after: " AND `run_id` > {:$after.0}",
          anchorColumns: ["run_id"],
        },
        postgresql: {
          statements: [
            'SELECT "run_id", "thread_id" FROM {chat_runs} WHERE "run_id" IN (SELECT (sub1."parent_run_id" || \':\') || sub1."run_id" FROM {chat_runs} AS sub1 WHERE sub1."parent_run_id" IN (SELECT sub2."run_id" FROM {chat_runs} AS sub2 WHERE sub2."thread_id" = {:thread_id}::text)){+} ORDER BY "run_id" COLLATE "C"',
          ],
          after: ' AND "run_id" COLLATE "C" > {:$after.0}::text',
          anchorColumns: ["run_id"],
        },
      },
    },
    _write_1: {
      action: "update",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "UPDATE {chat_runs} SET `started_at` = `started_at` WHERE `thread_id` = {:thread_id}",
          ],
        },
        postgresql: {
          statements: [
            'UPDATE {chat_runs} SET "started_at" = "started_at" WHERE "thread_id" = {:thread_id}::text',
          ],
        },
      },
    },
    _write_6: {
      action: "delete",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: { statements: ["DELETE FROM {chat_runs} WHERE `thread_id` = {:thread_id}"] },
        postgresql: {
          statements: ['DELETE FROM {chat_runs} WHERE "thread_id" = {:thread_id}::text'],
        },
      },
    },
  },
};
