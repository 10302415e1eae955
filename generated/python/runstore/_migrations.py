# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""Each migration's statements, and the table that they lead to."""

from __future__ import annotations

from ._runtime.migrate.history import Column, Migration, Migrations, Step

MIGRATIONS = Migrations(
    sqlite=(
        Migration(
            name="0001_initial",
            checksum="54e0d33311dbe892",
            steps=(
                Step(
                    'CREATE TABLE IF NOT EXISTS "{table}" (\n  "run_id" text NOT NULL PRIMARY KEY,\n  "thread_id" text NOT NULL,\n  "parent_run_id" text,\n  "subagent_run_id" text,\n  "name" text,\n  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')),\n  "started_at" integer NOT NULL CONSTRAINT "started_at_check" CHECK ("started_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "finished_at" integer CONSTRAINT "finished_at_check" CHECK ("finished_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "error" text,\n  "error_code" text,\n  "usage_json" text,\n  "sandbox_key" text,\n  "detached_since" integer CONSTRAINT "detached_since_check" CHECK ("detached_since" BETWEEN -9007199254740991 AND 9007199254740991),\n  "cancel_requested" integer CONSTRAINT "cancel_requested_check" CHECK ("cancel_requested" IN (0, 1)),\n  "driver_epoch" integer CONSTRAINT "driver_epoch_check" CHECK ("driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991),\n  "kind" text CONSTRAINT "kind_check" CHECK ("kind" IN (\'chat\', \'agent\', \'activity\', \'command\', \'compact\')),\n  "activity" text,\n  "agent" text,\n  "result_json" text,\n  "artifacts_json" text,\n  "principal_json" text,\n  "lease_owner" text,\n  "lease_expires_at" integer CONSTRAINT "lease_expires_at_check" CHECK ("lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "checkpoint_json" text\n);'
                ),
                Step(
                    'CREATE INDEX IF NOT EXISTS "{table}_thread_started" ON "{table}" ("thread_id", "started_at");'
                ),
                Step(
                    'CREATE INDEX IF NOT EXISTS "{table}_status_detached" ON "{table}" ("status", "detached_since");'
                ),
                Step(
                    'CREATE INDEX IF NOT EXISTS "{table}_parent_started" ON "{table}" ("parent_run_id", "started_at");'
                ),
                Step(
                    'CREATE INDEX IF NOT EXISTS "{table}_status_lease" ON "{table}" ("status", "lease_expires_at");'
                ),
                Step(
                    'CREATE INDEX IF NOT EXISTS "{table}_status_finished" ON "{table}" ("status", "finished_at");'
                ),
            ),
            table="chat_runs",
            key="run_id",
            columns=(
                Column("run_id", "text", True, "run_id_check", None),
                Column("thread_id", "text", True, "thread_id_check", None),
                Column("parent_run_id", "text", False, "parent_run_id_check", None),
                Column("subagent_run_id", "text", False, "subagent_run_id_check", None),
                Column("name", "text", False, "name_check", None),
                Column(
                    "status",
                    "text",
                    True,
                    "status_check",
                    "\"status\" IN ('running', 'interrupted', 'completed', 'failed', 'aborted')",
                ),
                Column(
                    "started_at",
                    "integer",
                    True,
                    "started_at_check",
                    '"started_at" BETWEEN -9007199254740991 AND 9007199254740991',
                ),
                Column(
                    "finished_at",
                    "integer",
                    False,
                    "finished_at_check",
                    '"finished_at" BETWEEN -9007199254740991 AND 9007199254740991',
                ),
                Column("error", "text", False, "error_check", None),
                Column("error_code", "text", False, "error_code_check", None),
                Column("usage_json", "text", False, "usage_json_check", None),
                Column("sandbox_key", "text", False, "sandbox_key_check", None),
                Column(
                    "detached_since",
                    "integer",
                    False,
                    "detached_since_check",
                    '"detached_since" BETWEEN -9007199254740991 AND 9007199254740991',
                ),
                Column(
                    "cancel_requested",
                    "integer",
                    False,
                    "cancel_requested_check",
                    '"cancel_requested" IN (0, 1)',
                ),
                Column(
                    "driver_epoch",
                    "integer",
                    False,
                    "driver_epoch_check",
                    '"driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991',
                ),
                Column(
                    "kind",
                    "text",
                    False,
                    "kind_check",
                    "\"kind\" IN ('chat', 'agent', 'activity', 'command', 'compact')",
                ),
                Column("activity", "text", False, "activity_check", None),
                Column("agent", "text", False, "agent_check", None),
                Column("result_json", "text", False, "result_json_check", None),
                Column("artifacts_json", "text", False, "artifacts_json_check", None),
                Column("principal_json", "text", False, "principal_json_check", None),
                Column("lease_owner", "text", False, "lease_owner_check", None),
                Column(
                    "lease_expires_at",
                    "integer",
                    False,
                    "lease_expires_at_check",
                    '"lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991',
                ),
                Column("checkpoint_json", "text", False, "checkpoint_json_check", None),
            ),
            indexes={
                "{table}_thread_started": 'CREATE INDEX IF NOT EXISTS "{table}_thread_started" ON "{table}" ("thread_id", "started_at");',
                "{table}_status_detached": 'CREATE INDEX IF NOT EXISTS "{table}_status_detached" ON "{table}" ("status", "detached_since");',
                "{table}_parent_started": 'CREATE INDEX IF NOT EXISTS "{table}_parent_started" ON "{table}" ("parent_run_id", "started_at");',
                "{table}_status_lease": 'CREATE INDEX IF NOT EXISTS "{table}_status_lease" ON "{table}" ("status", "lease_expires_at");',
                "{table}_status_finished": 'CREATE INDEX IF NOT EXISTS "{table}_status_finished" ON "{table}" ("status", "finished_at");',
            },
        ),
    ),
    postgresql=(
        Migration(
            name="0001_initial",
            checksum="75536a00f6b835d1",
            steps=(
                Step(
                    'CREATE TABLE IF NOT EXISTS "{table}" (\n  "run_id" text NOT NULL PRIMARY KEY,\n  "thread_id" text NOT NULL,\n  "parent_run_id" text,\n  "subagent_run_id" text,\n  "name" text,\n  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')),\n  "started_at" bigint NOT NULL CONSTRAINT "started_at_check" CHECK ("started_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "finished_at" bigint CONSTRAINT "finished_at_check" CHECK ("finished_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "error" text,\n  "error_code" text,\n  "usage_json" json,\n  "sandbox_key" text,\n  "detached_since" bigint CONSTRAINT "detached_since_check" CHECK ("detached_since" BETWEEN -9007199254740991 AND 9007199254740991),\n  "cancel_requested" boolean,\n  "driver_epoch" bigint CONSTRAINT "driver_epoch_check" CHECK ("driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991),\n  "kind" text CONSTRAINT "kind_check" CHECK ("kind" IN (\'chat\', \'agent\', \'activity\', \'command\', \'compact\')),\n  "activity" text,\n  "agent" text,\n  "result_json" json,\n  "artifacts_json" json,\n  "principal_json" json,\n  "lease_owner" text,\n  "lease_expires_at" bigint CONSTRAINT "lease_expires_at_check" CHECK ("lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "checkpoint_json" json\n);'
                ),
                Step(
                    'CREATE INDEX IF NOT EXISTS "{table}_thread_started" ON "{table}" ("thread_id", "started_at");'
                ),
                Step(
                    'CREATE INDEX IF NOT EXISTS "{table}_status_detached" ON "{table}" ("status", "detached_since");'
                ),
                Step(
                    'CREATE INDEX IF NOT EXISTS "{table}_parent_started" ON "{table}" ("parent_run_id", "started_at");'
                ),
                Step(
                    'CREATE INDEX IF NOT EXISTS "{table}_status_lease" ON "{table}" ("status", "lease_expires_at");'
                ),
                Step(
                    'CREATE INDEX IF NOT EXISTS "{table}_status_finished" ON "{table}" ("status", "finished_at");'
                ),
            ),
            table="chat_runs",
            key="run_id",
            columns=(
                Column("run_id", "text", True, "run_id_check", None),
                Column("thread_id", "text", True, "thread_id_check", None),
                Column("parent_run_id", "text", False, "parent_run_id_check", None),
                Column("subagent_run_id", "text", False, "subagent_run_id_check", None),
                Column("name", "text", False, "name_check", None),
                Column(
                    "status",
                    "text",
                    True,
                    "status_check",
                    "\"status\" IN ('running', 'interrupted', 'completed', 'failed', 'aborted')",
                ),
                Column(
                    "started_at",
                    "bigint",
                    True,
                    "started_at_check",
                    '"started_at" BETWEEN -9007199254740991 AND 9007199254740991',
                ),
                Column(
                    "finished_at",
                    "bigint",
                    False,
                    "finished_at_check",
                    '"finished_at" BETWEEN -9007199254740991 AND 9007199254740991',
                ),
                Column("error", "text", False, "error_check", None),
                Column("error_code", "text", False, "error_code_check", None),
                Column("usage_json", "json", False, "usage_json_check", None),
                Column("sandbox_key", "text", False, "sandbox_key_check", None),
                Column(
                    "detached_since",
                    "bigint",
                    False,
                    "detached_since_check",
                    '"detached_since" BETWEEN -9007199254740991 AND 9007199254740991',
                ),
                Column(
                    "cancel_requested", "boolean", False, "cancel_requested_check", None
                ),
                Column(
                    "driver_epoch",
                    "bigint",
                    False,
                    "driver_epoch_check",
                    '"driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991',
                ),
                Column(
                    "kind",
                    "text",
                    False,
                    "kind_check",
                    "\"kind\" IN ('chat', 'agent', 'activity', 'command', 'compact')",
                ),
                Column("activity", "text", False, "activity_check", None),
                Column("agent", "text", False, "agent_check", None),
                Column("result_json", "json", False, "result_json_check", None),
                Column("artifacts_json", "json", False, "artifacts_json_check", None),
                Column("principal_json", "json", False, "principal_json_check", None),
                Column("lease_owner", "text", False, "lease_owner_check", None),
                Column(
                    "lease_expires_at",
                    "bigint",
                    False,
                    "lease_expires_at_check",
                    '"lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991',
                ),
                Column("checkpoint_json", "json", False, "checkpoint_json_check", None),
            ),
            indexes={
                "{table}_thread_started": 'CREATE INDEX IF NOT EXISTS "{table}_thread_started" ON "{table}" ("thread_id", "started_at");',
                "{table}_status_detached": 'CREATE INDEX IF NOT EXISTS "{table}_status_detached" ON "{table}" ("status", "detached_since");',
                "{table}_parent_started": 'CREATE INDEX IF NOT EXISTS "{table}_parent_started" ON "{table}" ("parent_run_id", "started_at");',
                "{table}_status_lease": 'CREATE INDEX IF NOT EXISTS "{table}_status_lease" ON "{table}" ("status", "lease_expires_at");',
                "{table}_status_finished": 'CREATE INDEX IF NOT EXISTS "{table}_status_finished" ON "{table}" ("status", "finished_at");',
            },
        ),
    ),
    fence="driver_epoch",
)
