# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""The stores' tables, for SQLAlchemy."""

from __future__ import annotations

from collections.abc import Mapping

import sqlalchemy as sa
from sqlalchemy.schema import conv

from ._runtime.tables import table_slots


def define_tables(
    metadata: sa.MetaData,
    table: Mapping[str, str] | None = None,
    schema: str | None = None,
) -> dict[str, sa.Table]:
    """Add every store's table to an app's metadata, where Alembic will find them.

    `table` and `schema` are as for `Stores.open`. The result is by attribute too.
    """
    names = table or {}
    return {
        "runs": _runs_table(metadata, names.get("runs", "chat_runs"), schema),
    }


def define_table(
    metadata: sa.MetaData, table: str = "chat_runs", schema: str | None = None
) -> sa.Table:
    """Add only the table of `runs`."""
    return _runs_table(metadata, table, schema)


def _record_migrations(metadata: sa.MetaData, schema: str | None) -> None:
    """`open` and `migrate` write to this table, so Alembic must not drop it."""
    sa.Table(
        "runstore_migrations",
        metadata,
        sa.Column("table_name", sa.Text(), nullable=False, autoincrement=False),
        sa.Column("name", sa.Text(), nullable=False, autoincrement=False),
        sa.Column("checksum", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("table_name", "name"),
        schema=schema,
        keep_existing=True,
    )


def _runs_table(metadata: sa.MetaData, table: str, schema: str | None) -> sa.Table:
    slots = table_slots(
        "chat_runs",
        table,
        (
            "{table}_thread_started",
            "{table}_status_detached",
            "{table}_parent_started",
            "{table}_status_lease",
            "{table}_status_finished",
        ),
    )
    _record_migrations(metadata, schema)
    return sa.Table(
        table,
        metadata,
        sa.Column("run_id", sa.Text(), nullable=False, autoincrement=False),
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("parent_run_id", sa.Text()),
        sa.Column("subagent_run_id", sa.Text()),
        sa.Column("name", sa.Text()),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column(
            "started_at",
            sa.BigInteger().with_variant(sa.Integer(), "sqlite"),
            nullable=False,
        ),
        sa.Column("finished_at", sa.BigInteger().with_variant(sa.Integer(), "sqlite")),
        sa.Column("error", sa.Text()),
        sa.Column("error_code", sa.Text()),
        sa.Column(
            "usage_json", sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")
        ),
        sa.Column("sandbox_key", sa.Text()),
        sa.Column(
            "detached_since", sa.BigInteger().with_variant(sa.Integer(), "sqlite")
        ),
        sa.Column(
            "cancel_requested", sa.Boolean().with_variant(sa.Integer(), "sqlite")
        ),
        sa.Column("driver_epoch", sa.BigInteger().with_variant(sa.Integer(), "sqlite")),
        sa.Column("kind", sa.Text()),
        sa.Column("activity", sa.Text()),
        sa.Column("agent", sa.Text()),
        sa.Column(
            "result_json", sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite")
        ),
        sa.Column(
            "artifacts_json",
            sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite"),
        ),
        sa.Column(
            "principal_json",
            sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite"),
        ),
        sa.Column("lease_owner", sa.Text()),
        sa.Column(
            "lease_expires_at", sa.BigInteger().with_variant(sa.Integer(), "sqlite")
        ),
        sa.Column(
            "checkpoint_json",
            sa.JSON(none_as_null=True).with_variant(sa.Text(), "sqlite"),
        ),
        sa.PrimaryKeyConstraint("run_id"),
        sa.CheckConstraint(
            "\"status\" IN ('running', 'interrupted', 'completed', 'failed', 'aborted')",
            name=conv("status_check"),
        ),
        sa.CheckConstraint(
            '"started_at" BETWEEN -9007199254740991 AND 9007199254740991',
            name=conv("started_at_check"),
        ),
        sa.CheckConstraint(
            '"finished_at" BETWEEN -9007199254740991 AND 9007199254740991',
            name=conv("finished_at_check"),
        ),
        sa.CheckConstraint(
            '"detached_since" BETWEEN -9007199254740991 AND 9007199254740991',
            name=conv("detached_since_check"),
        ),
        sa.CheckConstraint(
            '"driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991',
            name=conv("driver_epoch_check"),
        ),
        sa.CheckConstraint(
            "\"kind\" IN ('chat', 'agent', 'activity', 'command', 'compact')",
            name=conv("kind_check"),
        ),
        sa.CheckConstraint(
            '"lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991',
            name=conv("lease_expires_at_check"),
        ),
        sa.Index(
            conv("{table}_thread_started".format(**slots)), "thread_id", "started_at"
        ),
        sa.Index(
            conv("{table}_status_detached".format(**slots)), "status", "detached_since"
        ),
        sa.Index(
            conv("{table}_parent_started".format(**slots)),
            "parent_run_id",
            "started_at",
        ),
        sa.Index(
            conv("{table}_status_lease".format(**slots)), "status", "lease_expires_at"
        ),
        sa.Index(
            conv("{table}_status_finished".format(**slots)), "status", "finished_at"
        ),
        schema=schema,
    )


metadata = sa.MetaData()
tables = define_tables(metadata)
table = tables["runs"]
