# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""Each store, sync and async."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from . import models
from ._runtime import stores as _stores
from ._runtime.arguments import UNCHANGED, Unchanged
from ._runtime.values import JsonInput, Missing
from ._spec import SPECS


class RunStore(_stores.SyncStore[models.RunRecord]):
    """Keeps each `RunRecord` in a table. Get one with `open`, or from `Stores`."""

    _spec = SPECS["runs"]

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
        _result: models.RunRecord = self._call(
            "create_or_resume",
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
        return _result

    def get(self, run_id: str) -> models.RunRecord | None:
        """The record that has this key, if there is one."""
        _result: models.RunRecord | None = self._call("get", run_id)
        return _result

    def get_many(self, keys: Iterable[str]) -> list[models.RunRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.RunRecord] = self._call("get_many", keys)
        return _result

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
        _result: bool = self._call(
            "update",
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
        return _result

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

        `None` clears a field, or `MISSING` if it may be null. A keyword that is
        left out is left alone.
        """
        _result: bool = self._call(
            "update_fenced",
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
        return _result

    def find_active_run(self, thread_id: str) -> models.RunRecord | None:
        """The thread's `running` run that started last, if it has one."""
        _result: models.RunRecord | None = self._call("find_active_run", thread_id)
        return _result

    def list_by_thread(
        self,
        thread_id: str,
        *,
        limit: int | None = None,
        after: str | models.RunRecord | None = None,
    ) -> list[models.RunRecord]:
        """The thread's runs, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: list[models.RunRecord] = self._call(
            "list_by_thread", thread_id, limit, after
        )
        return _result

    def list_by_parent_run(
        self,
        parent_run_id: str,
        *,
        limit: int | None = None,
        after: str | models.RunRecord | None = None,
    ) -> list[models.RunRecord]:
        """The subagent runs that a run started, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: list[models.RunRecord] = self._call(
            "list_by_parent_run", parent_run_id, limit, after
        )
        return _result

    def list_reclaimable(
        self,
        *,
        now: int,
        ttl_ms: int,
        limit: int | None = None,
        after: str | models.RunRecord | None = None,
    ) -> list[models.RunRecord]:
        """The `running` runs that have been detached for `ttlMs` or longer, longest
        first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: list[models.RunRecord] = self._call(
            "list_reclaimable", now, ttl_ms, limit, after
        )
        return _result

    def list_expired_leases(
        self,
        now: int,
        *,
        limit: int | None = None,
        after: str | models.RunRecord | None = None,
    ) -> list[models.RunRecord]:
        """The `running` runs whose lease has lapsed by `now`, longest overdue first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: list[models.RunRecord] = self._call(
            "list_expired_leases", now, limit, after
        )
        return _result

    def claim(
        self, run_id: str, *, owner: str, now: int, ttl_ms: int
    ) -> models.ClaimResult | None:
        """Become the driver of a run that is not terminal and has no live lease: add
        one to its epoch, take the lease and make it `running`. TanStack's
        `chat()` takes no lease, so claiming a run that it drives is a takeover.
        """
        _result: models.ClaimResult | None = self._call(
            "claim", run_id, owner, now, ttl_ms
        )
        return _result

    def renew_lease(
        self, run_id: str, *, epoch: int, now: int, ttl_ms: int
    ) -> models.RenewLeaseResult | None:
        """Let the lease run until `now` plus `ttlMs`, while the epoch matches and
        the run is not terminal.
        """
        _result: models.RenewLeaseResult | None = self._call(
            "renew_lease", run_id, epoch, now, ttl_ms
        )
        return _result

    def request_cancel(self, run_id: str) -> models.RunRecord | None:
        """Ask the run's driver to stop. The status stays as it is."""
        _result: models.RunRecord | None = self._call("request_cancel", run_id)
        return _result

    def prune(self, *, finished_before: int) -> int:
        """Delete the terminal runs that finished before a time, except those whose
        lease lapses after it, and children of a run that is not terminal.
        """
        _result: int = self._call("prune", finished_before)
        return _result


class AsyncRunStore(_stores.AsyncStore[models.RunRecord]):
    """Keeps each `RunRecord` in a table. Get one with `open`, or from `AsyncStores`."""

    _spec = SPECS["runs"]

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
        _result: models.RunRecord = await self._call(
            "create_or_resume",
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
        return _result

    async def get(self, run_id: str) -> models.RunRecord | None:
        """The record that has this key, if there is one."""
        _result: models.RunRecord | None = await self._call("get", run_id)
        return _result

    async def get_many(self, keys: Iterable[str]) -> list[models.RunRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.RunRecord] = await self._call("get_many", keys)
        return _result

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
        _result: bool = await self._call(
            "update",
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
        return _result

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

        `None` clears a field, or `MISSING` if it may be null. A keyword that is
        left out is left alone.
        """
        _result: bool = await self._call(
            "update_fenced",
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
        return _result

    async def find_active_run(self, thread_id: str) -> models.RunRecord | None:
        """The thread's `running` run that started last, if it has one."""
        _result: models.RunRecord | None = await self._call(
            "find_active_run", thread_id
        )
        return _result

    async def list_by_thread(
        self,
        thread_id: str,
        *,
        limit: int | None = None,
        after: str | models.RunRecord | None = None,
    ) -> list[models.RunRecord]:
        """The thread's runs, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: list[models.RunRecord] = await self._call(
            "list_by_thread", thread_id, limit, after
        )
        return _result

    async def list_by_parent_run(
        self,
        parent_run_id: str,
        *,
        limit: int | None = None,
        after: str | models.RunRecord | None = None,
    ) -> list[models.RunRecord]:
        """The subagent runs that a run started, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: list[models.RunRecord] = await self._call(
            "list_by_parent_run", parent_run_id, limit, after
        )
        return _result

    async def list_reclaimable(
        self,
        *,
        now: int,
        ttl_ms: int,
        limit: int | None = None,
        after: str | models.RunRecord | None = None,
    ) -> list[models.RunRecord]:
        """The `running` runs that have been detached for `ttlMs` or longer, longest
        first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: list[models.RunRecord] = await self._call(
            "list_reclaimable", now, ttl_ms, limit, after
        )
        return _result

    async def list_expired_leases(
        self,
        now: int,
        *,
        limit: int | None = None,
        after: str | models.RunRecord | None = None,
    ) -> list[models.RunRecord]:
        """The `running` runs whose lease has lapsed by `now`, longest overdue first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: list[models.RunRecord] = await self._call(
            "list_expired_leases", now, limit, after
        )
        return _result

    async def claim(
        self, run_id: str, *, owner: str, now: int, ttl_ms: int
    ) -> models.ClaimResult | None:
        """Become the driver of a run that is not terminal and has no live lease: add
        one to its epoch, take the lease and make it `running`. TanStack's
        `chat()` takes no lease, so claiming a run that it drives is a takeover.
        """
        _result: models.ClaimResult | None = await self._call(
            "claim", run_id, owner, now, ttl_ms
        )
        return _result

    async def renew_lease(
        self, run_id: str, *, epoch: int, now: int, ttl_ms: int
    ) -> models.RenewLeaseResult | None:
        """Let the lease run until `now` plus `ttlMs`, while the epoch matches and
        the run is not terminal.
        """
        _result: models.RenewLeaseResult | None = await self._call(
            "renew_lease", run_id, epoch, now, ttl_ms
        )
        return _result

    async def request_cancel(self, run_id: str) -> models.RunRecord | None:
        """Ask the run's driver to stop. The status stays as it is."""
        _result: models.RunRecord | None = await self._call("request_cancel", run_id)
        return _result

    async def prune(self, *, finished_before: int) -> int:
        """Delete the terminal runs that finished before a time, except those whose
        lease lapses after it, and children of a run that is not terminal.
        """
        _result: int = await self._call("prune", finished_before)
        return _result
