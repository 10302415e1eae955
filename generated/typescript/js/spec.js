// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import * as contracts from "./contract.js";

export const RunStore = {
  contract: contracts.RunRecord,
  attribute: "runs",
  record: "RunRecord",
  tables: ["chat_runs", "chat_streams"],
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
            "DELETE FROM {chat_streams} WHERE (`run_id`) IN (SELECT `run_id` FROM {chat_runs} WHERE `status` IN ('completed', 'failed', 'aborted') AND `finished_at` < CAST({:finished_before} AS integer) AND (`lease_expires_at` IS NULL OR `lease_expires_at` <= CAST({:finished_before} AS integer)) AND coalesce((SELECT sub1.`status` FROM {chat_runs} AS sub1 WHERE sub1.`run_id` = {chat_runs}.`parent_run_id`), 'completed') IN ('completed', 'failed', 'aborted') LIMIT {:$limit})",
            "DELETE FROM {chat_runs} WHERE (`run_id`) IN (SELECT `run_id` FROM {chat_runs} WHERE `status` IN ('completed', 'failed', 'aborted') AND `finished_at` < CAST({:finished_before} AS integer) AND (`lease_expires_at` IS NULL OR `lease_expires_at` <= CAST({:finished_before} AS integer)) AND coalesce((SELECT sub1.`status` FROM {chat_runs} AS sub1 WHERE sub1.`run_id` = {chat_runs}.`parent_run_id`), 'completed') IN ('completed', 'failed', 'aborted') LIMIT {:$limit})",
          ],
        },
        postgresql: {
          statements: [
            'WITH "selected keys" AS MATERIALIZED (SELECT "run_id" FROM {chat_runs} WHERE "status" IN (\'completed\', \'failed\', \'aborted\') AND "finished_at" < {:finished_before}::bigint AND ("lease_expires_at" IS NULL OR "lease_expires_at" <= {:finished_before}::bigint) AND coalesce((SELECT sub1."status" FROM {chat_runs} AS sub1 WHERE sub1."run_id" = {chat_runs}."parent_run_id"), \'completed\') IN (\'completed\', \'failed\', \'aborted\') LIMIT {:$limit} FOR UPDATE), "dependent 1" AS (DELETE FROM {chat_streams} WHERE "run_id" = ANY (ARRAY(TABLE "selected keys"))) DELETE FROM {chat_runs} WHERE "run_id" = ANY (ARRAY(TABLE "selected keys"))',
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
            "SELECT `run_id`, `thread_id` FROM {chat_runs} WHERE `parent_run_id` IN (SELECT sub1.`run_id` FROM {chat_runs} AS sub1 WHERE sub1.`thread_id` = {:thread_id}) AND (`subagent_run_id` IS NOT NULL OR `thread_id` GLOB 'subagent:*') AND NOT (EXISTS (SELECT 1 FROM {chat_runs} AS sub2 WHERE sub2.`thread_id` = {chat_runs}.`thread_id` AND sub2.`parent_run_id` IS NULL)){+} ORDER BY `run_id`",
          ],
          after: " AND `run_id` > {:$after.0}",
          anchorColumns: ["run_id"],
        },
        postgresql: {
          statements: [
            'SELECT "run_id", "thread_id" FROM {chat_runs} WHERE "parent_run_id" IN (SELECT sub1."run_id" FROM {chat_runs} AS sub1 WHERE sub1."thread_id" = {:thread_id}::text) AND ("subagent_run_id" IS NOT NULL OR "thread_id" LIKE \'subagent:%\') AND NOT (EXISTS (SELECT 1 FROM {chat_runs} AS sub2 WHERE sub2."thread_id" = {chat_runs}."thread_id" AND sub2."parent_run_id" IS NULL)){+} ORDER BY "run_id" COLLATE "C"',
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
        sqlite: {
          statements: [
            "DELETE FROM {chat_streams} WHERE (`run_id`) IN (SELECT `run_id` FROM {chat_runs} WHERE `thread_id` = {:thread_id})",
            "DELETE FROM {chat_runs} WHERE (`run_id`) IN (SELECT `run_id` FROM {chat_runs} WHERE `thread_id` = {:thread_id})",
          ],
        },
        postgresql: {
          statements: [
            'WITH "selected keys" AS MATERIALIZED (SELECT "run_id" FROM {chat_runs} WHERE "thread_id" = {:thread_id}::text FOR UPDATE), "dependent 1" AS (DELETE FROM {chat_streams} WHERE "run_id" = ANY (ARRAY(TABLE "selected keys"))) DELETE FROM {chat_runs} WHERE "run_id" = ANY (ARRAY(TABLE "selected keys"))',
          ],
        },
      },
    },
  },
};

export const ArtifactStore = {
  contract: contracts.ArtifactRecord,
  attribute: "artifacts",
  record: "ArtifactRecord",
  tables: ["generation_artifacts", "chat_runs", "generation_runs"],
  key: ["artifactId"],
  fields: [
    {
      name: "artifactId",
      required: true,
      columns: [{ name: "artifact_id", kind: "text", indexed: true }],
    },
    { name: "runId", required: true, columns: [{ name: "run_id", kind: "text", indexed: true }] },
    {
      name: "threadId",
      required: true,
      columns: [{ name: "thread_id", kind: "text", indexed: true }],
    },
    { name: "blobKey", columns: [{ name: "blob_key", kind: "text" }] },
    { name: "name", required: true, columns: [{ name: "name", kind: "text" }] },
    { name: "mimeType", required: true, columns: [{ name: "mime_type", kind: "text" }] },
    { name: "size", required: true, columns: [{ name: "size", kind: "integer" }] },
    { name: "sourceUrl", columns: [{ name: "source_url", kind: "text" }] },
    {
      name: "createdAt",
      required: true,
      columns: [{ name: "created_at", kind: "integer", indexed: true }],
    },
  ],
  selectList: {
    sqlite: "`artifact_id`, `run_id`, `thread_id`, `blob_key`, `name`, `mime_type`, `size`, `source_url`, `created_at`",
    postgresql: '"artifact_id", "run_id", "thread_id", "blob_key", "name", "mime_type", "size", "source_url", "created_at"',
  },
  methods: {
    get: {
      action: "select",
      positional: [{ name: "artifactId", slot: "artifact_id", kind: "text" }],
      result: "one",
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {generation_artifacts} WHERE `artifact_id` = {:artifact_id}",
          ],
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {generation_artifacts} WHERE "artifact_id" = {:artifact_id}::text',
          ],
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
            "SELECT {*} FROM {generation_artifacts} WHERE (`artifact_id`) IN (SELECT value FROM json_each({:keys}))",
          ],
        },
        postgresql: {
          statements: [
            "SELECT {*} FROM {generation_artifacts} WHERE \"artifact_id\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
          ],
        },
      },
    },
    list: {
      action: "select",
      positional: [{ name: "runId", slot: "run_id", kind: "text" }],
      result: "many",
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {generation_artifacts} WHERE `run_id` = {:run_id}{+} ORDER BY `created_at`, `artifact_id`",
          ],
          after: " AND `created_at` >= CAST({:$after.0} AS integer) AND (`created_at` > CAST({:$after.0} AS integer) OR `artifact_id` > {:$after.1})",
          anchorColumns: ["created_at", "artifact_id"],
          anchor: "SELECT `created_at`, `artifact_id` FROM {generation_artifacts} WHERE `artifact_id` = {:$after.0} AND `run_id` = {:run_id}",
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {generation_artifacts} WHERE "run_id" = {:run_id}::text{+} ORDER BY "created_at", "artifact_id" COLLATE "C"',
          ],
          after: ' AND "created_at" >= {:$after.0}::bigint AND ("created_at" > {:$after.0}::bigint OR "artifact_id" COLLATE "C" > {:$after.1}::text)',
          anchorColumns: ["created_at", "artifact_id"],
          anchor: 'SELECT "created_at", "artifact_id" FROM {generation_artifacts} WHERE "artifact_id" = {:$after.0}::text AND "run_id" = {:run_id}::text',
        },
      },
    },
    listForThread: {
      action: "select",
      positional: [{ name: "threadId", slot: "thread_id", kind: "text" }],
      result: "many",
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {generation_artifacts} WHERE `thread_id` = {:thread_id}{+} ORDER BY `created_at`, `artifact_id`",
          ],
          after: " AND `created_at` >= CAST({:$after.0} AS integer) AND (`created_at` > CAST({:$after.0} AS integer) OR `artifact_id` > {:$after.1})",
          anchorColumns: ["created_at", "artifact_id"],
          anchor: "SELECT `created_at`, `artifact_id` FROM {generation_artifacts} WHERE `artifact_id` = {:$after.0} AND `thread_id` = {:thread_id}",
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {generation_artifacts} WHERE "thread_id" = {:thread_id}::text{+} ORDER BY "created_at", "artifact_id" COLLATE "C"',
          ],
          after: ' AND "created_at" >= {:$after.0}::bigint AND ("created_at" > {:$after.0}::bigint OR "artifact_id" COLLATE "C" > {:$after.1}::text)',
          anchorColumns: ["created_at", "artifact_id"],
          anchor: 'SELECT "created_at", "artifact_id" FROM {generation_artifacts} WHERE "artifact_id" = {:$after.0}::text AND "thread_id" = {:thread_id}::text',
        },
      },
    },
    save: {
      action: "insert",
      keywords: [
        { name: "artifactId", slot: "artifact_id", field: "artifactId" },
        { name: "runId", slot: "run_id", field: "runId" },
        { name: "threadId", slot: "thread_id", field: "threadId" },
        { name: "blobKey", slot: "blob_key", field: "blobKey", presence: "optional" },
        { name: "name", field: "name" },
        { name: "mimeType", slot: "mime_type", field: "mimeType" },
        { name: "size", field: "size" },
        { name: "sourceUrl", slot: "source_url", field: "sourceUrl", presence: "optional" },
        { name: "createdAt", slot: "created_at", field: "createdAt" },
      ],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "INSERT INTO {generation_artifacts} (`artifact_id`, `run_id`, `thread_id`, `blob_key`, `name`, `mime_type`, `size`, `source_url`, `created_at`) VALUES ({:artifact_id}, {:run_id}, {:thread_id}, {:blob_key}, {:name}, {:mime_type}, CAST({:size} AS integer), {:source_url}, CAST({:created_at} AS integer)) ON CONFLICT (`artifact_id`) DO UPDATE SET `run_id` = excluded.`run_id`, `thread_id` = excluded.`thread_id`, `blob_key` = excluded.`blob_key`, `name` = excluded.`name`, `mime_type` = excluded.`mime_type`, `size` = excluded.`size`, `source_url` = excluded.`source_url`, `created_at` = excluded.`created_at`",
          ],
        },
        postgresql: {
          statements: [
            'INSERT INTO {generation_artifacts} ("artifact_id", "run_id", "thread_id", "blob_key", "name", "mime_type", "size", "source_url", "created_at") VALUES ({:artifact_id}::text, {:run_id}::text, {:thread_id}::text, {:blob_key}::text, {:name}::text, {:mime_type}::text, {:size}::bigint, {:source_url}::text, {:created_at}::bigint) ON CONFLICT ("artifact_id") DO UPDATE SET "run_id" = excluded."run_id", "thread_id" = excluded."thread_id", "blob_key" = excluded."blob_key", "name" = excluded."name", "mime_type" = excluded."mime_type", "size" = excluded."size", "source_url" = excluded."source_url", "created_at" = excluded."created_at"',
          ],
        },
      },
    },
    delete: {
      action: "delete",
      positional: [{ name: "artifactId", slot: "artifact_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: {
          statements: ["DELETE FROM {generation_artifacts} WHERE `artifact_id` = {:artifact_id}"],
        },
        postgresql: {
          statements: [
            'DELETE FROM {generation_artifacts} WHERE "artifact_id" = {:artifact_id}::text',
          ],
        },
      },
    },
    deleteForRun: {
      action: "delete",
      positional: [{ name: "runId", slot: "run_id", kind: "text" }],
      result: "nothing",
      inBatches: true,
      sql: {
        sqlite: {
          statements: [
            "DELETE FROM {generation_artifacts} WHERE (`artifact_id`) IN (SELECT `artifact_id` FROM {generation_artifacts} WHERE `run_id` = {:run_id} LIMIT {:$limit})",
          ],
        },
        postgresql: {
          statements: [
            'WITH "selected keys" AS MATERIALIZED (SELECT "artifact_id" FROM {generation_artifacts} WHERE "run_id" = {:run_id}::text LIMIT {:$limit} FOR UPDATE) DELETE FROM {generation_artifacts} WHERE "artifact_id" = ANY (ARRAY(TABLE "selected keys"))',
          ],
        },
      },
    },
    _write_3: {
      action: "delete",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "DELETE FROM {generation_artifacts} WHERE `run_id` IN (SELECT sub1.`run_id` FROM {chat_runs} AS sub1 WHERE sub1.`thread_id` = {:thread_id})",
          ],
        },
        postgresql: {
          statements: [
            'DELETE FROM {generation_artifacts} WHERE "run_id" IN (SELECT sub1."run_id" FROM {chat_runs} AS sub1 WHERE sub1."thread_id" = {:thread_id}::text)',
          ],
        },
      },
    },
    _write_4: {
      action: "delete",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "DELETE FROM {generation_artifacts} WHERE `run_id` IN (SELECT sub1.`run_id` FROM {generation_runs} AS sub1 WHERE sub1.`thread_id` = {:thread_id})",
          ],
        },
        postgresql: {
          statements: [
            'DELETE FROM {generation_artifacts} WHERE "run_id" IN (SELECT sub1."run_id" FROM {generation_runs} AS sub1 WHERE sub1."thread_id" = {:thread_id}::text)',
          ],
        },
      },
    },
    _write_11: {
      action: "delete",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: {
          statements: ["DELETE FROM {generation_artifacts} WHERE `thread_id` = {:thread_id}"],
        },
        postgresql: {
          statements: ['DELETE FROM {generation_artifacts} WHERE "thread_id" = {:thread_id}::text'],
        },
      },
    },
  },
};

export const GenerationRunStore = {
  contract: contracts.GenerationRunRecord,
  attribute: "generationRuns",
  record: "GenerationRunRecord",
  tables: ["generation_runs"],
  key: ["runId"],
  fields: [
    { name: "runId", required: true, columns: [{ name: "run_id", kind: "text", indexed: true }] },
    {
      name: "threadId",
      required: true,
      columns: [{ name: "thread_id", kind: "text", indexed: true }],
    },
    { name: "activity", required: true, columns: [{ name: "activity", kind: "text" }] },
    { name: "provider", required: true, columns: [{ name: "provider", kind: "text" }] },
    { name: "model", required: true, columns: [{ name: "model", kind: "text" }] },
    { name: "status", required: true, columns: [{ name: "status", kind: "text" }] },
    {
      name: "startedAt",
      required: true,
      columns: [{ name: "started_at", kind: "integer", indexed: true }],
    },
    { name: "finishedAt", columns: [{ name: "finished_at", kind: "integer" }] },
    { name: "error", columns: [{ name: "error_json", kind: "json" }] },
    { name: "result", columns: [{ name: "result_json", kind: "json" }] },
    { name: "artifacts", columns: [{ name: "artifacts_json", kind: "json" }] },
    { name: "usage", columns: [{ name: "usage_json", kind: "json" }] },
  ],
  selectList: {
    sqlite: "`run_id`, `thread_id`, `activity`, `provider`, `model`, `status`, `started_at`, `finished_at`, `error_json`, `result_json`, `artifacts_json`, `usage_json`",
    postgresql: '"run_id", "thread_id", "activity", "provider", "model", "status", "started_at", "finished_at", "error_json"::text, "result_json"::text, "artifacts_json"::text, "usage_json"::text',
  },
  methods: {
    createOrResume: {
      action: "insert",
      keywords: [
        { name: "runId", slot: "run_id", field: "runId" },
        { name: "threadId", slot: "thread_id", field: "threadId" },
        { name: "activity", field: "activity" },
        { name: "provider", field: "provider" },
        { name: "model", field: "model" },
        { name: "startedAt", slot: "started_at", field: "startedAt" },
        { name: "status", field: "status", presence: "defaulted", default: "running" },
      ],
      result: "one",
      sql: {
        sqlite: {
          statements: [
            "INSERT INTO {generation_runs} (`run_id`, `thread_id`, `activity`, `provider`, `model`, `started_at`, `status`) VALUES ({:run_id}, {:thread_id}, {:activity}, {:provider}, {:model}, CAST({:started_at} AS integer), {:status}) ON CONFLICT (`run_id`) DO NOTHING RETURNING {*}",
          ],
          existing: "SELECT {*} FROM {generation_runs} WHERE `run_id` = {:run_id}",
        },
        postgresql: {
          statements: [
            'INSERT INTO {generation_runs} ("run_id", "thread_id", "activity", "provider", "model", "started_at", "status") VALUES ({:run_id}::text, {:thread_id}::text, {:activity}::text, {:provider}::text, {:model}::text, {:started_at}::bigint, {:status}::text) ON CONFLICT ("run_id") DO NOTHING RETURNING {*}',
          ],
          existing: 'SELECT {*} FROM {generation_runs} WHERE "run_id" = {:run_id}::text',
        },
      },
    },
    get: {
      action: "select",
      positional: [{ name: "runId", slot: "run_id", kind: "text" }],
      result: "one",
      sql: {
        sqlite: { statements: ["SELECT {*} FROM {generation_runs} WHERE `run_id` = {:run_id}"] },
        postgresql: {
          statements: ['SELECT {*} FROM {generation_runs} WHERE "run_id" = {:run_id}::text'],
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
            "SELECT {*} FROM {generation_runs} WHERE (`run_id`) IN (SELECT value FROM json_each({:keys}))",
          ],
        },
        postgresql: {
          statements: [
            "SELECT {*} FROM {generation_runs} WHERE \"run_id\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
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
        { name: "result", field: "result", presence: "patch" },
        { name: "artifacts", field: "artifacts", presence: "patch" },
        { name: "usage", field: "usage", presence: "patch" },
      ],
      result: "changed",
      sql: {
        sqlite: {
          statements: ["UPDATE {generation_runs} SET {=} WHERE `run_id` = {:run_id}{+}"],
          assignments: {
            status: "`status` = {:status}",
            finishedAt: "`finished_at` = CAST({:finished_at} AS integer)",
            error: "`error_json` = {:error}",
            result: "`result_json` = {:result}",
            artifacts: "`artifacts_json` = {:artifacts}",
            usage: "`usage_json` = {:usage}",
          },
        },
        postgresql: {
          statements: ['UPDATE {generation_runs} SET {=} WHERE "run_id" = {:run_id}::text{+}'],
          assignments: {
            status: '"status" = {:status}::text',
            finishedAt: '"finished_at" = {:finished_at}::bigint',
            error: '"error_json" = {:error}::text::json',
            result: '"result_json" = {:result}::text::json',
            artifacts: '"artifacts_json" = {:artifacts}::text::json',
            usage: '"usage_json" = {:usage}::text::json',
          },
        },
      },
    },
    findLatestForThread: {
      action: "select",
      positional: [{ name: "threadId", slot: "thread_id", kind: "text" }],
      result: "one",
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {generation_runs} WHERE `thread_id` = {:thread_id} ORDER BY `started_at` DESC, `run_id` LIMIT 1",
          ],
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {generation_runs} WHERE "thread_id" = {:thread_id}::text ORDER BY "started_at" DESC, "run_id" COLLATE "C" LIMIT 1',
          ],
        },
      },
    },
    _write_10: {
      action: "delete",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: { statements: ["DELETE FROM {generation_runs} WHERE `thread_id` = {:thread_id}"] },
        postgresql: {
          statements: ['DELETE FROM {generation_runs} WHERE "thread_id" = {:thread_id}::text'],
        },
      },
    },
  },
};

export const InterruptStore = {
  contract: contracts.InterruptRecord,
  attribute: "interrupts",
  record: "InterruptRecord",
  tables: ["chat_interrupts", "chat_runs"],
  key: ["interruptId"],
  fields: [
    {
      name: "interruptId",
      required: true,
      columns: [{ name: "interrupt_id", kind: "text", indexed: true }],
    },
    { name: "runId", required: true, columns: [{ name: "run_id", kind: "text", indexed: true }] },
    {
      name: "threadId",
      required: true,
      columns: [{ name: "thread_id", kind: "text", indexed: true }],
    },
    { name: "status", required: true, columns: [{ name: "status", kind: "text" }] },
    {
      name: "requestedAt",
      required: true,
      columns: [{ name: "requested_at", kind: "integer", indexed: true }],
    },
    { name: "resolvedAt", columns: [{ name: "resolved_at", kind: "integer" }] },
    { name: "payload", required: true, columns: [{ name: "payload_json", kind: "json" }] },
    { name: "response", columns: [{ name: "response_json", kind: "json" }] },
  ],
  selectList: {
    sqlite: "`interrupt_id`, `run_id`, `thread_id`, `status`, `requested_at`, `resolved_at`, `payload_json`, `response_json`",
    postgresql: '"interrupt_id", "run_id", "thread_id", "status", "requested_at", "resolved_at", "payload_json"::text, "response_json"::text',
  },
  methods: {
    get: {
      action: "select",
      positional: [{ name: "interruptId", slot: "interrupt_id", kind: "text" }],
      result: "one",
      sql: {
        sqlite: {
          statements: ["SELECT {*} FROM {chat_interrupts} WHERE `interrupt_id` = {:interrupt_id}"],
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {chat_interrupts} WHERE "interrupt_id" = {:interrupt_id}::text',
          ],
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
            "SELECT {*} FROM {chat_interrupts} WHERE (`interrupt_id`) IN (SELECT value FROM json_each({:keys}))",
          ],
        },
        postgresql: {
          statements: [
            "SELECT {*} FROM {chat_interrupts} WHERE \"interrupt_id\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
          ],
        },
      },
    },
    list: {
      action: "select",
      positional: [{ name: "threadId", slot: "thread_id", kind: "text" }],
      result: "many",
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_interrupts} WHERE `thread_id` = {:thread_id}{+} ORDER BY `requested_at`, `interrupt_id`",
          ],
          after: " AND `requested_at` >= CAST({:$after.0} AS integer) AND (`requested_at` > CAST({:$after.0} AS integer) OR `interrupt_id` > {:$after.1})",
          anchorColumns: ["requested_at", "interrupt_id"],
          anchor: "SELECT `requested_at`, `interrupt_id` FROM {chat_interrupts} WHERE `interrupt_id` = {:$after.0}",
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {chat_interrupts} WHERE "thread_id" = {:thread_id}::text{+} ORDER BY "requested_at", "interrupt_id" COLLATE "C"',
          ],
          after: ' AND "requested_at" >= {:$after.0}::bigint AND ("requested_at" > {:$after.0}::bigint OR "interrupt_id" COLLATE "C" > {:$after.1}::text)',
          anchorColumns: ["requested_at", "interrupt_id"],
          anchor: 'SELECT "requested_at", "interrupt_id" FROM {chat_interrupts} WHERE "interrupt_id" = {:$after.0}::text',
        },
      },
    },
    listPending: {
      action: "select",
      positional: [{ name: "threadId", slot: "thread_id", kind: "text" }],
      result: "many",
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_interrupts} WHERE `thread_id` = {:thread_id} AND `status` = 'pending'{+} ORDER BY `requested_at`, `interrupt_id`",
          ],
          after: " AND `requested_at` >= CAST({:$after.0} AS integer) AND (`requested_at` > CAST({:$after.0} AS integer) OR `interrupt_id` > {:$after.1})",
          anchorColumns: ["requested_at", "interrupt_id"],
          anchor: "SELECT `requested_at`, `interrupt_id` FROM {chat_interrupts} WHERE `interrupt_id` = {:$after.0}",
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {chat_interrupts} WHERE "thread_id" = {:thread_id}::text AND "status" = \'pending\'{+} ORDER BY "requested_at", "interrupt_id" COLLATE "C"',
          ],
          after: ' AND "requested_at" >= {:$after.0}::bigint AND ("requested_at" > {:$after.0}::bigint OR "interrupt_id" COLLATE "C" > {:$after.1}::text)',
          anchorColumns: ["requested_at", "interrupt_id"],
          anchor: 'SELECT "requested_at", "interrupt_id" FROM {chat_interrupts} WHERE "interrupt_id" = {:$after.0}::text',
        },
      },
    },
    listByRun: {
      action: "select",
      positional: [{ name: "runId", slot: "run_id", kind: "text" }],
      result: "many",
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_interrupts} WHERE `run_id` = {:run_id}{+} ORDER BY `requested_at`, `interrupt_id`",
          ],
          after: " AND `requested_at` >= CAST({:$after.0} AS integer) AND (`requested_at` > CAST({:$after.0} AS integer) OR `interrupt_id` > {:$after.1})",
          anchorColumns: ["requested_at", "interrupt_id"],
          anchor: "SELECT `requested_at`, `interrupt_id` FROM {chat_interrupts} WHERE `interrupt_id` = {:$after.0}",
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {chat_interrupts} WHERE "run_id" = {:run_id}::text{+} ORDER BY "requested_at", "interrupt_id" COLLATE "C"',
          ],
          after: ' AND "requested_at" >= {:$after.0}::bigint AND ("requested_at" > {:$after.0}::bigint OR "interrupt_id" COLLATE "C" > {:$after.1}::text)',
          anchorColumns: ["requested_at", "interrupt_id"],
          anchor: 'SELECT "requested_at", "interrupt_id" FROM {chat_interrupts} WHERE "interrupt_id" = {:$after.0}::text',
        },
      },
    },
    listPendingByRun: {
      action: "select",
      positional: [{ name: "runId", slot: "run_id", kind: "text" }],
      result: "many",
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_interrupts} WHERE `run_id` = {:run_id} AND `status` = 'pending'{+} ORDER BY `requested_at`, `interrupt_id`",
          ],
          after: " AND `requested_at` >= CAST({:$after.0} AS integer) AND (`requested_at` > CAST({:$after.0} AS integer) OR `interrupt_id` > {:$after.1})",
          anchorColumns: ["requested_at", "interrupt_id"],
          anchor: "SELECT `requested_at`, `interrupt_id` FROM {chat_interrupts} WHERE `interrupt_id` = {:$after.0}",
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {chat_interrupts} WHERE "run_id" = {:run_id}::text AND "status" = \'pending\'{+} ORDER BY "requested_at", "interrupt_id" COLLATE "C"',
          ],
          after: ' AND "requested_at" >= {:$after.0}::bigint AND ("requested_at" > {:$after.0}::bigint OR "interrupt_id" COLLATE "C" > {:$after.1}::text)',
          anchorColumns: ["requested_at", "interrupt_id"],
          anchor: 'SELECT "requested_at", "interrupt_id" FROM {chat_interrupts} WHERE "interrupt_id" = {:$after.0}::text',
        },
      },
    },
    resolve: {
      action: "update",
      positional: [
        { name: "interruptId", slot: "interrupt_id", kind: "text" },
        { name: "response", field: "response", presence: "optional" },
      ],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "UPDATE {chat_interrupts} SET `status` = 'resolved', `resolved_at` = CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer), `response_json` = {:response} WHERE `interrupt_id` = {:interrupt_id}",
          ],
        },
        postgresql: {
          statements: [
            'UPDATE {chat_interrupts} SET "status" = \'resolved\', "resolved_at" = floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint, "response_json" = {:response}::text::json WHERE "interrupt_id" = {:interrupt_id}::text',
          ],
        },
      },
    },
    cancel: {
      action: "update",
      positional: [{ name: "interruptId", slot: "interrupt_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "UPDATE {chat_interrupts} SET `status` = 'cancelled', `resolved_at` = CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer) WHERE `interrupt_id` = {:interrupt_id}",
          ],
        },
        postgresql: {
          statements: [
            'UPDATE {chat_interrupts} SET "status" = \'cancelled\', "resolved_at" = floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint WHERE "interrupt_id" = {:interrupt_id}::text',
          ],
        },
      },
    },
    resolvePending: {
      action: "update",
      positional: [
        { name: "interruptId", slot: "interrupt_id", kind: "text" },
        { name: "response", field: "response", presence: "optional" },
      ],
      result: "changed",
      sql: {
        sqlite: {
          statements: [
            "UPDATE {chat_interrupts} SET `status` = 'resolved', `resolved_at` = CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer), `response_json` = {:response} WHERE `interrupt_id` = {:interrupt_id} AND `status` = 'pending'",
          ],
        },
        postgresql: {
          statements: [
            'UPDATE {chat_interrupts} SET "status" = \'resolved\', "resolved_at" = floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint, "response_json" = {:response}::text::json WHERE "interrupt_id" = {:interrupt_id}::text AND "status" = \'pending\'',
          ],
        },
      },
    },
    cancelPending: {
      action: "update",
      positional: [{ name: "interruptId", slot: "interrupt_id", kind: "text" }],
      result: "changed",
      sql: {
        sqlite: {
          statements: [
            "UPDATE {chat_interrupts} SET `status` = 'cancelled', `resolved_at` = CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer) WHERE `interrupt_id` = {:interrupt_id} AND `status` = 'pending'",
          ],
        },
        postgresql: {
          statements: [
            'UPDATE {chat_interrupts} SET "status" = \'cancelled\', "resolved_at" = floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint WHERE "interrupt_id" = {:interrupt_id}::text AND "status" = \'pending\'',
          ],
        },
      },
    },
    create: {
      action: "insert",
      keywords: [
        { name: "interruptId", slot: "interrupt_id", field: "interruptId" },
        { name: "runId", slot: "run_id", field: "runId" },
        { name: "threadId", slot: "thread_id", field: "threadId" },
        { name: "requestedAt", slot: "requested_at", field: "requestedAt" },
        { name: "payload", field: "payload" },
        { name: "response", field: "response", presence: "optional" },
      ],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "INSERT INTO {chat_interrupts} (`interrupt_id`, `run_id`, `thread_id`, `requested_at`, `payload_json`, `response_json`, `status`) VALUES ({:interrupt_id}, {:run_id}, {:thread_id}, CAST({:requested_at} AS integer), {:payload}, {:response}, 'pending') ON CONFLICT (`interrupt_id`) DO NOTHING",
          ],
        },
        postgresql: {
          statements: [
            'INSERT INTO {chat_interrupts} ("interrupt_id", "run_id", "thread_id", "requested_at", "payload_json", "response_json", "status") VALUES ({:interrupt_id}::text, {:run_id}::text, {:thread_id}::text, {:requested_at}::bigint, {:payload}::text::json, {:response}::text::json, \'pending\') ON CONFLICT ("interrupt_id") DO NOTHING',
          ],
        },
      },
    },
    _write_2: {
      action: "delete",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "DELETE FROM {chat_interrupts} WHERE `run_id` IN (SELECT sub1.`run_id` FROM {chat_runs} AS sub1 WHERE sub1.`thread_id` = {:thread_id})",
          ],
        },
        postgresql: {
          statements: [
            'DELETE FROM {chat_interrupts} WHERE "run_id" IN (SELECT sub1."run_id" FROM {chat_runs} AS sub1 WHERE sub1."thread_id" = {:thread_id}::text)',
          ],
        },
      },
    },
    _write_9: {
      action: "delete",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: { statements: ["DELETE FROM {chat_interrupts} WHERE `thread_id` = {:thread_id}"] },
        postgresql: {
          statements: ['DELETE FROM {chat_interrupts} WHERE "thread_id" = {:thread_id}::text'],
        },
      },
    },
  },
};

export const LockStore = {
  contract: contracts.LockRecord,
  attribute: "locks",
  record: "LockRecord",
  tables: ["chat_locks"],
  key: ["key"],
  fields: [
    { name: "key", required: true, columns: [{ name: "key", kind: "text", indexed: true }] },
    { name: "owner", required: true, columns: [{ name: "owner", kind: "text" }] },
    { name: "expiresAt", required: true, columns: [{ name: "expires_at", kind: "integer" }] },
  ],
  selectList: {
    sqlite: "`key`, `owner`, `expires_at`",
    postgresql: '"key", "owner", "expires_at"',
  },
  methods: {
    get: {
      action: "select",
      positional: [{ name: "key", kind: "text" }],
      result: "one",
      sql: {
        sqlite: { statements: ["SELECT {*} FROM {chat_locks} WHERE `key` = {:key}"] },
        postgresql: { statements: ['SELECT {*} FROM {chat_locks} WHERE "key" = {:key}::text'] },
      },
    },
    getMany: {
      action: "select",
      positional: [{ name: "keys", kind: "keys" }],
      result: "many",
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_locks} WHERE (`key`) IN (SELECT value FROM json_each({:keys}))",
          ],
        },
        postgresql: {
          statements: [
            "SELECT {*} FROM {chat_locks} WHERE \"key\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
          ],
        },
      },
    },
    renew: {
      action: "update",
      positional: [{ name: "key", kind: "text" }],
      keywords: [
        { name: "owner", kind: "text" },
        { name: "ttlMs", slot: "ttl_ms", kind: "integer", minimum: 1 },
      ],
      result: "changed",
      sql: {
        sqlite: {
          statements: [
            "UPDATE {chat_locks} SET `expires_at` = CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer) + CAST({:ttl_ms} AS integer) WHERE `key` = {:key} AND `owner` = {:owner} AND `expires_at` > CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer)",
          ],
        },
        postgresql: {
          statements: [
            'UPDATE {chat_locks} SET "expires_at" = floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint + {:ttl_ms}::bigint WHERE "key" = {:key}::text AND "owner" = {:owner}::text AND "expires_at" > floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint',
          ],
        },
      },
    },
    acquire: {
      action: "insert",
      positional: [{ name: "key", field: "key" }],
      keywords: [
        { name: "owner", field: "owner" },
        { name: "ttlMs", slot: "ttl_ms", kind: "integer", minimum: 1 },
      ],
      result: "changed",
      sql: {
        sqlite: {
          statements: [
            "INSERT INTO {chat_locks} (`key`, `owner`, `expires_at`) VALUES ({:key}, {:owner}, CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer) + CAST({:ttl_ms} AS integer)) ON CONFLICT (`key`) DO UPDATE SET `owner` = excluded.`owner`, `expires_at` = excluded.`expires_at` WHERE ({chat_locks}.`expires_at` <= CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer) OR {chat_locks}.`owner` = {:owner})",
          ],
        },
        postgresql: {
          statements: [
            'INSERT INTO {chat_locks} ("key", "owner", "expires_at") VALUES ({:key}::text, {:owner}::text, floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint + {:ttl_ms}::bigint) ON CONFLICT ("key") DO UPDATE SET "owner" = excluded."owner", "expires_at" = excluded."expires_at" WHERE ({chat_locks}."expires_at" <= floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint OR {chat_locks}."owner" = {:owner}::text)',
          ],
        },
      },
    },
    release: {
      action: "delete",
      positional: [{ name: "key", kind: "text" }],
      keywords: [{ name: "owner", kind: "text" }],
      result: "changed",
      sql: {
        sqlite: {
          statements: ["DELETE FROM {chat_locks} WHERE `key` = {:key} AND `owner` = {:owner}"],
        },
        postgresql: {
          statements: [
            'DELETE FROM {chat_locks} WHERE "key" = {:key}::text AND "owner" = {:owner}::text',
          ],
        },
      },
    },
  },
};

export const MetadataStore = {
  contract: contracts.MetadataRecord,
  attribute: "metadata",
  record: "MetadataRecord",
  tables: ["chat_metadata"],
  key: ["namespace", "key"],
  fields: [
    {
      name: "namespace",
      required: true,
      columns: [{ name: "namespace", kind: "text", indexed: true }],
    },
    { name: "key", required: true, columns: [{ name: "key", kind: "text", indexed: true }] },
    { name: "value", required: true, columns: [{ name: "value_json", kind: "json" }] },
    { name: "writeId", columns: [{ name: "write_id", kind: "text" }] },
  ],
  selectList: {
    sqlite: "`namespace`, `key`, `value_json`, `write_id`",
    postgresql: '"namespace", "key", "value_json"::text, "write_id"',
  },
  methods: {
    get: {
      action: "select",
      positional: [{ name: "namespace", kind: "text" }, { name: "key", kind: "text" }],
      result: "one",
      field: "value",
      sql: {
        sqlite: {
          statements: [
            "SELECT `namespace`, `key`, `value_json` FROM {chat_metadata} WHERE `namespace` = {:namespace} AND `key` = {:key}",
          ],
        },
        postgresql: {
          statements: [
            'SELECT "namespace", "key", "value_json"::text FROM {chat_metadata} WHERE "namespace" = {:namespace}::text AND "key" = {:key}::text',
          ],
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
            "SELECT {*} FROM {chat_metadata} WHERE (`namespace`, `key`) IN (SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each({:keys}))",
          ],
        },
        postgresql: {
          statements: [
            "SELECT {*} FROM {chat_metadata} WHERE (\"namespace\", \"key\") IN (SELECT (value #>> '{{0}}')::text, (value #>> '{{1}}')::text FROM json_array_elements({:keys}::text::json))",
          ],
        },
      },
    },
    replaceWrite: {
      action: "update",
      positional: [
        { name: "namespace", kind: "text" },
        { name: "key", kind: "text" },
        { name: "value", field: "value" },
        { name: "writeId", slot: "write_id", kind: "text" },
      ],
      result: "one",
      guarantees: ["writeId"],
      verifies: ["value_json", "write_id"],
      sql: {
        sqlite: {
          statements: [
            "UPDATE {chat_metadata} SET `value_json` = {:value}, `write_id` = lower(hex(randomblob(16))) WHERE `namespace` = {:namespace} AND `key` = {:key} AND `write_id` = {:write_id} RETURNING {*}",
          ],
          preview: "SELECT `namespace`, `key`, {:value}, lower(hex(randomblob(16))) FROM {chat_metadata} WHERE `namespace` = {:namespace} AND `key` = {:key} AND `write_id` = {:write_id}",
        },
        postgresql: {
          statements: [
            'UPDATE {chat_metadata} SET "value_json" = {:value}::text::json, "write_id" = replace(gen_random_uuid()::text, \'-\', \'\') WHERE "namespace" = {:namespace}::text AND "key" = {:key}::text AND "write_id" = {:write_id}::text RETURNING {*}',
          ],
          preview: 'SELECT "namespace", "key", {:value}::text::json::text, replace(gen_random_uuid()::text, \'-\', \'\') FROM {chat_metadata} WHERE "namespace" = {:namespace}::text AND "key" = {:key}::text AND "write_id" = {:write_id}::text',
        },
      },
    },
    ensureWriteId: {
      action: "update",
      positional: [{ name: "namespace", kind: "text" }, { name: "key", kind: "text" }],
      result: "one",
      guarantees: ["writeId"],
      verifies: ["write_id"],
      sql: {
        sqlite: {
          statements: [
            "UPDATE {chat_metadata} SET `write_id` = coalesce(`write_id`, lower(hex(randomblob(16)))) WHERE `namespace` = {:namespace} AND `key` = {:key} RETURNING {*}",
          ],
          preview: "SELECT `namespace`, `key`, `value_json`, coalesce(`write_id`, lower(hex(randomblob(16)))) FROM {chat_metadata} WHERE `namespace` = {:namespace} AND `key` = {:key}",
        },
        postgresql: {
          statements: [
            'UPDATE {chat_metadata} SET "write_id" = coalesce("write_id", replace(gen_random_uuid()::text, \'-\', \'\')) WHERE "namespace" = {:namespace}::text AND "key" = {:key}::text RETURNING {*}',
          ],
          preview: 'SELECT "namespace", "key", "value_json"::text, coalesce("write_id", replace(gen_random_uuid()::text, \'-\', \'\')) FROM {chat_metadata} WHERE "namespace" = {:namespace}::text AND "key" = {:key}::text',
        },
      },
    },
    set: {
      action: "insert",
      positional: [
        { name: "namespace", field: "namespace" },
        { name: "key", field: "key" },
        { name: "value", field: "value" },
      ],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "INSERT INTO {chat_metadata} (`namespace`, `key`, `value_json`, `write_id`) VALUES ({:namespace}, {:key}, {:value}, lower(hex(randomblob(16)))) ON CONFLICT (`namespace`, `key`) DO UPDATE SET `value_json` = excluded.`value_json`, `write_id` = excluded.`write_id`",
          ],
        },
        postgresql: {
          statements: [
            'INSERT INTO {chat_metadata} ("namespace", "key", "value_json", "write_id") VALUES ({:namespace}::text, {:key}::text, {:value}::text::json, replace(gen_random_uuid()::text, \'-\', \'\')) ON CONFLICT ("namespace", "key") DO UPDATE SET "value_json" = excluded."value_json", "write_id" = excluded."write_id"',
          ],
        },
      },
    },
    setIfAbsent: {
      action: "insert",
      positional: [
        { name: "namespace", field: "namespace" },
        { name: "key", field: "key" },
        { name: "value", field: "value" },
      ],
      result: "one",
      sql: {
        sqlite: {
          statements: [
            "INSERT INTO {chat_metadata} (`namespace`, `key`, `value_json`, `write_id`) VALUES ({:namespace}, {:key}, {:value}, lower(hex(randomblob(16)))) ON CONFLICT (`namespace`, `key`) DO NOTHING RETURNING {*}",
          ],
        },
        postgresql: {
          statements: [
            'INSERT INTO {chat_metadata} ("namespace", "key", "value_json", "write_id") VALUES ({:namespace}::text, {:key}::text, {:value}::text::json, replace(gen_random_uuid()::text, \'-\', \'\')) ON CONFLICT ("namespace", "key") DO NOTHING RETURNING {*}',
          ],
        },
      },
    },
    delete: {
      action: "delete",
      positional: [{ name: "namespace", kind: "text" }, { name: "key", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "DELETE FROM {chat_metadata} WHERE `namespace` = {:namespace} AND `key` = {:key}",
          ],
        },
        postgresql: {
          statements: [
            'DELETE FROM {chat_metadata} WHERE "namespace" = {:namespace}::text AND "key" = {:key}::text',
          ],
        },
      },
    },
  },
};

export const StreamStore = {
  contract: contracts.StreamBatch,
  attribute: "streams",
  record: "StreamBatch",
  tables: ["chat_streams", "chat_runs", "generation_runs"],
  key: ["runId", "batch"],
  fields: [
    { name: "runId", required: true, columns: [{ name: "run_id", kind: "text", indexed: true }] },
    { name: "batch", required: true, columns: [{ name: "batch", kind: "integer", indexed: true }] },
    { name: "chunks", required: true, columns: [{ name: "chunks", kind: "text" }] },
    { name: "closed", required: true, columns: [{ name: "closed", kind: "boolean" }] },
    { name: "appendedAt", required: true, columns: [{ name: "appended_at", kind: "integer" }] },
  ],
  selectList: {
    sqlite: "`run_id`, `batch`, `chunks`, `closed`, `appended_at`",
    postgresql: '"run_id", "batch", "chunks", "closed", "appended_at"',
  },
  methods: {
    get: {
      action: "select",
      positional: [
        { name: "runId", slot: "run_id", kind: "text" },
        { name: "batch", kind: "integer" },
      ],
      result: "one",
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_streams} WHERE `run_id` = {:run_id} AND `batch` = CAST({:batch} AS integer)",
          ],
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {chat_streams} WHERE "run_id" = {:run_id}::text AND "batch" = {:batch}::bigint',
          ],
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
            "SELECT {*} FROM {chat_streams} WHERE (`run_id`, `batch`) IN (SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each({:keys}))",
          ],
        },
        postgresql: {
          statements: [
            "SELECT {*} FROM {chat_streams} WHERE (\"run_id\", \"batch\") IN (SELECT (value #>> '{{0}}')::text, (value #>> '{{1}}')::bigint FROM json_array_elements({:keys}::text::json))",
          ],
        },
      },
    },
    lastBatch: {
      action: "select",
      positional: [{ name: "runId", slot: "run_id", kind: "text" }],
      keywords: [{ name: "epoch", kind: "integer", presence: "optional" }],
      result: "one",
      field: "batch",
      sql: {
        sqlite: {
          statements: [
            "SELECT `run_id`, `batch`, `batch` FROM {chat_streams} WHERE `run_id` = {:run_id} AND (CAST({:epoch} AS integer) IS NULL OR CAST({:epoch} AS integer) = (SELECT sub1.`driver_epoch` FROM {chat_runs} AS sub1 WHERE sub1.`run_id` = {:run_id} AND sub1.`status` IN ('running', 'interrupted'))) ORDER BY `batch` DESC LIMIT 1",
          ],
        },
        postgresql: {
          statements: [
            'SELECT "run_id", "batch", "batch" FROM {chat_streams} WHERE "run_id" = {:run_id}::text AND ({:epoch}::bigint IS NULL OR {:epoch}::bigint = (SELECT sub1."driver_epoch" FROM {chat_runs} AS sub1 WHERE sub1."run_id" = {:run_id}::text AND sub1."status" IN (\'running\', \'interrupted\'))) ORDER BY "batch" DESC LIMIT 1',
          ],
        },
      },
    },
    listBatches: {
      action: "select",
      positional: [
        { name: "runId", slot: "run_id", kind: "text" },
        { name: "first", kind: "integer" },
      ],
      result: "many",
      page: { limit: "limit", after: "after" },
      sql: {
        sqlite: {
          statements: [
            "SELECT {*} FROM {chat_streams} WHERE `run_id` = {:run_id} AND `batch` >= CAST({:first} AS integer){+} ORDER BY `batch`",
          ],
          after: " AND `batch` > CAST({:$after.0} AS integer)",
          anchorColumns: ["batch"],
        },
        postgresql: {
          statements: [
            'SELECT {*} FROM {chat_streams} WHERE "run_id" = {:run_id}::text AND "batch" >= {:first}::bigint{+} ORDER BY "batch"',
          ],
          after: ' AND "batch" > {:$after.0}::bigint',
          anchorColumns: ["batch"],
        },
      },
    },
    tryAppend: {
      action: "insert",
      positional: [
        { name: "runId", slot: "run_id", field: "runId" },
        { name: "chunks", field: "chunks" },
      ],
      keywords: [
        { name: "close", kind: "boolean" },
        { name: "epoch", kind: "integer", presence: "optional" },
      ],
      result: "one",
      field: "batch",
      sql: {
        sqlite: {
          statements: [
            "INSERT INTO {chat_streams} (`run_id`, `chunks`, `batch`, `closed`, `appended_at`) SELECT {:run_id}, {:chunks}, coalesce((SELECT sub1.`batch` FROM {chat_streams} AS sub1 WHERE sub1.`run_id` = {:run_id} ORDER BY sub1.`batch` DESC LIMIT 1), 0) + 1, {:close} OR (CAST({:epoch} AS integer) IS NULL AND coalesce((SELECT sub2.`closed` FROM {chat_streams} AS sub2 WHERE sub2.`run_id` = {:run_id} ORDER BY sub2.`batch` DESC LIMIT 1), 0)), CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer) WHERE (CAST({:epoch} AS integer) IS NULL OR CAST({:epoch} AS integer) = (SELECT sub3.`driver_epoch` FROM {chat_runs} AS sub3 WHERE sub3.`run_id` = {:run_id} AND sub3.`status` IN ('running', 'interrupted'))) ON CONFLICT (`run_id`, `batch`) DO NOTHING RETURNING `run_id`, `batch`, `batch`",
          ],
        },
        postgresql: {
          statements: [
            'INSERT INTO {chat_streams} ("run_id", "chunks", "batch", "closed", "appended_at") SELECT {:run_id}::text, {:chunks}::text, CAST(coalesce((SELECT sub1."batch" FROM {chat_streams} AS sub1 WHERE sub1."run_id" = {:run_id}::text ORDER BY sub1."batch" DESC LIMIT 1), 0) AS bigint) + 1, {:close}::boolean OR ({:epoch}::bigint IS NULL AND coalesce((SELECT sub2."closed" FROM {chat_streams} AS sub2 WHERE sub2."run_id" = {:run_id}::text ORDER BY sub2."batch" DESC LIMIT 1), FALSE)), floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint WHERE ({:epoch}::bigint IS NULL OR {:epoch}::bigint = (SELECT sub3."driver_epoch" FROM {chat_runs} AS sub3 WHERE sub3."run_id" = {:run_id}::text AND sub3."status" IN (\'running\', \'interrupted\') FOR SHARE)) ON CONFLICT ("run_id", "batch") DO NOTHING RETURNING "run_id", "batch", "batch"',
          ],
        },
      },
    },
    pruneOrphans: {
      action: "delete",
      keywords: [{ name: "appendedBefore", slot: "appended_before", kind: "integer" }],
      result: "count",
      sql: {
        sqlite: {
          statements: [
            "DELETE FROM {chat_streams} WHERE NOT (EXISTS (SELECT 1 FROM {chat_runs} AS sub1 WHERE sub1.`run_id` = {chat_streams}.`run_id`)) AND (SELECT sub2.`appended_at` FROM {chat_streams} AS sub2 WHERE sub2.`run_id` = {chat_streams}.`run_id` ORDER BY sub2.`batch` DESC LIMIT 1) < CAST({:appended_before} AS integer)",
          ],
        },
        postgresql: {
          statements: [
            'DELETE FROM {chat_streams} WHERE NOT (EXISTS (SELECT 1 FROM {chat_runs} AS sub1 WHERE sub1."run_id" = {chat_streams}."run_id")) AND (SELECT sub2."appended_at" FROM {chat_streams} AS sub2 WHERE sub2."run_id" = {chat_streams}."run_id" ORDER BY sub2."batch" DESC LIMIT 1) < {:appended_before}::bigint',
          ],
        },
      },
    },
    _write_5: {
      action: "delete",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "DELETE FROM {chat_streams} WHERE `run_id` IN (SELECT sub1.`run_id` FROM {generation_runs} AS sub1 WHERE sub1.`thread_id` = {:thread_id})",
          ],
        },
        postgresql: {
          statements: [
            'DELETE FROM {chat_streams} WHERE "run_id" IN (SELECT sub1."run_id" FROM {generation_runs} AS sub1 WHERE sub1."thread_id" = {:thread_id}::text)',
          ],
        },
      },
    },
  },
};

export const ActivityStore = {
  contract: contracts.ThreadActivities,
  attribute: "activities",
  record: "ThreadActivities",
  tables: ["chat_activities"],
  key: ["threadId"],
  fields: [
    {
      name: "threadId",
      required: true,
      columns: [{ name: "thread_id", kind: "text", indexed: true }],
    },
    { name: "activities", required: true, columns: [{ name: "activities_json", kind: "json" }] },
    { name: "updatedAt", required: true, columns: [{ name: "updated_at", kind: "integer" }] },
  ],
  selectList: {
    sqlite: "`thread_id`, `activities_json`, `updated_at`",
    postgresql: '"thread_id", "activities_json"::text, "updated_at"',
  },
  methods: {
    get: {
      action: "select",
      positional: [{ name: "threadId", slot: "thread_id", kind: "text" }],
      result: "one",
      sql: {
        sqlite: {
          statements: ["SELECT {*} FROM {chat_activities} WHERE `thread_id` = {:thread_id}"],
        },
        postgresql: {
          statements: ['SELECT {*} FROM {chat_activities} WHERE "thread_id" = {:thread_id}::text'],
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
            "SELECT {*} FROM {chat_activities} WHERE (`thread_id`) IN (SELECT value FROM json_each({:keys}))",
          ],
        },
        postgresql: {
          statements: [
            "SELECT {*} FROM {chat_activities} WHERE \"thread_id\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
          ],
        },
      },
    },
    loadActivities: {
      action: "select",
      positional: [{ name: "threadId", slot: "thread_id", kind: "text" }],
      result: "one",
      field: "activities",
      default: "[]",
      sql: {
        sqlite: {
          statements: [
            "SELECT `thread_id`, `activities_json` FROM {chat_activities} WHERE `thread_id` = {:thread_id}",
          ],
        },
        postgresql: {
          statements: [
            'SELECT "thread_id", "activities_json"::text FROM {chat_activities} WHERE "thread_id" = {:thread_id}::text',
          ],
        },
      },
    },
    saveActivities: {
      action: "insert",
      positional: [
        { name: "threadId", slot: "thread_id", field: "threadId" },
        { name: "activities", field: "activities" },
      ],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "INSERT INTO {chat_activities} (`thread_id`, `activities_json`, `updated_at`) VALUES ({:thread_id}, {:activities}, CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer)) ON CONFLICT (`thread_id`) DO UPDATE SET `activities_json` = excluded.`activities_json`, `updated_at` = excluded.`updated_at`",
          ],
        },
        postgresql: {
          statements: [
            'INSERT INTO {chat_activities} ("thread_id", "activities_json", "updated_at") VALUES ({:thread_id}::text, {:activities}::text::json, floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint) ON CONFLICT ("thread_id") DO UPDATE SET "activities_json" = excluded."activities_json", "updated_at" = excluded."updated_at"',
          ],
        },
      },
    },
    _write_8: {
      action: "delete",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: { statements: ["DELETE FROM {chat_activities} WHERE `thread_id` = {:thread_id}"] },
        postgresql: {
          statements: ['DELETE FROM {chat_activities} WHERE "thread_id" = {:thread_id}::text'],
        },
      },
    },
  },
};

export const MessageStore = {
  contract: contracts.ThreadRecord,
  attribute: "messages",
  record: "ThreadRecord",
  tables: ["chat_threads"],
  key: ["threadId"],
  fields: [
    {
      name: "threadId",
      required: true,
      columns: [{ name: "thread_id", kind: "text", indexed: true }],
    },
    {
      name: "messages",
      required: true,
      maxBytes: 268435456,
      columns: [{ name: "messages_json", kind: "json" }],
    },
    { name: "updatedAt", required: true, columns: [{ name: "updated_at", kind: "integer" }] },
  ],
  selectList: {
    sqlite: "`thread_id`, `messages_json`, `updated_at`",
    postgresql: '"thread_id", "messages_json"::text, "updated_at"',
  },
  methods: {
    get: {
      action: "select",
      positional: [{ name: "threadId", slot: "thread_id", kind: "text" }],
      result: "one",
      sql: {
        sqlite: { statements: ["SELECT {*} FROM {chat_threads} WHERE `thread_id` = {:thread_id}"] },
        postgresql: {
          statements: ['SELECT {*} FROM {chat_threads} WHERE "thread_id" = {:thread_id}::text'],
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
            "SELECT {*} FROM {chat_threads} WHERE (`thread_id`) IN (SELECT value FROM json_each({:keys}))",
          ],
        },
        postgresql: {
          statements: [
            "SELECT {*} FROM {chat_threads} WHERE \"thread_id\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
          ],
        },
      },
    },
    loadThread: {
      action: "select",
      positional: [{ name: "threadId", slot: "thread_id", kind: "text" }],
      result: "one",
      field: "messages",
      default: "[]",
      sql: {
        sqlite: {
          statements: [
            "SELECT `thread_id`, `messages_json` FROM {chat_threads} WHERE `thread_id` = {:thread_id}",
          ],
        },
        postgresql: {
          statements: [
            'SELECT "thread_id", "messages_json"::text FROM {chat_threads} WHERE "thread_id" = {:thread_id}::text',
          ],
        },
      },
    },
    saveThread: {
      action: "insert",
      positional: [
        { name: "threadId", slot: "thread_id", field: "threadId" },
        { name: "messages", field: "messages" },
      ],
      result: "nothing",
      sql: {
        sqlite: {
          statements: [
            "INSERT INTO {chat_threads} (`thread_id`, `messages_json`, `updated_at`) VALUES ({:thread_id}, {:messages}, CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer)) ON CONFLICT (`thread_id`) DO UPDATE SET `messages_json` = excluded.`messages_json`, `updated_at` = excluded.`updated_at`",
          ],
        },
        postgresql: {
          statements: [
            'INSERT INTO {chat_threads} ("thread_id", "messages_json", "updated_at") VALUES ({:thread_id}::text, {:messages}::text::json, floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint) ON CONFLICT ("thread_id") DO UPDATE SET "messages_json" = excluded."messages_json", "updated_at" = excluded."updated_at"',
          ],
        },
      },
    },
    _write_7: {
      action: "delete",
      positional: [{ name: "thread", slot: "thread_id", kind: "text" }],
      result: "nothing",
      sql: {
        sqlite: { statements: ["DELETE FROM {chat_threads} WHERE `thread_id` = {:thread_id}"] },
        postgresql: {
          statements: ['DELETE FROM {chat_threads} WHERE "thread_id" = {:thread_id}::text'],
        },
      },
    },
  },
};
