# Generated from the schemas by `runstore-gen generate`. Do not edit.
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
        Migration('0002_add_chat_stores', 'aa59227917267047', (
            Change(
                'generation_artifacts', key=('artifact_id',), indexes={'{table}_run_created': 'CREATE INDEX IF NOT EXISTS "{table}_run_created" ON "{table}" ("run_id", "created_at");', '{table}_thread_created': 'CREATE INDEX IF NOT EXISTS "{table}_thread_created" ON "{table}" ("thread_id", "created_at");'},
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "artifact_id" text NOT NULL PRIMARY KEY,\n  "run_id" text NOT NULL,\n  "thread_id" text NOT NULL,\n  "blob_key" text,\n  "name" text NOT NULL,\n  "mime_type" text NOT NULL,\n  "size" integer NOT NULL CONSTRAINT "size_check" CHECK ("size" BETWEEN -9007199254740991 AND 9007199254740991),\n  "source_url" text,\n  "created_at" integer NOT NULL CONSTRAINT "created_at_check" CHECK ("created_at" BETWEEN -9007199254740991 AND 9007199254740991)\n);'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_run_created" ON "{table}" ("run_id", "created_at");'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_thread_created" ON "{table}" ("thread_id", "created_at");'),
                ),
                columns=(
                    Column('artifact_id', 'text', not_null=True),
                    Column('run_id', 'text', not_null=True),
                    Column('thread_id', 'text', not_null=True),
                    Column('blob_key', 'text'),
                    Column('name', 'text', not_null=True),
                    Column('mime_type', 'text', not_null=True),
                    Column('size', 'integer', not_null=True, check='"size" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('source_url', 'text'),
                    Column('created_at', 'integer', not_null=True, check='"created_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                ),
            ),
            Change(
                'generation_runs', key=('run_id',), indexes={'{table}_thread_started': 'CREATE INDEX IF NOT EXISTS "{table}_thread_started" ON "{table}" ("thread_id", "started_at");'},
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "run_id" text NOT NULL PRIMARY KEY,\n  "thread_id" text NOT NULL,\n  "activity" text NOT NULL,\n  "provider" text NOT NULL,\n  "model" text NOT NULL,\n  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')),\n  "started_at" integer NOT NULL CONSTRAINT "started_at_check" CHECK ("started_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "finished_at" integer CONSTRAINT "finished_at_check" CHECK ("finished_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "error_json" text,\n  "result_json" text,\n  "artifacts_json" text,\n  "usage_json" text\n);'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_thread_started" ON "{table}" ("thread_id", "started_at");'),
                ),
                columns=(
                    Column('run_id', 'text', not_null=True),
                    Column('thread_id', 'text', not_null=True),
                    Column('activity', 'text', not_null=True),
                    Column('provider', 'text', not_null=True),
                    Column('model', 'text', not_null=True),
                    Column('status', 'text', not_null=True, check='"status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')'),
                    Column('started_at', 'integer', not_null=True, check='"started_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('finished_at', 'integer', check='"finished_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('error_json', 'text'),
                    Column('result_json', 'text'),
                    Column('artifacts_json', 'text'),
                    Column('usage_json', 'text'),
                ),
            ),
            Change(
                'chat_interrupts', key=('interrupt_id',), indexes={'{table}_thread_requested': 'CREATE INDEX IF NOT EXISTS "{table}_thread_requested" ON "{table}" ("thread_id", "requested_at");', '{table}_run_requested': 'CREATE INDEX IF NOT EXISTS "{table}_run_requested" ON "{table}" ("run_id", "requested_at");'},
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "interrupt_id" text NOT NULL PRIMARY KEY,\n  "run_id" text NOT NULL,\n  "thread_id" text NOT NULL,\n  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN (\'pending\', \'resolved\', \'cancelled\')),\n  "requested_at" integer NOT NULL CONSTRAINT "requested_at_check" CHECK ("requested_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "resolved_at" integer CONSTRAINT "resolved_at_check" CHECK ("resolved_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "payload_json" text NOT NULL,\n  "response_json" text\n);'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_thread_requested" ON "{table}" ("thread_id", "requested_at");'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_run_requested" ON "{table}" ("run_id", "requested_at");'),
                ),
                columns=(
                    Column('interrupt_id', 'text', not_null=True),
                    Column('run_id', 'text', not_null=True),
                    Column('thread_id', 'text', not_null=True),
                    Column('status', 'text', not_null=True, check='"status" IN (\'pending\', \'resolved\', \'cancelled\')'),
                    Column('requested_at', 'integer', not_null=True, check='"requested_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('resolved_at', 'integer', check='"resolved_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('payload_json', 'text', not_null=True),
                    Column('response_json', 'text'),
                ),
            ),
            Change(
                'chat_locks', key=('key',),
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "key" text NOT NULL PRIMARY KEY,\n  "owner" text NOT NULL,\n  "expires_at" integer NOT NULL CONSTRAINT "expires_at_check" CHECK ("expires_at" BETWEEN -9007199254740991 AND 9007199254740991)\n);'),
                ),
                columns=(
                    Column('key', 'text', not_null=True),
                    Column('owner', 'text', not_null=True),
                    Column('expires_at', 'integer', not_null=True, check='"expires_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                ),
            ),
            Change(
                'chat_metadata', key=('namespace', 'key'),
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "namespace" text NOT NULL,\n  "key" text NOT NULL,\n  "value_json" text NOT NULL,\n  "write_id" text,\n  PRIMARY KEY ("namespace", "key")\n);'),
                ),
                columns=(
                    Column('namespace', 'text', not_null=True),
                    Column('key', 'text', not_null=True),
                    Column('value_json', 'text', not_null=True),
                    Column('write_id', 'text'),
                ),
            ),
            Change(
                'chat_streams', key=('run_id', 'batch'),
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "run_id" text NOT NULL,\n  "batch" integer NOT NULL CONSTRAINT "batch_check" CHECK ("batch" BETWEEN 1 AND 9007199254740991),\n  "chunks" text NOT NULL,\n  "closed" integer NOT NULL CONSTRAINT "closed_check" CHECK ("closed" IN (0, 1)),\n  "appended_at" integer NOT NULL CONSTRAINT "appended_at_check" CHECK ("appended_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  PRIMARY KEY ("run_id", "batch")\n);'),
                ),
                columns=(
                    Column('run_id', 'text', not_null=True),
                    Column('batch', 'integer', not_null=True, check='"batch" BETWEEN 1 AND 9007199254740991'),
                    Column('chunks', 'text', not_null=True),
                    Column('closed', 'integer', not_null=True, check='"closed" IN (0, 1)'),
                    Column('appended_at', 'integer', not_null=True, check='"appended_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                ),
            ),
            Change(
                'chat_activities', key=('thread_id',),
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "thread_id" text NOT NULL PRIMARY KEY,\n  "activities_json" text NOT NULL,\n  "updated_at" integer NOT NULL CONSTRAINT "updated_at_check" CHECK ("updated_at" BETWEEN -9007199254740991 AND 9007199254740991)\n);'),
                ),
                columns=(
                    Column('thread_id', 'text', not_null=True),
                    Column('activities_json', 'text', not_null=True),
                    Column('updated_at', 'integer', not_null=True, check='"updated_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                ),
            ),
            Change(
                'chat_threads', key=('thread_id',),
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "thread_id" text NOT NULL PRIMARY KEY,\n  "messages_json" text NOT NULL,\n  "updated_at" integer NOT NULL CONSTRAINT "updated_at_check" CHECK ("updated_at" BETWEEN -9007199254740991 AND 9007199254740991)\n);'),
                ),
                columns=(
                    Column('thread_id', 'text', not_null=True),
                    Column('messages_json', 'text', not_null=True),
                    Column('updated_at', 'integer', not_null=True, check='"updated_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                ),
            ),
            Change(
                'chat_runs', indexes={'{table}_thread_running': 'CREATE INDEX IF NOT EXISTS "{table}_thread_running" ON "{table}" ("thread_id", "started_at") WHERE "status" = \'running\';'},
                steps=(
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_thread_running" ON "{table}" ("thread_id", "started_at") WHERE "status" = \'running\';'),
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
        Migration('0002_add_chat_stores', 'bce1c6ae41620a80', (
            Change(
                'generation_artifacts', key=('artifact_id',), indexes={'{table}_run_created': 'CREATE INDEX IF NOT EXISTS "{table}_run_created" ON "{table}" ("run_id", "created_at");', '{table}_thread_created': 'CREATE INDEX IF NOT EXISTS "{table}_thread_created" ON "{table}" ("thread_id", "created_at");'},
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "artifact_id" text NOT NULL PRIMARY KEY,\n  "run_id" text NOT NULL,\n  "thread_id" text NOT NULL,\n  "blob_key" text,\n  "name" text NOT NULL,\n  "mime_type" text NOT NULL,\n  "size" bigint NOT NULL CONSTRAINT "size_check" CHECK ("size" BETWEEN -9007199254740991 AND 9007199254740991),\n  "source_url" text,\n  "created_at" bigint NOT NULL CONSTRAINT "created_at_check" CHECK ("created_at" BETWEEN -9007199254740991 AND 9007199254740991)\n);'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_run_created" ON "{table}" ("run_id", "created_at");'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_thread_created" ON "{table}" ("thread_id", "created_at");'),
                ),
                columns=(
                    Column('artifact_id', 'text', not_null=True),
                    Column('run_id', 'text', not_null=True),
                    Column('thread_id', 'text', not_null=True),
                    Column('blob_key', 'text'),
                    Column('name', 'text', not_null=True),
                    Column('mime_type', 'text', not_null=True),
                    Column('size', 'bigint', not_null=True, check='"size" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('source_url', 'text'),
                    Column('created_at', 'bigint', not_null=True, check='"created_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                ),
            ),
            Change(
                'generation_runs', key=('run_id',), indexes={'{table}_thread_started': 'CREATE INDEX IF NOT EXISTS "{table}_thread_started" ON "{table}" ("thread_id", "started_at");'},
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "run_id" text NOT NULL PRIMARY KEY,\n  "thread_id" text NOT NULL,\n  "activity" text NOT NULL,\n  "provider" text NOT NULL,\n  "model" text NOT NULL,\n  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')),\n  "started_at" bigint NOT NULL CONSTRAINT "started_at_check" CHECK ("started_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "finished_at" bigint CONSTRAINT "finished_at_check" CHECK ("finished_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "error_json" json,\n  "result_json" json,\n  "artifacts_json" json,\n  "usage_json" json\n);'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_thread_started" ON "{table}" ("thread_id", "started_at");'),
                ),
                columns=(
                    Column('run_id', 'text', not_null=True),
                    Column('thread_id', 'text', not_null=True),
                    Column('activity', 'text', not_null=True),
                    Column('provider', 'text', not_null=True),
                    Column('model', 'text', not_null=True),
                    Column('status', 'text', not_null=True, check='"status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')'),
                    Column('started_at', 'bigint', not_null=True, check='"started_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('finished_at', 'bigint', check='"finished_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('error_json', 'json'),
                    Column('result_json', 'json'),
                    Column('artifacts_json', 'json'),
                    Column('usage_json', 'json'),
                ),
            ),
            Change(
                'chat_interrupts', key=('interrupt_id',), indexes={'{table}_thread_requested': 'CREATE INDEX IF NOT EXISTS "{table}_thread_requested" ON "{table}" ("thread_id", "requested_at");', '{table}_run_requested': 'CREATE INDEX IF NOT EXISTS "{table}_run_requested" ON "{table}" ("run_id", "requested_at");'},
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "interrupt_id" text NOT NULL PRIMARY KEY,\n  "run_id" text NOT NULL,\n  "thread_id" text NOT NULL,\n  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN (\'pending\', \'resolved\', \'cancelled\')),\n  "requested_at" bigint NOT NULL CONSTRAINT "requested_at_check" CHECK ("requested_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "resolved_at" bigint CONSTRAINT "resolved_at_check" CHECK ("resolved_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  "payload_json" json NOT NULL,\n  "response_json" json\n);'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_thread_requested" ON "{table}" ("thread_id", "requested_at");'),
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_run_requested" ON "{table}" ("run_id", "requested_at");'),
                ),
                columns=(
                    Column('interrupt_id', 'text', not_null=True),
                    Column('run_id', 'text', not_null=True),
                    Column('thread_id', 'text', not_null=True),
                    Column('status', 'text', not_null=True, check='"status" IN (\'pending\', \'resolved\', \'cancelled\')'),
                    Column('requested_at', 'bigint', not_null=True, check='"requested_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('resolved_at', 'bigint', check='"resolved_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                    Column('payload_json', 'json', not_null=True),
                    Column('response_json', 'json'),
                ),
            ),
            Change(
                'chat_locks', key=('key',),
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "key" text NOT NULL PRIMARY KEY,\n  "owner" text NOT NULL,\n  "expires_at" bigint NOT NULL CONSTRAINT "expires_at_check" CHECK ("expires_at" BETWEEN -9007199254740991 AND 9007199254740991)\n);'),
                ),
                columns=(
                    Column('key', 'text', not_null=True),
                    Column('owner', 'text', not_null=True),
                    Column('expires_at', 'bigint', not_null=True, check='"expires_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                ),
            ),
            Change(
                'chat_metadata', key=('namespace', 'key'),
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "namespace" text NOT NULL,\n  "key" text NOT NULL,\n  "value_json" json NOT NULL,\n  "write_id" text,\n  PRIMARY KEY ("namespace", "key")\n);'),
                ),
                columns=(
                    Column('namespace', 'text', not_null=True),
                    Column('key', 'text', not_null=True),
                    Column('value_json', 'json', not_null=True),
                    Column('write_id', 'text'),
                ),
            ),
            Change(
                'chat_streams', key=('run_id', 'batch'),
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "run_id" text NOT NULL,\n  "batch" bigint NOT NULL CONSTRAINT "batch_check" CHECK ("batch" BETWEEN 1 AND 9007199254740991),\n  "chunks" text NOT NULL,\n  "closed" boolean NOT NULL,\n  "appended_at" bigint NOT NULL CONSTRAINT "appended_at_check" CHECK ("appended_at" BETWEEN -9007199254740991 AND 9007199254740991),\n  PRIMARY KEY ("run_id", "batch")\n);'),
                ),
                columns=(
                    Column('run_id', 'text', not_null=True),
                    Column('batch', 'bigint', not_null=True, check='"batch" BETWEEN 1 AND 9007199254740991'),
                    Column('chunks', 'text', not_null=True),
                    Column('closed', 'boolean', not_null=True),
                    Column('appended_at', 'bigint', not_null=True, check='"appended_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                ),
            ),
            Change(
                'chat_activities', key=('thread_id',),
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "thread_id" text NOT NULL PRIMARY KEY,\n  "activities_json" json NOT NULL,\n  "updated_at" bigint NOT NULL CONSTRAINT "updated_at_check" CHECK ("updated_at" BETWEEN -9007199254740991 AND 9007199254740991)\n);'),
                ),
                columns=(
                    Column('thread_id', 'text', not_null=True),
                    Column('activities_json', 'json', not_null=True),
                    Column('updated_at', 'bigint', not_null=True, check='"updated_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                ),
            ),
            Change(
                'chat_threads', key=('thread_id',),
                steps=(
                    Step('create', sql='CREATE TABLE IF NOT EXISTS "{table}" (\n  "thread_id" text NOT NULL PRIMARY KEY,\n  "messages_json" json NOT NULL,\n  "updated_at" bigint NOT NULL CONSTRAINT "updated_at_check" CHECK ("updated_at" BETWEEN -9007199254740991 AND 9007199254740991)\n);'),
                ),
                columns=(
                    Column('thread_id', 'text', not_null=True),
                    Column('messages_json', 'json', not_null=True),
                    Column('updated_at', 'bigint', not_null=True, check='"updated_at" BETWEEN -9007199254740991 AND 9007199254740991'),
                ),
            ),
            Change(
                'chat_runs', indexes={'{table}_thread_running': 'CREATE INDEX IF NOT EXISTS "{table}_thread_running" ON "{table}" ("thread_id", "started_at") WHERE "status" = \'running\';'},
                steps=(
                    Step('index', sql='CREATE INDEX IF NOT EXISTS "{table}_thread_running" ON "{table}" ("thread_id", "started_at") WHERE "status" = \'running\';'),
                ),
            ),
        )),
    ),
}
# fmt: on

migrate = partial(apply, MIGRATIONS, TABLES, SPECS.values())
