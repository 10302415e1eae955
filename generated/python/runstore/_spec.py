# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""The columns and statements of each store."""

from __future__ import annotations

from typing import Any

from . import models
from ._runtime.spec import Column, Method, Parameter, Spec, Sql, StoredField

SPECS: dict[str, Spec[Any]] = {
    "runs": Spec(
        model=models.RunRecord,
        table="chat_runs",
        tables_used=("chat_runs",),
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
                            "DELETE FROM {chat_runs} WHERE (`run_id`) IN (SELECT `run_id` FROM {chat_runs} WHERE `status` IN ('completed', 'failed', 'aborted') AND `finished_at` < CAST({:finished_before} AS integer) AND (`lease_expires_at` IS NULL OR `lease_expires_at` <= CAST({:finished_before} AS integer)) AND coalesce((SELECT sub1.`status` FROM {chat_runs} AS sub1 WHERE sub1.`run_id` = {chat_runs}.`parent_run_id`), 'completed') IN ('completed', 'failed', 'aborted') LIMIT {:$limit})",
                        )
                    ),
                    "postgresql": Sql(
                        (
                            'WITH "selected keys" AS MATERIALIZED (SELECT "run_id" FROM {chat_runs} WHERE "status" IN (\'completed\', \'failed\', \'aborted\') AND "finished_at" < {:finished_before}::bigint AND ("lease_expires_at" IS NULL OR "lease_expires_at" <= {:finished_before}::bigint) AND coalesce((SELECT sub1."status" FROM {chat_runs} AS sub1 WHERE sub1."run_id" = {chat_runs}."parent_run_id"), \'completed\') IN (\'completed\', \'failed\', \'aborted\') LIMIT {:$limit} FOR UPDATE) DELETE FROM {chat_runs} WHERE "run_id" = ANY (ARRAY(TABLE "selected keys"))',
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
                            "SELECT `run_id`, `thread_id` FROM {chat_runs} WHERE `parent_run_id` IN (SELECT sub1.`run_id` FROM {chat_runs} AS sub1 WHERE sub1.`thread_id` = {:thread_id}) AND NOT (EXISTS (SELECT 1 FROM {chat_runs} AS sub2 WHERE sub2.`thread_id` = {chat_runs}.`thread_id` AND sub2.`parent_run_id` IS NULL)){+} ORDER BY `run_id`",
                        ),
                        after=" AND `run_id` > {:$after.0}",
                    ),
                    "postgresql": Sql(
                        (
                            'SELECT "run_id", "thread_id" FROM {chat_runs} WHERE "parent_run_id" IN (SELECT sub1."run_id" FROM {chat_runs} AS sub1 WHERE sub1."thread_id" = {:thread_id}::text) AND NOT (EXISTS (SELECT 1 FROM {chat_runs} AS sub2 WHERE sub2."thread_id" = {chat_runs}."thread_id" AND sub2."parent_run_id" IS NULL)){+} ORDER BY "run_id" COLLATE "C"',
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
                        ("DELETE FROM {chat_runs} WHERE `thread_id` = {:thread_id}",)
                    ),
                    "postgresql": Sql(
                        (
                            'DELETE FROM {chat_runs} WHERE "thread_id" = {:thread_id}::text',
                        )
                    ),
                },
            ),
        },
    )
}
