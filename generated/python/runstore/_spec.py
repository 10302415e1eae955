# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""The columns and statements of each store."""

from __future__ import annotations

from typing import Any

from . import models
from ._runtime.spec import Column, Method, Parameter, Spec, Sql, StoredField

SPECS: dict[str, Spec[Any]] = {
    "runs": Spec(
        model=models.RunRecord,
        table="chat_runs",
        tables_used=("chat_runs", "chat_streams"),
        fields=(
            StoredField("runId", "run_id", (Column("run_id", "text", indexed=True),)),
            StoredField(
                "threadId", "thread_id", (Column("thread_id", "text", indexed=True),)
            ),
            StoredField(
                "parentRunId",
                "parent_run_id",
                (Column("parent_run_id", "text", indexed=True),),
            ),
            StoredField(
                "subagentRunId", "subagent_run_id", (Column("subagent_run_id", "text"),)
            ),
            StoredField("name", "name", (Column("name", "text"),)),
            StoredField("status", "status", (Column("status", "text", indexed=True),)),
            StoredField(
                "startedAt",
                "started_at",
                (Column("started_at", "integer", indexed=True),),
            ),
            StoredField(
                "finishedAt",
                "finished_at",
                (Column("finished_at", "integer", indexed=True),),
            ),
            StoredField(
                "error",
                "error",
                (
                    Column("error", "text", part="message"),
                    Column("error_code", "text", part="code"),
                ),
            ),
            StoredField(
                "usage", "usage", (Column("usage_json", "json"),), holds_models=True
            ),
            StoredField("sandboxKey", "sandbox_key", (Column("sandbox_key", "text"),)),
            StoredField(
                "detachedSince",
                "detached_since",
                (Column("detached_since", "integer", indexed=True),),
            ),
            StoredField(
                "cancelRequested",
                "cancel_requested",
                (Column("cancel_requested", "boolean"),),
            ),
            StoredField(
                "driverEpoch", "driver_epoch", (Column("driver_epoch", "integer"),)
            ),
            StoredField("kind", "kind", (Column("kind", "text"),)),
            StoredField("activity", "activity", (Column("activity", "text"),)),
            StoredField("agent", "agent", (Column("agent", "text"),)),
            StoredField(
                "result",
                "result",
                (Column("result_json", "json"),),
                holds_any_json=True,
            ),
            StoredField(
                "artifacts",
                "artifacts",
                (Column("artifacts_json", "json"),),
                holds_models=True,
            ),
            StoredField(
                "principal",
                "principal",
                (Column("principal_json", "json"),),
                holds_models=True,
            ),
            StoredField("leaseOwner", "lease_owner", (Column("lease_owner", "text"),)),
            StoredField(
                "leaseExpiresAt",
                "lease_expires_at",
                (Column("lease_expires_at", "integer", indexed=True),),
            ),
            StoredField(
                "checkpoint",
                "checkpoint",
                (Column("checkpoint_json", "json"),),
                holds_models=True,
            ),
        ),
        key=("run_id",),
        columns={
            "sqlite": "`run_id`, `thread_id`, `parent_run_id`, `subagent_run_id`, `name`, `status`, `started_at`, `finished_at`, `error`, `error_code`, `usage_json`, `sandbox_key`, `detached_since`, `cancel_requested`, `driver_epoch`, `kind`, `activity`, `agent`, `result_json`, `artifacts_json`, `principal_json`, `lease_owner`, `lease_expires_at`, `checkpoint_json`",
            "postgresql": '"run_id", "thread_id", "parent_run_id", "subagent_run_id", "name", "status", "started_at", "finished_at", "error", "error_code", "usage_json"::text, "sandbox_key", "detached_since", "cancel_requested", "driver_epoch", "kind", "activity", "agent", "result_json"::text, "artifacts_json"::text, "principal_json"::text, "lease_owner", "lease_expires_at", "checkpoint_json"::text',
        },
        assignments={
            "sqlite": {
                "status": "`status` = {:status}",
                "finished_at": "`finished_at` = CAST({:finished_at} AS integer)",
                "error": "`error` = {:error}, `error_code` = {:error.1}",
                "usage": "`usage_json` = {:usage}",
                "sandbox_key": "`sandbox_key` = {:sandbox_key}",
                "detached_since": "`detached_since` = CAST({:detached_since} AS integer)",
                "cancel_requested": "`cancel_requested` = {:cancel_requested}",
                "driver_epoch": "`driver_epoch` = CAST({:driver_epoch} AS integer)",
                "result": "`result_json` = {:result}",
                "artifacts": "`artifacts_json` = {:artifacts}",
                "lease_owner": "`lease_owner` = {:lease_owner}",
                "lease_expires_at": "`lease_expires_at` = CAST({:lease_expires_at} AS integer)",
                "checkpoint": "`checkpoint_json` = {:checkpoint}",
                "": "`driver_epoch` = `driver_epoch`",
            },
            "postgresql": {
                "status": '"status" = {:status}::text',
                "finished_at": '"finished_at" = {:finished_at}::bigint',
                "error": '"error" = {:error}::text, "error_code" = {:error.1}::text',
                "usage": '"usage_json" = {:usage}::text::json',
                "sandbox_key": '"sandbox_key" = {:sandbox_key}::text',
                "detached_since": '"detached_since" = {:detached_since}::bigint',
                "cancel_requested": '"cancel_requested" = {:cancel_requested}::boolean',
                "driver_epoch": '"driver_epoch" = {:driver_epoch}::bigint',
                "result": '"result_json" = {:result}::text::json',
                "artifacts": '"artifacts_json" = {:artifacts}::text::json',
                "lease_owner": '"lease_owner" = {:lease_owner}::text',
                "lease_expires_at": '"lease_expires_at" = {:lease_expires_at}::bigint',
                "checkpoint": '"checkpoint_json" = {:checkpoint}::text::json',
                "": '"driver_epoch" = "driver_epoch"',
            },
        },
        methods={
            "create_or_resume": Method(
                "insert",
                "one",
                (
                    Parameter("run_id", field="run_id"),
                    Parameter("thread_id", field="thread_id"),
                    Parameter("started_at", field="started_at"),
                    Parameter(
                        "status",
                        field="status",
                        presence="defaulted",
                        default="running",
                    ),
                    Parameter(
                        "parent_run_id", field="parent_run_id", presence="optional"
                    ),
                    Parameter(
                        "subagent_run_id", field="subagent_run_id", presence="optional"
                    ),
                    Parameter("name", field="name", presence="optional"),
                    Parameter("kind", field="kind", presence="optional"),
                    Parameter("activity", field="activity", presence="optional"),
                    Parameter("agent", field="agent", presence="optional"),
                    Parameter("principal", field="principal", presence="optional"),
                ),
                {
                    "sqlite": Sql(
                        (
                            "INSERT INTO {chat_runs} (`run_id`, `thread_id`, `started_at`, `status`, `parent_run_id`, `subagent_run_id`, `name`, `kind`, `activity`, `agent`, `principal_json`) VALUES ({:run_id}, {:thread_id}, CAST({:started_at} AS integer), {:status}, {:parent_run_id}, {:subagent_run_id}, {:name}, {:kind}, {:activity}, {:agent}, {:principal}) ON CONFLICT (`run_id`) DO NOTHING RETURNING {*}",
                        ),
                        existing="SELECT {*} FROM {chat_runs} WHERE `run_id` = {:run_id}",
                    ),
                    "postgresql": Sql(
                        (
                            'INSERT INTO {chat_runs} ("run_id", "thread_id", "started_at", "status", "parent_run_id", "subagent_run_id", "name", "kind", "activity", "agent", "principal_json") VALUES ({:run_id}::text, {:thread_id}::text, {:started_at}::bigint, {:status}::text, {:parent_run_id}::text, {:subagent_run_id}::text, {:name}::text, {:kind}::text, {:activity}::text, {:agent}::text, {:principal}::text::json) ON CONFLICT ("run_id") DO NOTHING RETURNING {*}',
                        ),
                        existing='SELECT {*} FROM {chat_runs} WHERE "run_id" = {:run_id}::text',
                    ),
                },
            ),
            "get": Method(
                "select",
                "one",
                (Parameter("run_id", "text"),),
                {
                    "sqlite": Sql(
                        ("SELECT {*} FROM {chat_runs} WHERE `run_id` = {:run_id}",)
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_runs} WHERE "run_id" = {:run_id}::text',
                        )
                    ),
                },
            ),
            "get_many": Method(
                "select",
                "many",
                (Parameter("keys", "json", holds_keys=True),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_runs} WHERE (`run_id`) IN (SELECT value FROM json_each({:keys}))",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            "SELECT {*} FROM {chat_runs} WHERE \"run_id\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
                        )
                    ),
                },
            ),
            "update": Method(
                "patch",
                "changed",
                (
                    Parameter("run_id", "text"),
                    Parameter("status", field="status", presence="patch"),
                    Parameter("finished_at", field="finished_at", presence="patch"),
                    Parameter("error", field="error", presence="patch"),
                    Parameter("usage", field="usage", presence="patch"),
                    Parameter("sandbox_key", field="sandbox_key", presence="patch"),
                    Parameter(
                        "detached_since", field="detached_since", presence="patch"
                    ),
                    Parameter(
                        "cancel_requested", field="cancel_requested", presence="patch"
                    ),
                    Parameter("driver_epoch", field="driver_epoch", presence="patch"),
                    Parameter(
                        "result", field="result", presence="patch", takes_null=True
                    ),
                    Parameter("artifacts", field="artifacts", presence="patch"),
                    Parameter("lease_owner", field="lease_owner", presence="patch"),
                    Parameter(
                        "lease_expires_at", field="lease_expires_at", presence="patch"
                    ),
                    Parameter("checkpoint", field="checkpoint", presence="patch"),
                ),
                {
                    "sqlite": Sql(
                        ("UPDATE {chat_runs} SET {=} WHERE `run_id` = {:run_id}{+}",),
                        fence_rises=" AND (`driver_epoch` IS NULL OR `driver_epoch` < CAST({:driver_epoch} AS integer))",
                        fence_clears=" AND (`driver_epoch` IS NULL OR (`lease_owner` IS NULL AND `lease_expires_at` IS NULL))",
                        fence_state="SELECT `driver_epoch`, CASE WHEN 1 = 1{+} THEN 1 ELSE 0 END FROM {chat_runs} WHERE `run_id` = {:run_id}",
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_runs} SET {=} WHERE "run_id" = {:run_id}::text{+}',
                        ),
                        fence_rises=' AND ("driver_epoch" IS NULL OR "driver_epoch" < {:driver_epoch}::bigint)',
                        fence_clears=' AND ("driver_epoch" IS NULL OR ("lease_owner" IS NULL AND "lease_expires_at" IS NULL))',
                        fence_state='SELECT "driver_epoch", CASE WHEN 1 = 1{+} THEN 1 ELSE 0 END FROM {chat_runs} WHERE "run_id" = {:run_id}::text',
                    ),
                },
                fence="driver_epoch",
            ),
            "update_fenced": Method(
                "patch",
                "changed",
                (
                    Parameter("run_id", "text"),
                    Parameter("epoch", "integer"),
                    Parameter("status", field="status", presence="patch"),
                    Parameter("finished_at", field="finished_at", presence="patch"),
                    Parameter("error", field="error", presence="patch"),
                    Parameter("usage", field="usage", presence="patch"),
                    Parameter("sandbox_key", field="sandbox_key", presence="patch"),
                    Parameter(
                        "detached_since", field="detached_since", presence="patch"
                    ),
                    Parameter(
                        "cancel_requested", field="cancel_requested", presence="patch"
                    ),
                    Parameter("driver_epoch", field="driver_epoch", presence="patch"),
                    Parameter(
                        "result", field="result", presence="patch", takes_null=True
                    ),
                    Parameter("artifacts", field="artifacts", presence="patch"),
                    Parameter("lease_owner", field="lease_owner", presence="patch"),
                    Parameter(
                        "lease_expires_at", field="lease_expires_at", presence="patch"
                    ),
                    Parameter("checkpoint", field="checkpoint", presence="patch"),
                ),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {chat_runs} SET {=} WHERE `run_id` = {:run_id} AND `driver_epoch` = CAST({:epoch} AS integer) AND `status` IN ('running', 'interrupted'){+}",
                        ),
                        fence_rises=" AND (`driver_epoch` IS NULL OR `driver_epoch` < CAST({:driver_epoch} AS integer))",
                        fence_clears=" AND (`driver_epoch` IS NULL OR (`lease_owner` IS NULL AND `lease_expires_at` IS NULL))",
                        fence_state="SELECT `driver_epoch`, CASE WHEN 1 = 1{+} THEN 1 ELSE 0 END FROM {chat_runs} WHERE `run_id` = {:run_id} AND `driver_epoch` = CAST({:epoch} AS integer) AND `status` IN ('running', 'interrupted')",
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_runs} SET {=} WHERE "run_id" = {:run_id}::text AND "driver_epoch" = {:epoch}::bigint AND "status" IN (\'running\', \'interrupted\'){+}',
                        ),
                        fence_rises=' AND ("driver_epoch" IS NULL OR "driver_epoch" < {:driver_epoch}::bigint)',
                        fence_clears=' AND ("driver_epoch" IS NULL OR ("lease_owner" IS NULL AND "lease_expires_at" IS NULL))',
                        fence_state='SELECT "driver_epoch", CASE WHEN 1 = 1{+} THEN 1 ELSE 0 END FROM {chat_runs} WHERE "run_id" = {:run_id}::text AND "driver_epoch" = {:epoch}::bigint AND "status" IN (\'running\', \'interrupted\')',
                    ),
                },
                fence="driver_epoch",
            ),
            "find_active_run": Method(
                "select",
                "one",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_runs} WHERE `thread_id` = {:thread_id} AND `status` = 'running' ORDER BY `started_at` DESC, `run_id` LIMIT 1",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_runs} WHERE "thread_id" = {:thread_id}::text AND "status" = \'running\' ORDER BY "started_at" DESC, "run_id" COLLATE "C" LIMIT 1',
                        )
                    ),
                },
            ),
            "list_by_thread": Method(
                "select",
                "many",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_runs} WHERE `thread_id` = {:thread_id}{+} ORDER BY `started_at`, `run_id`",
                        ),
                        after=" AND `started_at` >= CAST({:$after.0} AS integer) AND (`started_at` > CAST({:$after.0} AS integer) OR `run_id` > {:$after.1})",
                        anchor="SELECT `started_at`, `run_id` FROM {chat_runs} WHERE `run_id` = {:$after.0} AND `thread_id` = {:thread_id}",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_runs} WHERE "thread_id" = {:thread_id}::text{+} ORDER BY "started_at", "run_id" COLLATE "C"',
                        ),
                        after=' AND "started_at" >= {:$after.0}::bigint AND ("started_at" > {:$after.0}::bigint OR "run_id" COLLATE "C" > {:$after.1}::text)',
                        anchor='SELECT "started_at", "run_id" FROM {chat_runs} WHERE "run_id" = {:$after.0}::text AND "thread_id" = {:thread_id}::text',
                    ),
                },
                anchor_columns=("started_at", "run_id"),
            ),
            "list_by_parent_run": Method(
                "select",
                "many",
                (Parameter("parent_run_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_runs} WHERE `parent_run_id` = {:parent_run_id}{+} ORDER BY `started_at`, `run_id`",
                        ),
                        after=" AND `started_at` >= CAST({:$after.0} AS integer) AND (`started_at` > CAST({:$after.0} AS integer) OR `run_id` > {:$after.1})",
                        anchor="SELECT `started_at`, `run_id` FROM {chat_runs} WHERE `run_id` = {:$after.0} AND `parent_run_id` = {:parent_run_id}",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_runs} WHERE "parent_run_id" = {:parent_run_id}::text{+} ORDER BY "started_at", "run_id" COLLATE "C"',
                        ),
                        after=' AND "started_at" >= {:$after.0}::bigint AND ("started_at" > {:$after.0}::bigint OR "run_id" COLLATE "C" > {:$after.1}::text)',
                        anchor='SELECT "started_at", "run_id" FROM {chat_runs} WHERE "run_id" = {:$after.0}::text AND "parent_run_id" = {:parent_run_id}::text',
                    ),
                },
                anchor_columns=("started_at", "run_id"),
            ),
            "list_reclaimable": Method(
                "select",
                "many",
                (Parameter("now", "integer"), Parameter("ttl_ms", "integer")),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_runs} WHERE `status` = 'running' AND `detached_since` <= (CAST({:now} AS integer) - CAST({:ttl_ms} AS integer)){+} ORDER BY `detached_since`, `run_id`",
                        ),
                        after=" AND `detached_since` >= CAST({:$after.0} AS integer) AND (`detached_since` > CAST({:$after.0} AS integer) OR `run_id` > {:$after.1})",
                        anchor="SELECT `detached_since`, `run_id` FROM {chat_runs} WHERE `run_id` = {:$after.0} AND `status` = 'running' AND `detached_since` <= (CAST({:now} AS integer) - CAST({:ttl_ms} AS integer))",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_runs} WHERE "status" = \'running\' AND "detached_since" <= ({:now}::bigint - {:ttl_ms}::bigint){+} ORDER BY "detached_since", "run_id" COLLATE "C"',
                        ),
                        after=' AND "detached_since" >= {:$after.0}::bigint AND ("detached_since" > {:$after.0}::bigint OR "run_id" COLLATE "C" > {:$after.1}::text)',
                        anchor='SELECT "detached_since", "run_id" FROM {chat_runs} WHERE "run_id" = {:$after.0}::text AND "status" = \'running\' AND "detached_since" <= ({:now}::bigint - {:ttl_ms}::bigint)',
                    ),
                },
                skips_invalid_rows=True,
                anchor_columns=("detached_since", "run_id"),
            ),
            "list_expired_leases": Method(
                "select",
                "many",
                (Parameter("now", "integer"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_runs} WHERE `status` = 'running' AND `lease_expires_at` <= CAST({:now} AS integer){+} ORDER BY `lease_expires_at`, `run_id`",
                        ),
                        after=" AND `lease_expires_at` >= CAST({:$after.0} AS integer) AND (`lease_expires_at` > CAST({:$after.0} AS integer) OR `run_id` > {:$after.1})",
                        anchor="SELECT `lease_expires_at`, `run_id` FROM {chat_runs} WHERE `run_id` = {:$after.0} AND `status` = 'running' AND `lease_expires_at` <= CAST({:now} AS integer)",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_runs} WHERE "status" = \'running\' AND "lease_expires_at" <= {:now}::bigint{+} ORDER BY "lease_expires_at", "run_id" COLLATE "C"',
                        ),
                        after=' AND "lease_expires_at" >= {:$after.0}::bigint AND ("lease_expires_at" > {:$after.0}::bigint OR "run_id" COLLATE "C" > {:$after.1}::text)',
                        anchor='SELECT "lease_expires_at", "run_id" FROM {chat_runs} WHERE "run_id" = {:$after.0}::text AND "status" = \'running\' AND "lease_expires_at" <= {:now}::bigint',
                    ),
                },
                skips_invalid_rows=True,
                anchor_columns=("lease_expires_at", "run_id"),
            ),
            "claim": Method(
                "update",
                "one",
                (
                    Parameter("run_id", "text"),
                    Parameter("owner", field="lease_owner"),
                    Parameter("now", "integer"),
                    Parameter("ttl_ms", "integer", minimum=1),
                ),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {chat_runs} SET `driver_epoch` = coalesce(`driver_epoch`, 0) + 1, `lease_owner` = {:owner}, `lease_expires_at` = CAST({:now} AS integer) + CAST({:ttl_ms} AS integer), `status` = 'running' WHERE `run_id` = {:run_id} AND `status` IN ('running', 'interrupted') AND (`lease_expires_at` IS NULL OR `lease_expires_at` <= CAST({:now} AS integer)) RETURNING {*}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_runs} SET "driver_epoch" = CAST(coalesce("driver_epoch", 0) AS bigint) + 1, "lease_owner" = {:owner}::text, "lease_expires_at" = {:now}::bigint + {:ttl_ms}::bigint, "status" = \'running\' WHERE "run_id" = {:run_id}::text AND "status" IN (\'running\', \'interrupted\') AND ("lease_expires_at" IS NULL OR "lease_expires_at" <= {:now}::bigint) RETURNING {*}',
                        )
                    ),
                },
                guarantees=("driver_epoch", "lease_owner", "lease_expires_at"),
                verifies=("driver_epoch", "lease_owner", "lease_expires_at", "status"),
            ),
            "renew_lease": Method(
                "update",
                "one",
                (
                    Parameter("run_id", "text"),
                    Parameter("epoch", "integer"),
                    Parameter("now", "integer"),
                    Parameter("ttl_ms", "integer", minimum=1),
                ),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {chat_runs} SET `lease_expires_at` = CAST({:now} AS integer) + CAST({:ttl_ms} AS integer) WHERE `run_id` = {:run_id} AND `driver_epoch` = CAST({:epoch} AS integer) AND `status` IN ('running', 'interrupted') RETURNING {*}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_runs} SET "lease_expires_at" = {:now}::bigint + {:ttl_ms}::bigint WHERE "run_id" = {:run_id}::text AND "driver_epoch" = {:epoch}::bigint AND "status" IN (\'running\', \'interrupted\') RETURNING {*}',
                        )
                    ),
                },
                guarantees=("driver_epoch", "lease_expires_at"),
                verifies=("lease_expires_at",),
            ),
            "request_cancel": Method(
                "update",
                "one",
                (Parameter("run_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {chat_runs} SET `cancel_requested` = 1 WHERE `run_id` = {:run_id} RETURNING {*}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_runs} SET "cancel_requested" = TRUE WHERE "run_id" = {:run_id}::text RETURNING {*}',
                        )
                    ),
                },
                verifies=("cancel_requested",),
            ),
            "prune": Method(
                "delete",
                "count",
                (Parameter("finished_before", "integer"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {chat_streams} WHERE (`run_id`) IN (SELECT `run_id` FROM {chat_runs} WHERE `status` IN ('completed', 'failed', 'aborted') AND `finished_at` < CAST({:finished_before} AS integer) AND (`lease_expires_at` IS NULL OR `lease_expires_at` <= CAST({:finished_before} AS integer)) AND coalesce((SELECT sub1.`status` FROM {chat_runs} AS sub1 WHERE sub1.`run_id` = {chat_runs}.`parent_run_id`), 'completed') IN ('completed', 'failed', 'aborted') LIMIT {:$limit})",
                            "DELETE FROM {chat_runs} WHERE (`run_id`) IN (SELECT `run_id` FROM {chat_runs} WHERE `status` IN ('completed', 'failed', 'aborted') AND `finished_at` < CAST({:finished_before} AS integer) AND (`lease_expires_at` IS NULL OR `lease_expires_at` <= CAST({:finished_before} AS integer)) AND coalesce((SELECT sub1.`status` FROM {chat_runs} AS sub1 WHERE sub1.`run_id` = {chat_runs}.`parent_run_id`), 'completed') IN ('completed', 'failed', 'aborted') LIMIT {:$limit})",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'WITH "selected keys" AS MATERIALIZED (SELECT "run_id" FROM {chat_runs} WHERE "status" IN (\'completed\', \'failed\', \'aborted\') AND "finished_at" < {:finished_before}::bigint AND ("lease_expires_at" IS NULL OR "lease_expires_at" <= {:finished_before}::bigint) AND coalesce((SELECT sub1."status" FROM {chat_runs} AS sub1 WHERE sub1."run_id" = {chat_runs}."parent_run_id"), \'completed\') IN (\'completed\', \'failed\', \'aborted\') LIMIT {:$limit} FOR UPDATE), "dependent 1" AS (DELETE FROM {chat_streams} WHERE "run_id" = ANY (ARRAY(TABLE "selected keys"))) DELETE FROM {chat_runs} WHERE "run_id" = ANY (ARRAY(TABLE "selected keys"))',
                        )
                    ),
                },
                in_batches=True,
            ),
            "_find_1": Method(
                "select",
                "many",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT `run_id`, `thread_id` FROM {chat_runs} WHERE `parent_run_id` IN (SELECT sub1.`run_id` FROM {chat_runs} AS sub1 WHERE sub1.`thread_id` = {:thread_id}) AND (`subagent_run_id` IS NOT NULL OR `thread_id` GLOB 'subagent:*') AND NOT (EXISTS (SELECT 1 FROM {chat_runs} AS sub2 WHERE sub2.`thread_id` = {chat_runs}.`thread_id` AND sub2.`parent_run_id` IS NULL)){+} ORDER BY `run_id`",
                        ),
                        after=" AND `run_id` > {:$after.0}",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT "run_id", "thread_id" FROM {chat_runs} WHERE "parent_run_id" IN (SELECT sub1."run_id" FROM {chat_runs} AS sub1 WHERE sub1."thread_id" = {:thread_id}::text) AND ("subagent_run_id" IS NOT NULL OR "thread_id" LIKE \'subagent:%\') AND NOT (EXISTS (SELECT 1 FROM {chat_runs} AS sub2 WHERE sub2."thread_id" = {chat_runs}."thread_id" AND sub2."parent_run_id" IS NULL)){+} ORDER BY "run_id" COLLATE "C"',
                        ),
                        after=' AND "run_id" COLLATE "C" > {:$after.0}::text',
                    ),
                },
                field="thread_id",
                anchor_columns=("run_id",),
            ),
            "_find_2": Method(
                "select",
                "many",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT `run_id`, `thread_id` FROM {chat_runs} WHERE `run_id` IN (SELECT (sub1.`parent_run_id` || ':') || sub1.`run_id` FROM {chat_runs} AS sub1 WHERE sub1.`parent_run_id` IN (SELECT sub2.`run_id` FROM {chat_runs} AS sub2 WHERE sub2.`thread_id` = {:thread_id})){+} ORDER BY `run_id`",
                        ),
                        after=" AND `run_id` > {:$after.0}",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT "run_id", "thread_id" FROM {chat_runs} WHERE "run_id" IN (SELECT (sub1."parent_run_id" || \':\') || sub1."run_id" FROM {chat_runs} AS sub1 WHERE sub1."parent_run_id" IN (SELECT sub2."run_id" FROM {chat_runs} AS sub2 WHERE sub2."thread_id" = {:thread_id}::text)){+} ORDER BY "run_id" COLLATE "C"',
                        ),
                        after=' AND "run_id" COLLATE "C" > {:$after.0}::text',
                    ),
                },
                field="thread_id",
                anchor_columns=("run_id",),
            ),
            "_write_1": Method(
                "update",
                "nothing",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {chat_runs} SET `started_at` = `started_at` WHERE `thread_id` = {:thread_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_runs} SET "started_at" = "started_at" WHERE "thread_id" = {:thread_id}::text',
                        )
                    ),
                },
            ),
            "_write_6": Method(
                "delete",
                "nothing",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {chat_streams} WHERE (`run_id`) IN (SELECT `run_id` FROM {chat_runs} WHERE `thread_id` = {:thread_id})",
                            "DELETE FROM {chat_runs} WHERE (`run_id`) IN (SELECT `run_id` FROM {chat_runs} WHERE `thread_id` = {:thread_id})",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'WITH "selected keys" AS MATERIALIZED (SELECT "run_id" FROM {chat_runs} WHERE "thread_id" = {:thread_id}::text FOR UPDATE), "dependent 1" AS (DELETE FROM {chat_streams} WHERE "run_id" = ANY (ARRAY(TABLE "selected keys"))) DELETE FROM {chat_runs} WHERE "run_id" = ANY (ARRAY(TABLE "selected keys"))',
                        )
                    ),
                },
            ),
        },
    ),
    "artifacts": Spec(
        model=models.ArtifactRecord,
        table="generation_artifacts",
        tables_used=("generation_artifacts", "chat_runs", "generation_runs"),
        fields=(
            StoredField(
                "artifactId",
                "artifact_id",
                (Column("artifact_id", "text", indexed=True),),
            ),
            StoredField("runId", "run_id", (Column("run_id", "text", indexed=True),)),
            StoredField(
                "threadId", "thread_id", (Column("thread_id", "text", indexed=True),)
            ),
            StoredField("blobKey", "blob_key", (Column("blob_key", "text"),)),
            StoredField("name", "name", (Column("name", "text"),)),
            StoredField("mimeType", "mime_type", (Column("mime_type", "text"),)),
            StoredField("size", "size", (Column("size", "integer"),)),
            StoredField("sourceUrl", "source_url", (Column("source_url", "text"),)),
            StoredField(
                "createdAt",
                "created_at",
                (Column("created_at", "integer", indexed=True),),
            ),
        ),
        key=("artifact_id",),
        columns={
            "sqlite": "`artifact_id`, `run_id`, `thread_id`, `blob_key`, `name`, `mime_type`, `size`, `source_url`, `created_at`",
            "postgresql": '"artifact_id", "run_id", "thread_id", "blob_key", "name", "mime_type", "size", "source_url", "created_at"',
        },
        assignments={"sqlite": {}, "postgresql": {}},
        methods={
            "get": Method(
                "select",
                "one",
                (Parameter("artifact_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {generation_artifacts} WHERE `artifact_id` = {:artifact_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {generation_artifacts} WHERE "artifact_id" = {:artifact_id}::text',
                        )
                    ),
                },
            ),
            "get_many": Method(
                "select",
                "many",
                (Parameter("keys", "json", holds_keys=True),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {generation_artifacts} WHERE (`artifact_id`) IN (SELECT value FROM json_each({:keys}))",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            "SELECT {*} FROM {generation_artifacts} WHERE \"artifact_id\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
                        )
                    ),
                },
            ),
            "list": Method(
                "select",
                "many",
                (Parameter("run_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {generation_artifacts} WHERE `run_id` = {:run_id}{+} ORDER BY `created_at`, `artifact_id`",
                        ),
                        after=" AND `created_at` >= CAST({:$after.0} AS integer) AND (`created_at` > CAST({:$after.0} AS integer) OR `artifact_id` > {:$after.1})",
                        anchor="SELECT `created_at`, `artifact_id` FROM {generation_artifacts} WHERE `artifact_id` = {:$after.0} AND `run_id` = {:run_id}",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {generation_artifacts} WHERE "run_id" = {:run_id}::text{+} ORDER BY "created_at", "artifact_id" COLLATE "C"',
                        ),
                        after=' AND "created_at" >= {:$after.0}::bigint AND ("created_at" > {:$after.0}::bigint OR "artifact_id" COLLATE "C" > {:$after.1}::text)',
                        anchor='SELECT "created_at", "artifact_id" FROM {generation_artifacts} WHERE "artifact_id" = {:$after.0}::text AND "run_id" = {:run_id}::text',
                    ),
                },
                anchor_columns=("created_at", "artifact_id"),
            ),
            "list_for_thread": Method(
                "select",
                "many",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {generation_artifacts} WHERE `thread_id` = {:thread_id}{+} ORDER BY `created_at`, `artifact_id`",
                        ),
                        after=" AND `created_at` >= CAST({:$after.0} AS integer) AND (`created_at` > CAST({:$after.0} AS integer) OR `artifact_id` > {:$after.1})",
                        anchor="SELECT `created_at`, `artifact_id` FROM {generation_artifacts} WHERE `artifact_id` = {:$after.0} AND `thread_id` = {:thread_id}",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {generation_artifacts} WHERE "thread_id" = {:thread_id}::text{+} ORDER BY "created_at", "artifact_id" COLLATE "C"',
                        ),
                        after=' AND "created_at" >= {:$after.0}::bigint AND ("created_at" > {:$after.0}::bigint OR "artifact_id" COLLATE "C" > {:$after.1}::text)',
                        anchor='SELECT "created_at", "artifact_id" FROM {generation_artifacts} WHERE "artifact_id" = {:$after.0}::text AND "thread_id" = {:thread_id}::text',
                    ),
                },
                anchor_columns=("created_at", "artifact_id"),
            ),
            "save": Method(
                "insert",
                "nothing",
                (
                    Parameter("artifact_id", field="artifact_id"),
                    Parameter("run_id", field="run_id"),
                    Parameter("thread_id", field="thread_id"),
                    Parameter("blob_key", field="blob_key", presence="optional"),
                    Parameter("name", field="name"),
                    Parameter("mime_type", field="mime_type"),
                    Parameter("size", field="size"),
                    Parameter("source_url", field="source_url", presence="optional"),
                    Parameter("created_at", field="created_at"),
                ),
                {
                    "sqlite": Sql(
                        (
                            "INSERT INTO {generation_artifacts} (`artifact_id`, `run_id`, `thread_id`, `blob_key`, `name`, `mime_type`, `size`, `source_url`, `created_at`) VALUES ({:artifact_id}, {:run_id}, {:thread_id}, {:blob_key}, {:name}, {:mime_type}, CAST({:size} AS integer), {:source_url}, CAST({:created_at} AS integer)) ON CONFLICT (`artifact_id`) DO UPDATE SET `run_id` = excluded.`run_id`, `thread_id` = excluded.`thread_id`, `blob_key` = excluded.`blob_key`, `name` = excluded.`name`, `mime_type` = excluded.`mime_type`, `size` = excluded.`size`, `source_url` = excluded.`source_url`, `created_at` = excluded.`created_at`",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'INSERT INTO {generation_artifacts} ("artifact_id", "run_id", "thread_id", "blob_key", "name", "mime_type", "size", "source_url", "created_at") VALUES ({:artifact_id}::text, {:run_id}::text, {:thread_id}::text, {:blob_key}::text, {:name}::text, {:mime_type}::text, {:size}::bigint, {:source_url}::text, {:created_at}::bigint) ON CONFLICT ("artifact_id") DO UPDATE SET "run_id" = excluded."run_id", "thread_id" = excluded."thread_id", "blob_key" = excluded."blob_key", "name" = excluded."name", "mime_type" = excluded."mime_type", "size" = excluded."size", "source_url" = excluded."source_url", "created_at" = excluded."created_at"',
                        )
                    ),
                },
            ),
            "delete": Method(
                "delete",
                "nothing",
                (Parameter("artifact_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {generation_artifacts} WHERE `artifact_id` = {:artifact_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {generation_artifacts} WHERE "artifact_id" = {:artifact_id}::text',
                        )
                    ),
                },
            ),
            "delete_for_run": Method(
                "delete",
                "nothing",
                (Parameter("run_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {generation_artifacts} WHERE (`artifact_id`) IN (SELECT `artifact_id` FROM {generation_artifacts} WHERE `run_id` = {:run_id} LIMIT {:$limit})",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'WITH "selected keys" AS MATERIALIZED (SELECT "artifact_id" FROM {generation_artifacts} WHERE "run_id" = {:run_id}::text LIMIT {:$limit} FOR UPDATE) DELETE FROM {generation_artifacts} WHERE "artifact_id" = ANY (ARRAY(TABLE "selected keys"))',
                        )
                    ),
                },
                in_batches=True,
            ),
            "_write_3": Method(
                "delete",
                "nothing",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {generation_artifacts} WHERE `run_id` IN (SELECT sub1.`run_id` FROM {chat_runs} AS sub1 WHERE sub1.`thread_id` = {:thread_id})",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {generation_artifacts} WHERE "run_id" IN (SELECT sub1."run_id" FROM {chat_runs} AS sub1 WHERE sub1."thread_id" = {:thread_id}::text)',
                        )
                    ),
                },
            ),
            "_write_4": Method(
                "delete",
                "nothing",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {generation_artifacts} WHERE `run_id` IN (SELECT sub1.`run_id` FROM {generation_runs} AS sub1 WHERE sub1.`thread_id` = {:thread_id})",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {generation_artifacts} WHERE "run_id" IN (SELECT sub1."run_id" FROM {generation_runs} AS sub1 WHERE sub1."thread_id" = {:thread_id}::text)',
                        )
                    ),
                },
            ),
            "_write_11": Method(
                "delete",
                "nothing",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {generation_artifacts} WHERE `thread_id` = {:thread_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {generation_artifacts} WHERE "thread_id" = {:thread_id}::text',
                        )
                    ),
                },
            ),
        },
    ),
    "generation_runs": Spec(
        model=models.GenerationRunRecord,
        table="generation_runs",
        tables_used=("generation_runs",),
        fields=(
            StoredField("runId", "run_id", (Column("run_id", "text", indexed=True),)),
            StoredField(
                "threadId", "thread_id", (Column("thread_id", "text", indexed=True),)
            ),
            StoredField("activity", "activity", (Column("activity", "text"),)),
            StoredField("provider", "provider", (Column("provider", "text"),)),
            StoredField("model", "model", (Column("model", "text"),)),
            StoredField("status", "status", (Column("status", "text"),)),
            StoredField(
                "startedAt",
                "started_at",
                (Column("started_at", "integer", indexed=True),),
            ),
            StoredField(
                "finishedAt", "finished_at", (Column("finished_at", "integer"),)
            ),
            StoredField(
                "error", "error", (Column("error_json", "json"),), holds_models=True
            ),
            StoredField(
                "result",
                "result",
                (Column("result_json", "json"),),
                holds_any_json=True,
            ),
            StoredField(
                "artifacts",
                "artifacts",
                (Column("artifacts_json", "json"),),
                holds_models=True,
            ),
            StoredField(
                "usage", "usage", (Column("usage_json", "json"),), holds_models=True
            ),
        ),
        key=("run_id",),
        columns={
            "sqlite": "`run_id`, `thread_id`, `activity`, `provider`, `model`, `status`, `started_at`, `finished_at`, `error_json`, `result_json`, `artifacts_json`, `usage_json`",
            "postgresql": '"run_id", "thread_id", "activity", "provider", "model", "status", "started_at", "finished_at", "error_json"::text, "result_json"::text, "artifacts_json"::text, "usage_json"::text',
        },
        assignments={
            "sqlite": {
                "status": "`status` = {:status}",
                "finished_at": "`finished_at` = CAST({:finished_at} AS integer)",
                "error": "`error_json` = {:error}",
                "result": "`result_json` = {:result}",
                "artifacts": "`artifacts_json` = {:artifacts}",
                "usage": "`usage_json` = {:usage}",
            },
            "postgresql": {
                "status": '"status" = {:status}::text',
                "finished_at": '"finished_at" = {:finished_at}::bigint',
                "error": '"error_json" = {:error}::text::json',
                "result": '"result_json" = {:result}::text::json',
                "artifacts": '"artifacts_json" = {:artifacts}::text::json',
                "usage": '"usage_json" = {:usage}::text::json',
            },
        },
        methods={
            "create_or_resume": Method(
                "insert",
                "one",
                (
                    Parameter("run_id", field="run_id"),
                    Parameter("thread_id", field="thread_id"),
                    Parameter("activity", field="activity"),
                    Parameter("provider", field="provider"),
                    Parameter("model", field="model"),
                    Parameter("started_at", field="started_at"),
                    Parameter(
                        "status",
                        field="status",
                        presence="defaulted",
                        default="running",
                    ),
                ),
                {
                    "sqlite": Sql(
                        (
                            "INSERT INTO {generation_runs} (`run_id`, `thread_id`, `activity`, `provider`, `model`, `started_at`, `status`) VALUES ({:run_id}, {:thread_id}, {:activity}, {:provider}, {:model}, CAST({:started_at} AS integer), {:status}) ON CONFLICT (`run_id`) DO NOTHING RETURNING {*}",
                        ),
                        existing="SELECT {*} FROM {generation_runs} WHERE `run_id` = {:run_id}",
                    ),
                    "postgresql": Sql(
                        (
                            'INSERT INTO {generation_runs} ("run_id", "thread_id", "activity", "provider", "model", "started_at", "status") VALUES ({:run_id}::text, {:thread_id}::text, {:activity}::text, {:provider}::text, {:model}::text, {:started_at}::bigint, {:status}::text) ON CONFLICT ("run_id") DO NOTHING RETURNING {*}',
                        ),
                        existing='SELECT {*} FROM {generation_runs} WHERE "run_id" = {:run_id}::text',
                    ),
                },
            ),
            "get": Method(
                "select",
                "one",
                (Parameter("run_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {generation_runs} WHERE `run_id` = {:run_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {generation_runs} WHERE "run_id" = {:run_id}::text',
                        )
                    ),
                },
            ),
            "get_many": Method(
                "select",
                "many",
                (Parameter("keys", "json", holds_keys=True),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {generation_runs} WHERE (`run_id`) IN (SELECT value FROM json_each({:keys}))",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            "SELECT {*} FROM {generation_runs} WHERE \"run_id\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
                        )
                    ),
                },
            ),
            "update": Method(
                "patch",
                "changed",
                (
                    Parameter("run_id", "text"),
                    Parameter("status", field="status", presence="patch"),
                    Parameter("finished_at", field="finished_at", presence="patch"),
                    Parameter("error", field="error", presence="patch"),
                    Parameter(
                        "result", field="result", presence="patch", takes_null=True
                    ),
                    Parameter("artifacts", field="artifacts", presence="patch"),
                    Parameter("usage", field="usage", presence="patch"),
                ),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {generation_runs} SET {=} WHERE `run_id` = {:run_id}{+}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {generation_runs} SET {=} WHERE "run_id" = {:run_id}::text{+}',
                        )
                    ),
                },
            ),
            "find_latest_for_thread": Method(
                "select",
                "one",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {generation_runs} WHERE `thread_id` = {:thread_id} ORDER BY `started_at` DESC, `run_id` LIMIT 1",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {generation_runs} WHERE "thread_id" = {:thread_id}::text ORDER BY "started_at" DESC, "run_id" COLLATE "C" LIMIT 1',
                        )
                    ),
                },
            ),
            "_write_10": Method(
                "delete",
                "nothing",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {generation_runs} WHERE `thread_id` = {:thread_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {generation_runs} WHERE "thread_id" = {:thread_id}::text',
                        )
                    ),
                },
            ),
        },
    ),
    "interrupts": Spec(
        model=models.InterruptRecord,
        table="chat_interrupts",
        tables_used=("chat_interrupts", "chat_runs"),
        fields=(
            StoredField(
                "interruptId",
                "interrupt_id",
                (Column("interrupt_id", "text", indexed=True),),
            ),
            StoredField("runId", "run_id", (Column("run_id", "text", indexed=True),)),
            StoredField(
                "threadId", "thread_id", (Column("thread_id", "text", indexed=True),)
            ),
            StoredField("status", "status", (Column("status", "text"),)),
            StoredField(
                "requestedAt",
                "requested_at",
                (Column("requested_at", "integer", indexed=True),),
            ),
            StoredField(
                "resolvedAt", "resolved_at", (Column("resolved_at", "integer"),)
            ),
            StoredField("payload", "payload", (Column("payload_json", "json"),)),
            StoredField(
                "response",
                "response",
                (Column("response_json", "json"),),
                holds_any_json=True,
            ),
        ),
        key=("interrupt_id",),
        columns={
            "sqlite": "`interrupt_id`, `run_id`, `thread_id`, `status`, `requested_at`, `resolved_at`, `payload_json`, `response_json`",
            "postgresql": '"interrupt_id", "run_id", "thread_id", "status", "requested_at", "resolved_at", "payload_json"::text, "response_json"::text',
        },
        assignments={"sqlite": {}, "postgresql": {}},
        methods={
            "get": Method(
                "select",
                "one",
                (Parameter("interrupt_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_interrupts} WHERE `interrupt_id` = {:interrupt_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_interrupts} WHERE "interrupt_id" = {:interrupt_id}::text',
                        )
                    ),
                },
            ),
            "get_many": Method(
                "select",
                "many",
                (Parameter("keys", "json", holds_keys=True),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_interrupts} WHERE (`interrupt_id`) IN (SELECT value FROM json_each({:keys}))",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            "SELECT {*} FROM {chat_interrupts} WHERE \"interrupt_id\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
                        )
                    ),
                },
            ),
            "list": Method(
                "select",
                "many",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_interrupts} WHERE `thread_id` = {:thread_id}{+} ORDER BY `requested_at`, `interrupt_id`",
                        ),
                        after=" AND `requested_at` >= CAST({:$after.0} AS integer) AND (`requested_at` > CAST({:$after.0} AS integer) OR `interrupt_id` > {:$after.1})",
                        anchor="SELECT `requested_at`, `interrupt_id` FROM {chat_interrupts} WHERE `interrupt_id` = {:$after.0}",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_interrupts} WHERE "thread_id" = {:thread_id}::text{+} ORDER BY "requested_at", "interrupt_id" COLLATE "C"',
                        ),
                        after=' AND "requested_at" >= {:$after.0}::bigint AND ("requested_at" > {:$after.0}::bigint OR "interrupt_id" COLLATE "C" > {:$after.1}::text)',
                        anchor='SELECT "requested_at", "interrupt_id" FROM {chat_interrupts} WHERE "interrupt_id" = {:$after.0}::text',
                    ),
                },
                anchor_columns=("requested_at", "interrupt_id"),
            ),
            "list_pending": Method(
                "select",
                "many",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_interrupts} WHERE `thread_id` = {:thread_id} AND `status` = 'pending'{+} ORDER BY `requested_at`, `interrupt_id`",
                        ),
                        after=" AND `requested_at` >= CAST({:$after.0} AS integer) AND (`requested_at` > CAST({:$after.0} AS integer) OR `interrupt_id` > {:$after.1})",
                        anchor="SELECT `requested_at`, `interrupt_id` FROM {chat_interrupts} WHERE `interrupt_id` = {:$after.0}",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_interrupts} WHERE "thread_id" = {:thread_id}::text AND "status" = \'pending\'{+} ORDER BY "requested_at", "interrupt_id" COLLATE "C"',
                        ),
                        after=' AND "requested_at" >= {:$after.0}::bigint AND ("requested_at" > {:$after.0}::bigint OR "interrupt_id" COLLATE "C" > {:$after.1}::text)',
                        anchor='SELECT "requested_at", "interrupt_id" FROM {chat_interrupts} WHERE "interrupt_id" = {:$after.0}::text',
                    ),
                },
                anchor_columns=("requested_at", "interrupt_id"),
            ),
            "list_by_run": Method(
                "select",
                "many",
                (Parameter("run_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_interrupts} WHERE `run_id` = {:run_id}{+} ORDER BY `requested_at`, `interrupt_id`",
                        ),
                        after=" AND `requested_at` >= CAST({:$after.0} AS integer) AND (`requested_at` > CAST({:$after.0} AS integer) OR `interrupt_id` > {:$after.1})",
                        anchor="SELECT `requested_at`, `interrupt_id` FROM {chat_interrupts} WHERE `interrupt_id` = {:$after.0}",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_interrupts} WHERE "run_id" = {:run_id}::text{+} ORDER BY "requested_at", "interrupt_id" COLLATE "C"',
                        ),
                        after=' AND "requested_at" >= {:$after.0}::bigint AND ("requested_at" > {:$after.0}::bigint OR "interrupt_id" COLLATE "C" > {:$after.1}::text)',
                        anchor='SELECT "requested_at", "interrupt_id" FROM {chat_interrupts} WHERE "interrupt_id" = {:$after.0}::text',
                    ),
                },
                anchor_columns=("requested_at", "interrupt_id"),
            ),
            "list_pending_by_run": Method(
                "select",
                "many",
                (Parameter("run_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_interrupts} WHERE `run_id` = {:run_id} AND `status` = 'pending'{+} ORDER BY `requested_at`, `interrupt_id`",
                        ),
                        after=" AND `requested_at` >= CAST({:$after.0} AS integer) AND (`requested_at` > CAST({:$after.0} AS integer) OR `interrupt_id` > {:$after.1})",
                        anchor="SELECT `requested_at`, `interrupt_id` FROM {chat_interrupts} WHERE `interrupt_id` = {:$after.0}",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_interrupts} WHERE "run_id" = {:run_id}::text AND "status" = \'pending\'{+} ORDER BY "requested_at", "interrupt_id" COLLATE "C"',
                        ),
                        after=' AND "requested_at" >= {:$after.0}::bigint AND ("requested_at" > {:$after.0}::bigint OR "interrupt_id" COLLATE "C" > {:$after.1}::text)',
                        anchor='SELECT "requested_at", "interrupt_id" FROM {chat_interrupts} WHERE "interrupt_id" = {:$after.0}::text',
                    ),
                },
                anchor_columns=("requested_at", "interrupt_id"),
            ),
            "resolve": Method(
                "update",
                "nothing",
                (
                    Parameter("interrupt_id", "text"),
                    Parameter(
                        "response",
                        field="response",
                        presence="optional",
                        takes_null=True,
                    ),
                ),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {chat_interrupts} SET `status` = 'resolved', `resolved_at` = CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer), `response_json` = {:response} WHERE `interrupt_id` = {:interrupt_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_interrupts} SET "status" = \'resolved\', "resolved_at" = floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint, "response_json" = {:response}::text::json WHERE "interrupt_id" = {:interrupt_id}::text',
                        )
                    ),
                },
            ),
            "cancel": Method(
                "update",
                "nothing",
                (Parameter("interrupt_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {chat_interrupts} SET `status` = 'cancelled', `resolved_at` = CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer) WHERE `interrupt_id` = {:interrupt_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_interrupts} SET "status" = \'cancelled\', "resolved_at" = floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint WHERE "interrupt_id" = {:interrupt_id}::text',
                        )
                    ),
                },
            ),
            "resolve_pending": Method(
                "update",
                "changed",
                (
                    Parameter("interrupt_id", "text"),
                    Parameter(
                        "response",
                        field="response",
                        presence="optional",
                        takes_null=True,
                    ),
                ),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {chat_interrupts} SET `status` = 'resolved', `resolved_at` = CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer), `response_json` = {:response} WHERE `interrupt_id` = {:interrupt_id} AND `status` = 'pending'",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_interrupts} SET "status" = \'resolved\', "resolved_at" = floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint, "response_json" = {:response}::text::json WHERE "interrupt_id" = {:interrupt_id}::text AND "status" = \'pending\'',
                        )
                    ),
                },
            ),
            "cancel_pending": Method(
                "update",
                "changed",
                (Parameter("interrupt_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {chat_interrupts} SET `status` = 'cancelled', `resolved_at` = CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer) WHERE `interrupt_id` = {:interrupt_id} AND `status` = 'pending'",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_interrupts} SET "status" = \'cancelled\', "resolved_at" = floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint WHERE "interrupt_id" = {:interrupt_id}::text AND "status" = \'pending\'',
                        )
                    ),
                },
            ),
            "create": Method(
                "insert",
                "nothing",
                (
                    Parameter("interrupt_id", field="interrupt_id"),
                    Parameter("run_id", field="run_id"),
                    Parameter("thread_id", field="thread_id"),
                    Parameter("requested_at", field="requested_at"),
                    Parameter("payload", field="payload"),
                    Parameter(
                        "response",
                        field="response",
                        presence="optional",
                        takes_null=True,
                    ),
                ),
                {
                    "sqlite": Sql(
                        (
                            "INSERT INTO {chat_interrupts} (`interrupt_id`, `run_id`, `thread_id`, `requested_at`, `payload_json`, `response_json`, `status`) VALUES ({:interrupt_id}, {:run_id}, {:thread_id}, CAST({:requested_at} AS integer), {:payload}, {:response}, 'pending') ON CONFLICT (`interrupt_id`) DO NOTHING",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'INSERT INTO {chat_interrupts} ("interrupt_id", "run_id", "thread_id", "requested_at", "payload_json", "response_json", "status") VALUES ({:interrupt_id}::text, {:run_id}::text, {:thread_id}::text, {:requested_at}::bigint, {:payload}::text::json, {:response}::text::json, \'pending\') ON CONFLICT ("interrupt_id") DO NOTHING',
                        )
                    ),
                },
            ),
            "_write_2": Method(
                "delete",
                "nothing",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {chat_interrupts} WHERE `run_id` IN (SELECT sub1.`run_id` FROM {chat_runs} AS sub1 WHERE sub1.`thread_id` = {:thread_id})",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {chat_interrupts} WHERE "run_id" IN (SELECT sub1."run_id" FROM {chat_runs} AS sub1 WHERE sub1."thread_id" = {:thread_id}::text)',
                        )
                    ),
                },
            ),
            "_write_9": Method(
                "delete",
                "nothing",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {chat_interrupts} WHERE `thread_id` = {:thread_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {chat_interrupts} WHERE "thread_id" = {:thread_id}::text',
                        )
                    ),
                },
            ),
        },
    ),
    "locks": Spec(
        model=models.LockRecord,
        table="chat_locks",
        tables_used=("chat_locks",),
        fields=(
            StoredField("key", "key", (Column("key", "text", indexed=True),)),
            StoredField("owner", "owner", (Column("owner", "text"),)),
            StoredField("expiresAt", "expires_at", (Column("expires_at", "integer"),)),
        ),
        key=("key",),
        columns={
            "sqlite": "`key`, `owner`, `expires_at`",
            "postgresql": '"key", "owner", "expires_at"',
        },
        assignments={"sqlite": {}, "postgresql": {}},
        methods={
            "get": Method(
                "select",
                "one",
                (Parameter("key", "text"),),
                {
                    "sqlite": Sql(
                        ("SELECT {*} FROM {chat_locks} WHERE `key` = {:key}",)
                    ),
                    "postgresql": Sql(
                        ('SELECT {*} FROM {chat_locks} WHERE "key" = {:key}::text',)
                    ),
                },
            ),
            "get_many": Method(
                "select",
                "many",
                (Parameter("keys", "json", holds_keys=True),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_locks} WHERE (`key`) IN (SELECT value FROM json_each({:keys}))",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            "SELECT {*} FROM {chat_locks} WHERE \"key\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
                        )
                    ),
                },
            ),
            "renew": Method(
                "update",
                "changed",
                (
                    Parameter("key", "text"),
                    Parameter("owner", "text"),
                    Parameter("ttl_ms", "integer", minimum=1),
                ),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {chat_locks} SET `expires_at` = CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer) + CAST({:ttl_ms} AS integer) WHERE `key` = {:key} AND `owner` = {:owner} AND `expires_at` > CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer)",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_locks} SET "expires_at" = floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint + {:ttl_ms}::bigint WHERE "key" = {:key}::text AND "owner" = {:owner}::text AND "expires_at" > floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint',
                        )
                    ),
                },
            ),
            "acquire": Method(
                "insert",
                "changed",
                (
                    Parameter("key", field="key"),
                    Parameter("owner", field="owner"),
                    Parameter("ttl_ms", "integer", minimum=1),
                ),
                {
                    "sqlite": Sql(
                        (
                            "INSERT INTO {chat_locks} (`key`, `owner`, `expires_at`) VALUES ({:key}, {:owner}, CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer) + CAST({:ttl_ms} AS integer)) ON CONFLICT (`key`) DO UPDATE SET `owner` = excluded.`owner`, `expires_at` = excluded.`expires_at` WHERE ({chat_locks}.`expires_at` <= CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer) OR {chat_locks}.`owner` = {:owner})",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'INSERT INTO {chat_locks} ("key", "owner", "expires_at") VALUES ({:key}::text, {:owner}::text, floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint + {:ttl_ms}::bigint) ON CONFLICT ("key") DO UPDATE SET "owner" = excluded."owner", "expires_at" = excluded."expires_at" WHERE ({chat_locks}."expires_at" <= floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint OR {chat_locks}."owner" = {:owner}::text)',
                        )
                    ),
                },
            ),
            "release": Method(
                "delete",
                "changed",
                (Parameter("key", "text"), Parameter("owner", "text")),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {chat_locks} WHERE `key` = {:key} AND `owner` = {:owner}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {chat_locks} WHERE "key" = {:key}::text AND "owner" = {:owner}::text',
                        )
                    ),
                },
            ),
        },
    ),
    "metadata": Spec(
        model=models.MetadataRecord,
        table="chat_metadata",
        tables_used=("chat_metadata",),
        fields=(
            StoredField(
                "namespace", "namespace", (Column("namespace", "text", indexed=True),)
            ),
            StoredField("key", "key", (Column("key", "text", indexed=True),)),
            StoredField(
                "value", "value", (Column("value_json", "json"),), holds_any_json=True
            ),
            StoredField("writeId", "write_id", (Column("write_id", "text"),)),
        ),
        key=("namespace", "key"),
        columns={
            "sqlite": "`namespace`, `key`, `value_json`, `write_id`",
            "postgresql": '"namespace", "key", "value_json"::text, "write_id"',
        },
        assignments={"sqlite": {}, "postgresql": {}},
        methods={
            "get": Method(
                "select",
                "one",
                (Parameter("namespace", "text"), Parameter("key", "text")),
                {
                    "sqlite": Sql(
                        (
                            "SELECT `namespace`, `key`, `value_json` FROM {chat_metadata} WHERE `namespace` = {:namespace} AND `key` = {:key}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT "namespace", "key", "value_json"::text FROM {chat_metadata} WHERE "namespace" = {:namespace}::text AND "key" = {:key}::text',
                        )
                    ),
                },
                field="value",
            ),
            "get_many": Method(
                "select",
                "many",
                (Parameter("keys", "json", holds_keys=True),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_metadata} WHERE (`namespace`, `key`) IN (SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each({:keys}))",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            "SELECT {*} FROM {chat_metadata} WHERE (\"namespace\", \"key\") IN (SELECT (value #>> '{{0}}')::text, (value #>> '{{1}}')::text FROM json_array_elements({:keys}::text::json))",
                        )
                    ),
                },
            ),
            "replace_write": Method(
                "update",
                "one",
                (
                    Parameter("namespace", "text"),
                    Parameter("key", "text"),
                    Parameter("value", field="value", takes_null=True),
                    Parameter("write_id", "text"),
                ),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {chat_metadata} SET `value_json` = {:value}, `write_id` = lower(hex(randomblob(16))) WHERE `namespace` = {:namespace} AND `key` = {:key} AND `write_id` = {:write_id} RETURNING {*}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_metadata} SET "value_json" = {:value}::text::json, "write_id" = replace(gen_random_uuid()::text, \'-\', \'\') WHERE "namespace" = {:namespace}::text AND "key" = {:key}::text AND "write_id" = {:write_id}::text RETURNING {*}',
                        )
                    ),
                },
                guarantees=("write_id",),
                verifies=("value_json", "write_id"),
            ),
            "ensure_write_id": Method(
                "update",
                "one",
                (Parameter("namespace", "text"), Parameter("key", "text")),
                {
                    "sqlite": Sql(
                        (
                            "UPDATE {chat_metadata} SET `write_id` = coalesce(`write_id`, lower(hex(randomblob(16)))) WHERE `namespace` = {:namespace} AND `key` = {:key} RETURNING {*}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'UPDATE {chat_metadata} SET "write_id" = coalesce("write_id", replace(gen_random_uuid()::text, \'-\', \'\')) WHERE "namespace" = {:namespace}::text AND "key" = {:key}::text RETURNING {*}',
                        )
                    ),
                },
                guarantees=("write_id",),
                verifies=("write_id",),
            ),
            "set": Method(
                "insert",
                "nothing",
                (
                    Parameter("namespace", field="namespace"),
                    Parameter("key", field="key"),
                    Parameter("value", field="value", takes_null=True),
                ),
                {
                    "sqlite": Sql(
                        (
                            "INSERT INTO {chat_metadata} (`namespace`, `key`, `value_json`, `write_id`) VALUES ({:namespace}, {:key}, {:value}, lower(hex(randomblob(16)))) ON CONFLICT (`namespace`, `key`) DO UPDATE SET `value_json` = excluded.`value_json`, `write_id` = excluded.`write_id`",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'INSERT INTO {chat_metadata} ("namespace", "key", "value_json", "write_id") VALUES ({:namespace}::text, {:key}::text, {:value}::text::json, replace(gen_random_uuid()::text, \'-\', \'\')) ON CONFLICT ("namespace", "key") DO UPDATE SET "value_json" = excluded."value_json", "write_id" = excluded."write_id"',
                        )
                    ),
                },
            ),
            "set_if_absent": Method(
                "insert",
                "one",
                (
                    Parameter("namespace", field="namespace"),
                    Parameter("key", field="key"),
                    Parameter("value", field="value", takes_null=True),
                ),
                {
                    "sqlite": Sql(
                        (
                            "INSERT INTO {chat_metadata} (`namespace`, `key`, `value_json`, `write_id`) VALUES ({:namespace}, {:key}, {:value}, lower(hex(randomblob(16)))) ON CONFLICT (`namespace`, `key`) DO NOTHING RETURNING {*}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'INSERT INTO {chat_metadata} ("namespace", "key", "value_json", "write_id") VALUES ({:namespace}::text, {:key}::text, {:value}::text::json, replace(gen_random_uuid()::text, \'-\', \'\')) ON CONFLICT ("namespace", "key") DO NOTHING RETURNING {*}',
                        )
                    ),
                },
            ),
            "delete": Method(
                "delete",
                "nothing",
                (Parameter("namespace", "text"), Parameter("key", "text")),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {chat_metadata} WHERE `namespace` = {:namespace} AND `key` = {:key}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {chat_metadata} WHERE "namespace" = {:namespace}::text AND "key" = {:key}::text',
                        )
                    ),
                },
            ),
        },
    ),
    "streams": Spec(
        model=models.StreamBatch,
        table="chat_streams",
        tables_used=("chat_streams", "chat_runs", "generation_runs"),
        fields=(
            StoredField("runId", "run_id", (Column("run_id", "text", indexed=True),)),
            StoredField("batch", "batch", (Column("batch", "integer", indexed=True),)),
            StoredField("chunks", "chunks", (Column("chunks", "text"),)),
            StoredField("closed", "closed", (Column("closed", "boolean"),)),
            StoredField(
                "appendedAt", "appended_at", (Column("appended_at", "integer"),)
            ),
        ),
        key=("run_id", "batch"),
        columns={
            "sqlite": "`run_id`, `batch`, `chunks`, `closed`, `appended_at`",
            "postgresql": '"run_id", "batch", "chunks", "closed", "appended_at"',
        },
        assignments={"sqlite": {}, "postgresql": {}},
        methods={
            "get": Method(
                "select",
                "one",
                (Parameter("run_id", "text"), Parameter("batch", "integer")),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_streams} WHERE `run_id` = {:run_id} AND `batch` = CAST({:batch} AS integer)",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_streams} WHERE "run_id" = {:run_id}::text AND "batch" = {:batch}::bigint',
                        )
                    ),
                },
            ),
            "get_many": Method(
                "select",
                "many",
                (Parameter("keys", "json", holds_keys=True),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_streams} WHERE (`run_id`, `batch`) IN (SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each({:keys}))",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            "SELECT {*} FROM {chat_streams} WHERE (\"run_id\", \"batch\") IN (SELECT (value #>> '{{0}}')::text, (value #>> '{{1}}')::bigint FROM json_array_elements({:keys}::text::json))",
                        )
                    ),
                },
            ),
            "last_batch": Method(
                "select",
                "one",
                (
                    Parameter("run_id", "text"),
                    Parameter("epoch", "integer", presence="optional"),
                ),
                {
                    "sqlite": Sql(
                        (
                            "SELECT `run_id`, `batch`, `batch` FROM {chat_streams} WHERE `run_id` = {:run_id} AND (CAST({:epoch} AS integer) IS NULL OR CAST({:epoch} AS integer) = (SELECT sub1.`driver_epoch` FROM {chat_runs} AS sub1 WHERE sub1.`run_id` = {:run_id} AND sub1.`status` IN ('running', 'interrupted'))) ORDER BY `batch` DESC LIMIT 1",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT "run_id", "batch", "batch" FROM {chat_streams} WHERE "run_id" = {:run_id}::text AND ({:epoch}::bigint IS NULL OR {:epoch}::bigint = (SELECT sub1."driver_epoch" FROM {chat_runs} AS sub1 WHERE sub1."run_id" = {:run_id}::text AND sub1."status" IN (\'running\', \'interrupted\'))) ORDER BY "batch" DESC LIMIT 1',
                        )
                    ),
                },
                field="batch",
            ),
            "list_batches": Method(
                "select",
                "many",
                (Parameter("run_id", "text"), Parameter("first", "integer")),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_streams} WHERE `run_id` = {:run_id} AND `batch` >= CAST({:first} AS integer){+} ORDER BY `batch`",
                        ),
                        after=" AND `batch` > CAST({:$after.0} AS integer)",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_streams} WHERE "run_id" = {:run_id}::text AND "batch" >= {:first}::bigint{+} ORDER BY "batch"',
                        ),
                        after=' AND "batch" > {:$after.0}::bigint',
                    ),
                },
                anchor_columns=("batch",),
            ),
            "try_append": Method(
                "insert",
                "one",
                (
                    Parameter("run_id", field="run_id"),
                    Parameter("chunks", field="chunks"),
                    Parameter("close", "boolean"),
                    Parameter("epoch", "integer", presence="optional"),
                ),
                {
                    "sqlite": Sql(
                        (
                            "INSERT INTO {chat_streams} (`run_id`, `chunks`, `batch`, `closed`, `appended_at`) SELECT {:run_id}, {:chunks}, coalesce((SELECT sub1.`batch` FROM {chat_streams} AS sub1 WHERE sub1.`run_id` = {:run_id} ORDER BY sub1.`batch` DESC LIMIT 1), 0) + 1, {:close} OR (CAST({:epoch} AS integer) IS NULL AND coalesce((SELECT sub2.`closed` FROM {chat_streams} AS sub2 WHERE sub2.`run_id` = {:run_id} ORDER BY sub2.`batch` DESC LIMIT 1), 0)), CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer) WHERE (CAST({:epoch} AS integer) IS NULL OR CAST({:epoch} AS integer) = (SELECT sub3.`driver_epoch` FROM {chat_runs} AS sub3 WHERE sub3.`run_id` = {:run_id} AND sub3.`status` IN ('running', 'interrupted'))) ON CONFLICT (`run_id`, `batch`) DO NOTHING RETURNING `run_id`, `batch`, `batch`",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'INSERT INTO {chat_streams} ("run_id", "chunks", "batch", "closed", "appended_at") SELECT {:run_id}::text, {:chunks}::text, CAST(coalesce((SELECT sub1."batch" FROM {chat_streams} AS sub1 WHERE sub1."run_id" = {:run_id}::text ORDER BY sub1."batch" DESC LIMIT 1), 0) AS bigint) + 1, {:close}::boolean OR ({:epoch}::bigint IS NULL AND coalesce((SELECT sub2."closed" FROM {chat_streams} AS sub2 WHERE sub2."run_id" = {:run_id}::text ORDER BY sub2."batch" DESC LIMIT 1), FALSE)), floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint WHERE ({:epoch}::bigint IS NULL OR {:epoch}::bigint = (SELECT sub3."driver_epoch" FROM {chat_runs} AS sub3 WHERE sub3."run_id" = {:run_id}::text AND sub3."status" IN (\'running\', \'interrupted\') FOR SHARE)) ON CONFLICT ("run_id", "batch") DO NOTHING RETURNING "run_id", "batch", "batch"',
                        )
                    ),
                },
                field="batch",
            ),
            "prune_orphans": Method(
                "delete",
                "count",
                (Parameter("appended_before", "integer"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {chat_streams} WHERE NOT (EXISTS (SELECT 1 FROM {chat_runs} AS sub1 WHERE sub1.`run_id` = {chat_streams}.`run_id`)) AND (SELECT sub2.`appended_at` FROM {chat_streams} AS sub2 WHERE sub2.`run_id` = {chat_streams}.`run_id` ORDER BY sub2.`batch` DESC LIMIT 1) < CAST({:appended_before} AS integer)",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {chat_streams} WHERE NOT (EXISTS (SELECT 1 FROM {chat_runs} AS sub1 WHERE sub1."run_id" = {chat_streams}."run_id")) AND (SELECT sub2."appended_at" FROM {chat_streams} AS sub2 WHERE sub2."run_id" = {chat_streams}."run_id" ORDER BY sub2."batch" DESC LIMIT 1) < {:appended_before}::bigint',
                        )
                    ),
                },
            ),
            "_write_5": Method(
                "delete",
                "nothing",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {chat_streams} WHERE `run_id` IN (SELECT sub1.`run_id` FROM {generation_runs} AS sub1 WHERE sub1.`thread_id` = {:thread_id})",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {chat_streams} WHERE "run_id" IN (SELECT sub1."run_id" FROM {generation_runs} AS sub1 WHERE sub1."thread_id" = {:thread_id}::text)',
                        )
                    ),
                },
            ),
        },
    ),
    "activities": Spec(
        model=models.ThreadActivities,
        table="chat_activities",
        tables_used=("chat_activities",),
        fields=(
            StoredField(
                "threadId", "thread_id", (Column("thread_id", "text", indexed=True),)
            ),
            StoredField(
                "activities",
                "activities",
                (Column("activities_json", "json"),),
                holds_models=True,
            ),
            StoredField("updatedAt", "updated_at", (Column("updated_at", "integer"),)),
        ),
        key=("thread_id",),
        columns={
            "sqlite": "`thread_id`, `activities_json`, `updated_at`",
            "postgresql": '"thread_id", "activities_json"::text, "updated_at"',
        },
        assignments={"sqlite": {}, "postgresql": {}},
        methods={
            "get": Method(
                "select",
                "one",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_activities} WHERE `thread_id` = {:thread_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_activities} WHERE "thread_id" = {:thread_id}::text',
                        )
                    ),
                },
            ),
            "get_many": Method(
                "select",
                "many",
                (Parameter("keys", "json", holds_keys=True),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_activities} WHERE (`thread_id`) IN (SELECT value FROM json_each({:keys}))",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            "SELECT {*} FROM {chat_activities} WHERE \"thread_id\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
                        )
                    ),
                },
            ),
            "load_activities": Method(
                "select",
                "one",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT `thread_id`, `activities_json` FROM {chat_activities} WHERE `thread_id` = {:thread_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT "thread_id", "activities_json"::text FROM {chat_activities} WHERE "thread_id" = {:thread_id}::text',
                        )
                    ),
                },
                field="activities",
                default=[],
            ),
            "save_activities": Method(
                "insert",
                "nothing",
                (
                    Parameter("thread_id", field="thread_id"),
                    Parameter("activities", field="activities"),
                ),
                {
                    "sqlite": Sql(
                        (
                            "INSERT INTO {chat_activities} (`thread_id`, `activities_json`, `updated_at`) VALUES ({:thread_id}, {:activities}, CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer)) ON CONFLICT (`thread_id`) DO UPDATE SET `activities_json` = excluded.`activities_json`, `updated_at` = excluded.`updated_at`",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'INSERT INTO {chat_activities} ("thread_id", "activities_json", "updated_at") VALUES ({:thread_id}::text, {:activities}::text::json, floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint) ON CONFLICT ("thread_id") DO UPDATE SET "activities_json" = excluded."activities_json", "updated_at" = excluded."updated_at"',
                        )
                    ),
                },
            ),
            "_write_8": Method(
                "delete",
                "nothing",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "DELETE FROM {chat_activities} WHERE `thread_id` = {:thread_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {chat_activities} WHERE "thread_id" = {:thread_id}::text',
                        )
                    ),
                },
            ),
        },
    ),
    "messages": Spec(
        model=models.ThreadRecord,
        table="chat_threads",
        tables_used=("chat_threads",),
        fields=(
            StoredField(
                "threadId", "thread_id", (Column("thread_id", "text", indexed=True),)
            ),
            StoredField(
                "messages",
                "messages",
                (Column("messages_json", "json"),),
                holds_models=True,
                max_bytes=268435456,
            ),
            StoredField("updatedAt", "updated_at", (Column("updated_at", "integer"),)),
        ),
        key=("thread_id",),
        columns={
            "sqlite": "`thread_id`, `messages_json`, `updated_at`",
            "postgresql": '"thread_id", "messages_json"::text, "updated_at"',
        },
        assignments={"sqlite": {}, "postgresql": {}},
        methods={
            "get": Method(
                "select",
                "one",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_threads} WHERE `thread_id` = {:thread_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT {*} FROM {chat_threads} WHERE "thread_id" = {:thread_id}::text',
                        )
                    ),
                },
            ),
            "get_many": Method(
                "select",
                "many",
                (Parameter("keys", "json", holds_keys=True),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT {*} FROM {chat_threads} WHERE (`thread_id`) IN (SELECT value FROM json_each({:keys}))",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            "SELECT {*} FROM {chat_threads} WHERE \"thread_id\" = ANY (ARRAY(SELECT (value #>> '{{}}')::text FROM json_array_elements({:keys}::text::json)))",
                        )
                    ),
                },
            ),
            "load_thread": Method(
                "select",
                "one",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        (
                            "SELECT `thread_id`, `messages_json` FROM {chat_threads} WHERE `thread_id` = {:thread_id}",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT "thread_id", "messages_json"::text FROM {chat_threads} WHERE "thread_id" = {:thread_id}::text',
                        )
                    ),
                },
                field="messages",
                default=[],
            ),
            "save_thread": Method(
                "insert",
                "nothing",
                (
                    Parameter("thread_id", field="thread_id"),
                    Parameter("messages", field="messages"),
                ),
                {
                    "sqlite": Sql(
                        (
                            "INSERT INTO {chat_threads} (`thread_id`, `messages_json`, `updated_at`) VALUES ({:thread_id}, {:messages}, CAST(round((julianday('now') - 2440587.5) * 86400000) AS integer)) ON CONFLICT (`thread_id`) DO UPDATE SET `messages_json` = excluded.`messages_json`, `updated_at` = excluded.`updated_at`",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'INSERT INTO {chat_threads} ("thread_id", "messages_json", "updated_at") VALUES ({:thread_id}::text, {:messages}::text::json, floor(extract(epoch FROM statement_timestamp()) * 1000)::bigint) ON CONFLICT ("thread_id") DO UPDATE SET "messages_json" = excluded."messages_json", "updated_at" = excluded."updated_at"',
                        )
                    ),
                },
            ),
            "_write_7": Method(
                "delete",
                "nothing",
                (Parameter("thread_id", "text"),),
                {
                    "sqlite": Sql(
                        ("DELETE FROM {chat_threads} WHERE `thread_id` = {:thread_id}",)
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {chat_threads} WHERE "thread_id" = {:thread_id}::text',
                        )
                    ),
                },
            ),
        },
    ),
}
