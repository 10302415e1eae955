# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""The stores of `RunRecord`."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping, Sequence
from typing import cast as _cast

from . import models
from ._runtime import stores as _stores
from ._runtime.location import Address
from ._runtime.plans import UNCHANGED, Unchanged
from ._runtime.values import JsonInput, Missing
from ._spec import SPEC


class RunStore(_stores.SyncStore[models.RunRecord]):
    """Keeps `RunRecord`s in SQLite or PostgreSQL. Get one with `open`."""

    _spec = SPEC

    @classmethod
    def migrate(
        cls, location: Address, *, table: str | None = None, dry_run: bool = False
    ) -> list[str]:
        """Bring the table up to this schema. Returns the SQL that ran, or would run."""
        return _migrate(location, table, dry_run)

    def create_or_resume(
        self,
        *,
        run_id: str,
        thread_id: str,
        started_at: int,
        status: models.RunStatus | Unchanged = UNCHANGED,
        parent_run_id: str | None = None,
        subagent_run_id: str | None = None,
        name: str | None = None,
        kind: models.RunKind | None = None,
        activity: str | None = None,
        agent: str | None = None,
        principal: models.RunPrincipal | Mapping[str, object] | None = None,
    ) -> models.RunRecord:
        """Create the record, or return the one that has this key, unchanged."""
        return self._run(
            self._plans.create(
                run_id,
                thread_id,
                started_at,
                status,
                parent_run_id,
                subagent_run_id,
                name,
                kind,
                activity,
                agent,
                principal,
            )
        )

    def get(self, run_id: str) -> models.RunRecord | None:
        """The record that has this key, if there is one."""
        return self._run(self._plans.get(run_id))

    def update(
        self,
        run_id: str,
        *,
        status: models.RunStatus | Unchanged = UNCHANGED,
        finished_at: int | Unchanged | None = UNCHANGED,
        error: models.RunError | Mapping[str, object] | Unchanged | None = UNCHANGED,
        usage: models.TokenUsage | Mapping[str, object] | Unchanged | None = UNCHANGED,
        sandbox_key: str | Unchanged | None = UNCHANGED,
        detached_since: int | Unchanged | None = UNCHANGED,
        cancel_requested: bool | Unchanged | None = UNCHANGED,
        driver_epoch: int | Unchanged | None = UNCHANGED,
        result: JsonInput | Unchanged | Missing = UNCHANGED,
        artifacts: (
            Sequence[models.RunArtifactRef | Mapping[str, object]] | Unchanged | None
        ) = UNCHANGED,
        lease_owner: str | Unchanged | None = UNCHANGED,
        lease_expires_at: int | Unchanged | None = UNCHANGED,
        checkpoint: (
            models.RunCheckpoint | Mapping[str, object] | Unchanged | None
        ) = UNCHANGED,
    ) -> bool:
        """Change the given fields in one statement, and say whether a row changed.

        `None` clears a field, or `MISSING` if it may be null. A keyword that is
        left out is left alone.
        """
        return self._run(
            self._plans.update(
                run_id,
                status,
                finished_at,
                error,
                usage,
                sandbox_key,
                detached_since,
                cancel_requested,
                driver_epoch,
                result,
                artifacts,
                lease_owner,
                lease_expires_at,
                checkpoint,
            )
        )

    def update_fenced(
        self,
        run_id: str,
        epoch: int,
        *,
        status: models.RunStatus | Unchanged = UNCHANGED,
        finished_at: int | Unchanged | None = UNCHANGED,
        error: models.RunError | Mapping[str, object] | Unchanged | None = UNCHANGED,
        usage: models.TokenUsage | Mapping[str, object] | Unchanged | None = UNCHANGED,
        sandbox_key: str | Unchanged | None = UNCHANGED,
        detached_since: int | Unchanged | None = UNCHANGED,
        cancel_requested: bool | Unchanged | None = UNCHANGED,
        driver_epoch: int | Unchanged | None = UNCHANGED,
        result: JsonInput | Unchanged | Missing = UNCHANGED,
        artifacts: (
            Sequence[models.RunArtifactRef | Mapping[str, object]] | Unchanged | None
        ) = UNCHANGED,
        lease_owner: str | Unchanged | None = UNCHANGED,
        lease_expires_at: int | Unchanged | None = UNCHANGED,
        checkpoint: (
            models.RunCheckpoint | Mapping[str, object] | Unchanged | None
        ) = UNCHANGED,
    ) -> bool:
        """As `update`, but only while `driverEpoch` equals the given epoch and
        `status IN ('running', 'interrupted')`.
        """
        return self._run(
            self._plans.update_fenced(
                run_id,
                epoch,
                status,
                finished_at,
                error,
                usage,
                sandbox_key,
                detached_since,
                cancel_requested,
                driver_epoch,
                result,
                artifacts,
                lease_owner,
                lease_expires_at,
                checkpoint,
            )
        )

    def find_active_run(self, thread_id: str) -> models.RunRecord | None:
        """The thread's `running` run that started last, if it has one."""
        return self._run(self._plans.one("findActiveRun", thread_id))

    def list_by_thread(self, thread_id: str) -> list[models.RunRecord]:
        """The thread's runs, oldest first."""
        return self._run(self._plans.many("listByThread", thread_id))

    def list_by_parent_run(self, parent_run_id: str) -> list[models.RunRecord]:
        """The subagent runs that a run started, oldest first."""
        return self._run(self._plans.many("listByParentRun", parent_run_id))

    def list_reclaimable(self, *, now: int, ttl_ms: int) -> list[models.RunRecord]:
        """The `running` runs that have been detached for `ttlMs` or longer, longest
        first.
        """
        return self._run(self._plans.many("listReclaimable", now, ttl_ms))

    def list_expired_leases(self, now: int) -> list[models.RunRecord]:
        """The `running` runs whose lease has lapsed by `now`, longest overdue first."""
        return self._run(self._plans.many("listExpiredLeases", now))

    def claim(
        self, run_id: str, *, owner: str, now: int, ttl_ms: int
    ) -> models.ClaimResult | None:
        """Become the driver of a run that is not terminal and has no live lease: add
        one to its epoch, take the lease and make it `running`. TanStack's
        `chat()` takes no lease, so claiming a run that it drives is a takeover.
        """
        record = self._run(self._plans.command("claim", run_id, owner, now, ttl_ms))
        return _cast("models.ClaimResult | None", record)

    def renew_lease(
        self, run_id: str, *, epoch: int, now: int, ttl_ms: int
    ) -> models.RenewLeaseResult | None:
        """Let the lease run until `now` plus `ttlMs`, while the epoch matches and
        the run is not terminal.
        """
        record = self._run(
            self._plans.command("renewLease", run_id, epoch, now, ttl_ms)
        )
        return _cast("models.RenewLeaseResult | None", record)

    def request_cancel(self, run_id: str) -> models.RunRecord | None:
        """Ask the run's driver to stop. The status stays as it is."""
        return self._run(self._plans.command("requestCancel", run_id))

    def prune(self, *, finished_before: int) -> int:
        """Delete the terminal runs that finished before a time, except those whose
        lease lapses after it, and children of a run that is not terminal.
        """
        return self._run(self._plans.delete("prune", finished_before))


class AsyncRunStore(_stores.AsyncStore[models.RunRecord]):
    """Keeps `RunRecord`s in SQLite or PostgreSQL. Get one with `open`."""

    _spec = SPEC

    @classmethod
    async def migrate(
        cls, location: Address, *, table: str | None = None, dry_run: bool = False
    ) -> list[str]:
        """Bring the table up to this schema. Returns the SQL that ran, or would run."""
        return await asyncio.to_thread(_migrate, location, table, dry_run)

    async def create_or_resume(
        self,
        *,
        run_id: str,
        thread_id: str,
        started_at: int,
        status: models.RunStatus | Unchanged = UNCHANGED,
        parent_run_id: str | None = None,
        subagent_run_id: str | None = None,
        name: str | None = None,
        kind: models.RunKind | None = None,
        activity: str | None = None,
        agent: str | None = None,
        principal: models.RunPrincipal | Mapping[str, object] | None = None,
    ) -> models.RunRecord:
        """Create the record, or return the one that has this key, unchanged."""
        return await self._run(
            self._plans.create(
                run_id,
                thread_id,
                started_at,
                status,
                parent_run_id,
                subagent_run_id,
                name,
                kind,
                activity,
                agent,
                principal,
            )
        )

    async def get(self, run_id: str) -> models.RunRecord | None:
        """The record that has this key, if there is one."""
        return await self._run(self._plans.get(run_id))

    async def update(
        self,
        run_id: str,
        *,
        status: models.RunStatus | Unchanged = UNCHANGED,
        finished_at: int | Unchanged | None = UNCHANGED,
        error: models.RunError | Mapping[str, object] | Unchanged | None = UNCHANGED,
        usage: models.TokenUsage | Mapping[str, object] | Unchanged | None = UNCHANGED,
        sandbox_key: str | Unchanged | None = UNCHANGED,
        detached_since: int | Unchanged | None = UNCHANGED,
        cancel_requested: bool | Unchanged | None = UNCHANGED,
        driver_epoch: int | Unchanged | None = UNCHANGED,
        result: JsonInput | Unchanged | Missing = UNCHANGED,
        artifacts: (
            Sequence[models.RunArtifactRef | Mapping[str, object]] | Unchanged | None
        ) = UNCHANGED,
        lease_owner: str | Unchanged | None = UNCHANGED,
        lease_expires_at: int | Unchanged | None = UNCHANGED,
        checkpoint: (
            models.RunCheckpoint | Mapping[str, object] | Unchanged | None
        ) = UNCHANGED,
    ) -> bool:
        """Change the given fields in one statement, and say whether a row changed.

        `None` clears a field, or `MISSING` if it may be null. A keyword that is
        left out is left alone.
        """
        return await self._run(
            self._plans.update(
                run_id,
                status,
                finished_at,
                error,
                usage,
                sandbox_key,
                detached_since,
                cancel_requested,
                driver_epoch,
                result,
                artifacts,
                lease_owner,
                lease_expires_at,
                checkpoint,
            )
        )

    async def update_fenced(
        self,
        run_id: str,
        epoch: int,
        *,
        status: models.RunStatus | Unchanged = UNCHANGED,
        finished_at: int | Unchanged | None = UNCHANGED,
        error: models.RunError | Mapping[str, object] | Unchanged | None = UNCHANGED,
        usage: models.TokenUsage | Mapping[str, object] | Unchanged | None = UNCHANGED,
        sandbox_key: str | Unchanged | None = UNCHANGED,
        detached_since: int | Unchanged | None = UNCHANGED,
        cancel_requested: bool | Unchanged | None = UNCHANGED,
        driver_epoch: int | Unchanged | None = UNCHANGED,
        result: JsonInput | Unchanged | Missing = UNCHANGED,
        artifacts: (
            Sequence[models.RunArtifactRef | Mapping[str, object]] | Unchanged | None
        ) = UNCHANGED,
        lease_owner: str | Unchanged | None = UNCHANGED,
        lease_expires_at: int | Unchanged | None = UNCHANGED,
        checkpoint: (
            models.RunCheckpoint | Mapping[str, object] | Unchanged | None
        ) = UNCHANGED,
    ) -> bool:
        """As `update`, but only while `driverEpoch` equals the given epoch and
        `status IN ('running', 'interrupted')`.
        """
        return await self._run(
            self._plans.update_fenced(
                run_id,
                epoch,
                status,
                finished_at,
                error,
                usage,
                sandbox_key,
                detached_since,
                cancel_requested,
                driver_epoch,
                result,
                artifacts,
                lease_owner,
                lease_expires_at,
                checkpoint,
            )
        )

    async def find_active_run(self, thread_id: str) -> models.RunRecord | None:
        """The thread's `running` run that started last, if it has one."""
        return await self._run(self._plans.one("findActiveRun", thread_id))

    async def list_by_thread(self, thread_id: str) -> list[models.RunRecord]:
        """The thread's runs, oldest first."""
        return await self._run(self._plans.many("listByThread", thread_id))

    async def list_by_parent_run(self, parent_run_id: str) -> list[models.RunRecord]:
        """The subagent runs that a run started, oldest first."""
        return await self._run(self._plans.many("listByParentRun", parent_run_id))

    async def list_reclaimable(
        self, *, now: int, ttl_ms: int
    ) -> list[models.RunRecord]:
        """The `running` runs that have been detached for `ttlMs` or longer, longest
        first.
        """
        return await self._run(self._plans.many("listReclaimable", now, ttl_ms))

    async def list_expired_leases(self, now: int) -> list[models.RunRecord]:
        """The `running` runs whose lease has lapsed by `now`, longest overdue first."""
        return await self._run(self._plans.many("listExpiredLeases", now))

    async def claim(
        self, run_id: str, *, owner: str, now: int, ttl_ms: int
    ) -> models.ClaimResult | None:
        """Become the driver of a run that is not terminal and has no live lease: add
        one to its epoch, take the lease and make it `running`. TanStack's
        `chat()` takes no lease, so claiming a run that it drives is a takeover.
        """
        record = await self._run(
            self._plans.command("claim", run_id, owner, now, ttl_ms)
        )
        return _cast("models.ClaimResult | None", record)

    async def renew_lease(
        self, run_id: str, *, epoch: int, now: int, ttl_ms: int
    ) -> models.RenewLeaseResult | None:
        """Let the lease run until `now` plus `ttlMs`, while the epoch matches and
        the run is not terminal.
        """
        record = await self._run(
            self._plans.command("renewLease", run_id, epoch, now, ttl_ms)
        )
        return _cast("models.RenewLeaseResult | None", record)

    async def request_cancel(self, run_id: str) -> models.RunRecord | None:
        """Ask the run's driver to stop. The status stays as it is."""
        return await self._run(self._plans.command("requestCancel", run_id))

    async def prune(self, *, finished_before: int) -> int:
        """Delete the terminal runs that finished before a time, except those whose
        lease lapses after it, and children of a run that is not terminal.
        """
        return await self._run(self._plans.delete("prune", finished_before))


def _migrate(location: Address, table: str | None, dry_run: bool) -> list[str]:
    from ._migrations import MIGRATIONS
    from ._runtime.migrate import migrate

    return migrate(MIGRATIONS, location, table=table, dry_run=dry_run)
