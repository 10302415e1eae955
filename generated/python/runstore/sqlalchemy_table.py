# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""The table of `RunStore`, for SQLAlchemy."""

from __future__ import annotations

import sqlalchemy as sa

from ._runtime.location import table_slots


def define_table(metadata: sa.MetaData, table: str = "chat_runs") -> sa.Table:
    """Add the store's table to an app's metadata, where Alembic will find it."""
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
    return sa.Table(
        table,
        metadata,
        sa.Column("run_id", sa.Text(), primary_key=True, autoincrement=False),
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
        sa.CheckConstraint(
            "\"status\" IN ('running', 'interrupted', 'completed', 'failed', 'aborted')",
            name="status_check",
        ),
        sa.CheckConstraint(
            '"started_at" BETWEEN -9007199254740991 AND 9007199254740991',
            name="started_at_check",
        ),
        sa.CheckConstraint(
            '"finished_at" BETWEEN -9007199254740991 AND 9007199254740991',
            name="finished_at_check",
        ),
        sa.CheckConstraint(
            '"detached_since" BETWEEN -9007199254740991 AND 9007199254740991',
            name="detached_since_check",
        ),
        sa.CheckConstraint(
            '"driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991',
            name="driver_epoch_check",
        ),
        sa.CheckConstraint(
            "\"kind\" IN ('chat', 'agent', 'activity', 'command', 'compact')",
            name="kind_check",
        ),
        sa.CheckConstraint(
            '"lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991',
            name="lease_expires_at_check",
        ),
        sa.Index("{table}_thread_started".format(**slots), "thread_id", "started_at"),
        sa.Index("{table}_status_detached".format(**slots), "status", "detached_since"),
        sa.Index(
            "{table}_parent_started".format(**slots), "parent_run_id", "started_at"
        ),
        sa.Index("{table}_status_lease".format(**slots), "status", "lease_expires_at"),
        sa.Index("{table}_status_finished".format(**slots), "status", "finished_at"),
    )


metadata = sa.MetaData()
table = define_table(metadata)
