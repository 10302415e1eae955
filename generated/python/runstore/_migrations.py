# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""Each migration's statements, and what they change."""

from functools import partial

from ._runtime.migrate import apply
from ._runtime.migrate.history import Change, Column, Migration, Step
from ._spec import SPECS
from ._tables import TABLES

# fmt: off
MIGRATIONS = {
    "sqlite": (
        Migration('0001_initial', '54e0d33311dbe892', (
            Change(
                'chat_runs', key=('run_id',), indexes={'{table}_thread_started': 'CREATE INDEX IF NOT EXISTS "{table}_thread_started" ON "{table}" ("thread_id", "started_at");', '{table}_status_detached': 'CREATE INDEX IF NOT EXISTS "{table}_status_detached" ON "{table}" ("status", "detached_since");', '{table}_parent_started': 'CREATE INDEX IF NOT EXISTS "{table}_parent_started" ON "{table}" ("parent_run_id", "started_at");', '{table}_status_lease': 'CREATE INDEX IF NOT EXISTS "{table}_status_lease" ON "{table}" ("status", "lease_expires_at");', '{table}_status_finished': 'CREATE INDEX IF NOT EXISTS "{table}_status_finished" ON "{table}" ("status", "finished_at");'},
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "run_id" text NOT NULL PRIMARY KEY,\n  "thread_id" text NOT NULL,\n  "parent_run_id" text,\n  "subagent_run_id" text,\n  "name" text,\n  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')),\n  "started_at" integer NOT NULL CONSTRAINT "started_at_check" CHECK ("started_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "finished_at" integer CONSTRAINT "finished_at_check" CHECK ("finished_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "error" text,\n  "error_code" text,\n  "usage_json" text,\n  "sandbox_key" text,\n  "detached_since" integer CONSTRAINT "detached_since_check" CHECK ("detached_since" BETWEEN -9007199254740991 AND 9007199254740991),\n  "cancel_requested" integer CONSTRAINT "cancel_requested_check" CHECK ("cancel_requested" IN (0, 1)),\n  "driver_epoch" integer CONSTRAINT "driver_epoch_check" CHECK ("driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991),\n  "kind" text CONSTRAINT "kind_check" CHECK ("kind" IN (\'chat\', \'agent\', \'activity\', \'command\', \'compact\')),\n  "activity" text,\n  "agent" text,\n  "result_json" text,\n  "artifacts_json" text,\n  "principal_json" text,\n  "lease_owner" text,\n  "lease_expires_at" integer CONSTRAINT "lease_expires_at_check" CHECK ("lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "checkpoint_json" text\n);'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_thread_started" ON "{table}" ("thread_id", "started_at");'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_status_detached" ON "{table}" ("status", "detached_since");'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_parent_started" ON "{table}" ("parent_run_id", "started_at");'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_status_lease" ON "{table}" ("status", "lease_expires_at");'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_status_finished" ON "{table}" ("status", "finished_at");'),
                ),
                columns=(
                    Column('run_id', 'text', not_null=True),
                    Column('thread_id', 'text', not_null=True),
                    Column('parent_run_id', 'text'),
                    Column('subagent_run_id', 'text'),
                    Column('name', 'text'),
                    Column('status', 'text', not_null=True, check='"status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')'),
                    Column('started_at', 'integer', not_null=True, check='"started_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('finished_at', 'integer', check='"finished_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('error', 'text'),
                    Column('error_code', 'text'),
                    Column('usage_json', 'text'),
                    Column('sandbox_key', 'text'),
                    Column('detached_since', 'integer', check='"detached_since" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('cancel_requested', 'integer', check='"cancel_requested" IN (0, 1)'),
                    Column('driver_epoch', 'integer', check='"driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('kind', 'text', check='"kind" IN (\'chat\', \'agent\', \'activity\', \'command\', \'compact\')'),
                    Column('activity', 'text'),
                    Column('agent', 'text'),
                    Column('result_json', 'text'),
                    Column('artifacts_json', 'text'),
                    Column('principal_json', 'text'),
                    Column('lease_owner', 'text'),
                    Column('lease_expires_at', 'integer', check='"lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('checkpoint_json', 'text'),
                ),
            ),
        )),
    ),
    "postgresql": (
        Migration('0001_initial', '75536a00f6b835d1', (
            Change(
                'chat_runs', key=('run_id',), indexes={'{table}_thread_started': 'CREATE INDEX IF NOT EXISTS "{table}_thread_started" ON "{table}" ("thread_id", "started_at");', '{table}_status_detached': 'CREATE INDEX IF NOT EXISTS "{table}_status_detached" ON "{table}" ("status", "detached_since");', '{table}_parent_started': 'CREATE INDEX IF NOT EXISTS "{table}_parent_started" ON "{table}" ("parent_run_id", "started_at");', '{table}_status_lease': 'CREATE INDEX IF NOT EXISTS "{table}_status_lease" ON "{table}" ("status", "lease_expires_at");', '{table}_status_finished': 'CREATE INDEX IF NOT EXISTS "{table}_status_finished" ON "{table}" ("status", "finished_at");'},
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "run_id" text NOT NULL PRIMARY KEY,\n  "thread_id" text NOT NULL,\n  "parent_run_id" text,\n  "subagent_run_id" text,\n  "name" text,\n  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')),\n  "started_at" bigint NOT NULL CONSTRAINT "started_at_check" CHECK ("started_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "finished_at" bigint CONSTRAINT "finished_at_check" CHECK ("finished_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "error" text,\n  "error_code" text,\n  "usage_json" json,\n  "sandbox_key" text,\n  "detached_since" bigint CONSTRAINT "detached_since_check" CHECK ("detached_since" BETWEEN -9007199254740991 AND 9007199254740991),\n  "cancel_requested" boolean,\n  "driver_epoch" bigint CONSTRAINT "driver_epoch_check" CHECK ("driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991),\n  "kind" text CONSTRAINT "kind_check" CHECK ("kind" IN (\'chat\', \'agent\', \'activity\', \'command\', \'compact\')),\n  "activity" text,\n  "agent" text,\n  "result_json" json,\n  "artifacts_json" json,\n  "principal_json" json,\n  "lease_owner" text,\n  "lease_expires_at" bigint CONSTRAINT "lease_expires_at_check" CHECK ("lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "checkpoint_json" json\n);'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_thread_started" ON "{table}" ("thread_id", "started_at");'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_status_detached" ON "{table}" ("status", "detached_since");'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_parent_started" ON "{table}" ("parent_run_id", "started_at");'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_status_lease" ON "{table}" ("status", "lease_expires_at");'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_status_finished" ON "{table}" ("status", "finished_at");'),
                ),
                columns=(
                    Column('run_id', 'text', not_null=True),
                    Column('thread_id', 'text', not_null=True),
                    Column('parent_run_id', 'text'),
                    Column('subagent_run_id', 'text'),
                    Column('name', 'text'),
                    Column('status', 'text', not_null=True, check='"status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')'),
                    Column('started_at', 'bigint', not_null=True, check='"started_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('finished_at', 'bigint', check='"finished_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('error', 'text'),
                    Column('error_code', 'text'),
                    Column('usage_json', 'json'),
                    Column('sandbox_key', 'text'),
                    Column('detached_since', 'bigint', check='"detached_since" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('cancel_requested', 'boolean'),
                    Column('driver_epoch', 'bigint', check='"driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('kind', 'text', check='"kind" IN (\'chat\', \'agent\', \'activity\', \'command\', \'compact\')'),
                    Column('activity', 'text'),
                    Column('agent', 'text'),
                    Column('result_json', 'json'),
                    Column('artifacts_json', 'json'),
                    Column('principal_json', 'json'),
                    Column('lease_owner', 'text'),
                    Column('lease_expires_at', 'bigint', check='"lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('checkpoint_json', 'json'),
                ),
            ),
        )),
    ),
}
# fmt: on

migrate = partial(apply, MIGRATIONS, TABLES, SPECS.values())
