# Generated from the schemas by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""The stores' tables, for SQLAlchemy."""

from collections.abc import Mapping

import sqlalchemy as sa

from ._runtime.tables import table_slots

# fmt: off

def define_tables(
    metadata: sa.MetaData, table: Mapping[str, str] | None = None, schema: str | None = None
) -> dict[str, sa.Table]:
    """Add every store's table to an app's metadata, where Alembic will find them.

    `table` and `schema` are as for `Stores.open`. The result is by attribute too.
    """
    names = table or {}
    return {
        "runs": _runs_table(metadata, names.get("runs", 'chat_runs'), schema),
        "artifacts": _artifacts_table(metadata, names.get("artifacts", 'generation_artifacts'), schema),
        "generation_runs": _generation_runs_table(metadata, names.get("generation_runs", 'generation_runs'), schema),
        "interrupts": _interrupts_table(metadata, names.get("interrupts", 'chat_interrupts'), schema),
        "locks": _locks_table(metadata, names.get("locks", 'chat_locks'), schema),
        "metadata": _metadata_table(metadata, names.get("metadata", 'chat_metadata'), schema),
        "streams": _streams_table(metadata, names.get("streams", 'chat_streams'), schema),
        "activities": _activities_table(metadata, names.get("activities", 'chat_activities'), schema),
        "messages": _messages_table(metadata, names.get("messages", 'chat_threads'), schema),
    }


def define_table(metadata: sa.MetaData, table: str = 'chat_runs', schema: str | None = None) -> sa.Table:
    """Add only the table of `runs`."""
    return _runs_table(metadata, table, schema)


def _record_migrations(metadata: sa.MetaData, schema: str | None) -> None:
    """`open` and `migrate` write to this table, so Alembic must not drop it."""
    sa.Table(
        'runstore_migrations',
        metadata,
        sa.Column('table_name', sa.Text(), nullable=False, autoincrement=False),
        sa.Column('name', sa.Text(), nullable=False, autoincrement=False),
        sa.Column('checksum', sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint('table_name', 'name'),
        schema=schema,
        keep_existing=True,
    )


def _runs_table(metadata: sa.MetaData, table: str, schema: str | None) -> sa.Table:
    slots = table_slots('chat_runs', table, ('{table}_thread_started', '{table}_status_detached', '{table}_parent_started', '{table}_status_lease', '{table}_status_finished', '{table}_thread_running'))
    _record_migrations(metadata, schema)
    made = sa.Table(
        table,
        metadata,
        sa.Column('run_id', sa.Text(), nullable=False, autoincrement=False),
        sa.Column('thread_id', sa.Text(), nullable=False),
        sa.Column('parent_run_id', sa.Text()),
        sa.Column('subagent_run_id', sa.Text()),
        sa.Column('name', sa.Text()),
        sa.Column('status', sa.Text(), nullable=False),
        sa.Column('started_at', sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column('finished_at', sa.BigInteger().with_variant(sa.Integer(), "sqlite")),
        sa.Column('error', sa.Text()),
        sa.Column('error_code', sa.Text()),
        sa.Column('usage_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")),
        sa.Column('sandbox_key', sa.Text()),
        sa.Column('detached_since', sa.BigInteger().with_variant(sa.Integer(), "sqlite")),
        sa.Column('cancel_requested', sa.Boolean().with_variant(sa.Integer(), "sqlite")),
        sa.Column('driver_epoch', sa.BigInteger().with_variant(sa.Integer(), "sqlite")),
        sa.Column('kind', sa.Text()),
        sa.Column('activity', sa.Text()),
        sa.Column('agent', sa.Text()),
        sa.Column('result_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")),
        sa.Column('artifacts_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")),
        sa.Column('principal_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")),
        sa.Column('lease_owner', sa.Text()),
        sa.Column('lease_expires_at', sa.BigInteger().with_variant(sa.Integer(), "sqlite")),
        sa.Column('checkpoint_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")),
        sa.PrimaryKeyConstraint('run_id'),
        sa.CheckConstraint('"status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')', name=sa.schema.conv('status_check')),
        sa.CheckConstraint('"started_at" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('started_at_check')),
        sa.CheckConstraint('"finished_at" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('finished_at_check')),
        sa.CheckConstraint('"detached_since" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('detached_since_check')),
        sa.CheckConstraint('"driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('driver_epoch_check')),
        sa.CheckConstraint('"kind" IN (\'chat\', \'agent\', \'activity\', \'command\', \'compact\')', name=sa.schema.conv('kind_check')),
        sa.CheckConstraint('"lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('lease_expires_at_check')),
        schema=schema,
    )
    sa.Index(sa.schema.conv('{table}_thread_started'.format(**slots)), made.c['thread_id'], made.c['started_at'])
    sa.Index(sa.schema.conv('{table}_status_detached'.format(**slots)), made.c['status'], made.c['detached_since'])
    sa.Index(sa.schema.conv('{table}_parent_started'.format(**slots)), made.c['parent_run_id'], made.c['started_at'])
    sa.Index(sa.schema.conv('{table}_status_lease'.format(**slots)), made.c['status'], made.c['lease_expires_at'])
    sa.Index(sa.schema.conv('{table}_status_finished'.format(**slots)), made.c['status'], made.c['finished_at'])
    sa.Index(sa.schema.conv('{table}_thread_running'.format(**slots)), made.c['thread_id'], made.c['started_at'], sqlite_where=sa.text('"status" = \'running\''), postgresql_where=sa.text('"status" = \'running\''))
    return made


def _artifacts_table(metadata: sa.MetaData, table: str, schema: str | None) -> sa.Table:
    slots = table_slots('generation_artifacts', table, ('{table}_run_created', '{table}_thread_created'))
    _record_migrations(metadata, schema)
    made = sa.Table(
        table,
        metadata,
        sa.Column('artifact_id', sa.Text(), nullable=False, autoincrement=False),
        sa.Column('run_id', sa.Text(), nullable=False),
        sa.Column('thread_id', sa.Text(), nullable=False),
        sa.Column('blob_key', sa.Text()),
        sa.Column('name', sa.Text(), nullable=False),
        sa.Column('mime_type', sa.Text(), nullable=False),
        sa.Column('size', sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column('source_url', sa.Text()),
        sa.Column('created_at', sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.PrimaryKeyConstraint('artifact_id'),
        sa.CheckConstraint('"size" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('size_check')),
        sa.CheckConstraint('"created_at" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('created_at_check')),
        schema=schema,
    )
    sa.Index(sa.schema.conv('{table}_run_created'.format(**slots)), made.c['run_id'], made.c['created_at'])
    sa.Index(sa.schema.conv('{table}_thread_created'.format(**slots)), made.c['thread_id'], made.c['created_at'])
    return made


def _generation_runs_table(metadata: sa.MetaData, table: str, schema: str | None) -> sa.Table:
    slots = table_slots('generation_runs', table, ('{table}_thread_started',))
    _record_migrations(metadata, schema)
    made = sa.Table(
        table,
        metadata,
        sa.Column('run_id', sa.Text(), nullable=False, autoincrement=False),
        sa.Column('thread_id', sa.Text(), nullable=False),
        sa.Column('activity', sa.Text(), nullable=False),
        sa.Column('provider', sa.Text(), nullable=False),
        sa.Column('model', sa.Text(), nullable=False),
        sa.Column('status', sa.Text(), nullable=False),
        sa.Column('started_at', sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column('finished_at', sa.BigInteger().with_variant(sa.Integer(), "sqlite")),
        sa.Column('error_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")),
        sa.Column('result_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")),
        sa.Column('artifacts_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")),
        sa.Column('usage_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")),
        sa.PrimaryKeyConstraint('run_id'),
        sa.CheckConstraint('"status" IN (\'running\', \'interrupted\', \'completed\', \'failed\', \'aborted\')', name=sa.schema.conv('status_check')),
        sa.CheckConstraint('"started_at" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('started_at_check')),
        sa.CheckConstraint('"finished_at" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('finished_at_check')),
        schema=schema,
    )
    sa.Index(sa.schema.conv('{table}_thread_started'.format(**slots)), made.c['thread_id'], made.c['started_at'])
    return made


def _interrupts_table(metadata: sa.MetaData, table: str, schema: str | None) -> sa.Table:
    slots = table_slots('chat_interrupts', table, ('{table}_thread_requested', '{table}_run_requested'))
    _record_migrations(metadata, schema)
    made = sa.Table(
        table,
        metadata,
        sa.Column('interrupt_id', sa.Text(), nullable=False, autoincrement=False),
        sa.Column('run_id', sa.Text(), nullable=False),
        sa.Column('thread_id', sa.Text(), nullable=False),
        sa.Column('status', sa.Text(), nullable=False),
        sa.Column('requested_at', sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column('resolved_at', sa.BigInteger().with_variant(sa.Integer(), "sqlite")),
        sa.Column('payload_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite"), nullable=False),
        sa.Column('response_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")),
        sa.PrimaryKeyConstraint('interrupt_id'),
        sa.CheckConstraint('"status" IN (\'pending\', \'resolved\', \'cancelled\')', name=sa.schema.conv('status_check')),
        sa.CheckConstraint('"requested_at" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('requested_at_check')),
        sa.CheckConstraint('"resolved_at" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('resolved_at_check')),
        schema=schema,
    )
    sa.Index(sa.schema.conv('{table}_thread_requested'.format(**slots)), made.c['thread_id'], made.c['requested_at'])
    sa.Index(sa.schema.conv('{table}_run_requested'.format(**slots)), made.c['run_id'], made.c['requested_at'])
    return made


def _locks_table(metadata: sa.MetaData, table: str, schema: str | None) -> sa.Table:
    table_slots('chat_locks', table, ())
    _record_migrations(metadata, schema)
    made = sa.Table(
        table,
        metadata,
        sa.Column('key', sa.Text(), nullable=False, autoincrement=False),
        sa.Column('owner', sa.Text(), nullable=False),
        sa.Column('expires_at', sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.PrimaryKeyConstraint('key'),
        sa.CheckConstraint('"expires_at" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('expires_at_check')),
        schema=schema,
    )
    return made


def _metadata_table(metadata: sa.MetaData, table: str, schema: str | None) -> sa.Table:
    table_slots('chat_metadata', table, ())
    _record_migrations(metadata, schema)
    made = sa.Table(
        table,
        metadata,
        sa.Column('namespace', sa.Text(), nullable=False, autoincrement=False),
        sa.Column('key', sa.Text(), nullable=False, autoincrement=False),
        sa.Column('value_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite"), nullable=False),
        sa.Column('write_id', sa.Text()),
        sa.PrimaryKeyConstraint('namespace', 'key'),
        schema=schema,
    )
    return made


def _streams_table(metadata: sa.MetaData, table: str, schema: str | None) -> sa.Table:
    table_slots('chat_streams', table, ())
    _record_migrations(metadata, schema)
    made = sa.Table(
        table,
        metadata,
        sa.Column('run_id', sa.Text(), nullable=False, autoincrement=False),
        sa.Column('batch', sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False, autoincrement=False),
        sa.Column('chunks', sa.Text(), nullable=False),
        sa.Column('closed', sa.Boolean().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column('appended_at', sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.PrimaryKeyConstraint('run_id', 'batch'),
        sa.CheckConstraint('"batch" BETWEEN 1 AND 9007199254740991', name=sa.schema.conv('batch_check')),
        sa.CheckConstraint('"appended_at" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('appended_at_check')),
        schema=schema,
    )
    return made


def _activities_table(metadata: sa.MetaData, table: str, schema: str | None) -> sa.Table:
    table_slots('chat_activities', table, ())
    _record_migrations(metadata, schema)
    made = sa.Table(
        table,
        metadata,
        sa.Column('thread_id', sa.Text(), nullable=False, autoincrement=False),
        sa.Column('activities_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite"), nullable=False),
        sa.Column('updated_at', sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.PrimaryKeyConstraint('thread_id'),
        sa.CheckConstraint('"updated_at" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('updated_at_check')),
        schema=schema,
    )
    return made


def _messages_table(metadata: sa.MetaData, table: str, schema: str | None) -> sa.Table:
    table_slots('chat_threads', table, ())
    _record_migrations(metadata, schema)
    made = sa.Table(
        table,
        metadata,
        sa.Column('thread_id', sa.Text(), nullable=False, autoincrement=False),
        sa.Column('messages_json', sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite"), nullable=False),
        sa.Column('updated_at', sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.PrimaryKeyConstraint('thread_id'),
        sa.CheckConstraint('"updated_at" BETWEEN -9007199254740991 AND 9007199254740991', name=sa.schema.conv('updated_at_check')),
        schema=schema,
    )
    return made


metadata = sa.MetaData()
tables = define_tables(metadata)
table = tables["runs"]
