# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Each store, sync and async."""

from __future__ import annotations

import builtins
from collections.abc import Iterable, Mapping, Sequence

from . import models
from ._runtime import stores as _stores
from ._runtime.arguments import UNCHANGED, Unchanged
from ._runtime.values import MISSING, JsonInput, JsonValue, Missing
from ._spec import SPECS
from .tanstack._interrupts import AsyncInterruptMethods, InterruptMethods
from .tanstack._metadata import AsyncMetadataMethods, MetadataMethods
from .tanstack._streams import AsyncStreamMethods, StreamMethods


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


class ArtifactStore(_stores.SyncStore[models.ArtifactRecord]):
    """Keeps each `ArtifactRecord` in a table. Get one with `open`, or from `Stores`."""

    _spec = SPECS["artifacts"]

    def get(self, artifact_id: str) -> models.ArtifactRecord | None:
        """The record that has this key, if there is one."""
        _result: models.ArtifactRecord | None = self._call("get", artifact_id)
        return _result

    def get_many(self, keys: Iterable[str]) -> builtins.list[models.ArtifactRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: builtins.list[models.ArtifactRecord] = self._call("get_many", keys)
        return _result

    def list(
        self,
        run_id: str,
        *,
        limit: int | None = None,
        after: str | models.ArtifactRecord | None = None,
    ) -> builtins.list[models.ArtifactRecord]:
        """The job's artifacts, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: builtins.list[models.ArtifactRecord] = self._call(
            "list", run_id, limit, after
        )
        return _result

    def list_for_thread(
        self,
        thread_id: str,
        *,
        limit: int | None = None,
        after: str | models.ArtifactRecord | None = None,
    ) -> builtins.list[models.ArtifactRecord]:
        """The thread's artifacts, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: builtins.list[models.ArtifactRecord] = self._call(
            "list_for_thread", thread_id, limit, after
        )
        return _result

    def save(
        self,
        *,
        artifact_id: str,
        run_id: str,
        thread_id: str,
        blob_key: str | None = None,
        name: str,
        mime_type: str,
        size: int,
        source_url: str | None = None,
        created_at: int,
    ) -> None:
        """Store the record, in place of any other with its id."""
        self._call(
            "save",
            artifact_id,
            run_id,
            thread_id,
            blob_key,
            name,
            mime_type,
            size,
            source_url,
            created_at,
        )

    def delete(self, artifact_id: str) -> None:
        """Remove the record, if there is one."""
        self._call("delete", artifact_id)

    def delete_for_run(self, run_id: str) -> None:
        """Remove the records of a job."""
        self._call("delete_for_run", run_id)


class AsyncArtifactStore(_stores.AsyncStore[models.ArtifactRecord]):
    """Keeps each `ArtifactRecord` in a table. Get one with `open`, or from `AsyncStores`."""

    _spec = SPECS["artifacts"]

    async def get(self, artifact_id: str) -> models.ArtifactRecord | None:
        """The record that has this key, if there is one."""
        _result: models.ArtifactRecord | None = await self._call("get", artifact_id)
        return _result

    async def get_many(
        self, keys: Iterable[str]
    ) -> builtins.list[models.ArtifactRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: builtins.list[models.ArtifactRecord] = await self._call(
            "get_many", keys
        )
        return _result

    async def list(
        self,
        run_id: str,
        *,
        limit: int | None = None,
        after: str | models.ArtifactRecord | None = None,
    ) -> builtins.list[models.ArtifactRecord]:
        """The job's artifacts, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: builtins.list[models.ArtifactRecord] = await self._call(
            "list", run_id, limit, after
        )
        return _result

    async def list_for_thread(
        self,
        thread_id: str,
        *,
        limit: int | None = None,
        after: str | models.ArtifactRecord | None = None,
    ) -> builtins.list[models.ArtifactRecord]:
        """The thread's artifacts, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: builtins.list[models.ArtifactRecord] = await self._call(
            "list_for_thread", thread_id, limit, after
        )
        return _result

    async def save(
        self,
        *,
        artifact_id: str,
        run_id: str,
        thread_id: str,
        blob_key: str | None = None,
        name: str,
        mime_type: str,
        size: int,
        source_url: str | None = None,
        created_at: int,
    ) -> None:
        """Store the record, in place of any other with its id."""
        await self._call(
            "save",
            artifact_id,
            run_id,
            thread_id,
            blob_key,
            name,
            mime_type,
            size,
            source_url,
            created_at,
        )

    async def delete(self, artifact_id: str) -> None:
        """Remove the record, if there is one."""
        await self._call("delete", artifact_id)

    async def delete_for_run(self, run_id: str) -> None:
        """Remove the records of a job."""
        await self._call("delete_for_run", run_id)


class GenerationRunStore(_stores.SyncStore[models.GenerationRunRecord]):
    """Keeps each `GenerationRunRecord` in a table. Get one with `open`, or from `Stores`."""

    _spec = SPECS["generation_runs"]

    def create_or_resume(
        self,
        *,
        run_id: str,
        thread_id: str,
        activity: str,
        provider: str,
        model: str,
        started_at: int,
        status: models.RunStatus | Unchanged = UNCHANGED,
    ) -> models.GenerationRunRecord:
        """Create the record, or return the one that has this key, unchanged."""
        _result: models.GenerationRunRecord = self._call(
            "create_or_resume",
            run_id,
            thread_id,
            activity,
            provider,
            model,
            started_at,
            status,
        )
        return _result

    def get(self, run_id: str) -> models.GenerationRunRecord | None:
        """The record that has this key, if there is one."""
        _result: models.GenerationRunRecord | None = self._call("get", run_id)
        return _result

    def get_many(self, keys: Iterable[str]) -> list[models.GenerationRunRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.GenerationRunRecord] = self._call("get_many", keys)
        return _result

    def update(
        self,
        run_id: str,
        *,
        status: models.RunStatus | Unchanged = UNCHANGED,
        finished_at: int | Unchanged | None = UNCHANGED,
        error: models.RunError | Mapping[str, object] | Unchanged | None = UNCHANGED,
        result: JsonInput | Unchanged | Missing = UNCHANGED,
        artifacts: (
            Sequence[models.PersistedArtifactRef | Mapping[str, object]]
            | Unchanged
            | None
        ) = UNCHANGED,
        usage: models.TokenUsage | Mapping[str, object] | Unchanged | None = UNCHANGED,
    ) -> bool:
        """Change the given fields in one statement, and say whether a row changed.

        `None` clears a field, or `MISSING` if it may be null. A keyword that is
        left out is left alone.
        """
        _result: bool = self._call(
            "update", run_id, status, finished_at, error, result, artifacts, usage
        )
        return _result

    def find_latest_for_thread(
        self, thread_id: str
    ) -> models.GenerationRunRecord | None:
        """The thread's job that started last, whatever its status."""
        _result: models.GenerationRunRecord | None = self._call(
            "find_latest_for_thread", thread_id
        )
        return _result


class AsyncGenerationRunStore(_stores.AsyncStore[models.GenerationRunRecord]):
    """Keeps each `GenerationRunRecord` in a table. Get one with `open`, or from `AsyncStores`."""

    _spec = SPECS["generation_runs"]

    async def create_or_resume(
        self,
        *,
        run_id: str,
        thread_id: str,
        activity: str,
        provider: str,
        model: str,
        started_at: int,
        status: models.RunStatus | Unchanged = UNCHANGED,
    ) -> models.GenerationRunRecord:
        """Create the record, or return the one that has this key, unchanged."""
        _result: models.GenerationRunRecord = await self._call(
            "create_or_resume",
            run_id,
            thread_id,
            activity,
            provider,
            model,
            started_at,
            status,
        )
        return _result

    async def get(self, run_id: str) -> models.GenerationRunRecord | None:
        """The record that has this key, if there is one."""
        _result: models.GenerationRunRecord | None = await self._call("get", run_id)
        return _result

    async def get_many(self, keys: Iterable[str]) -> list[models.GenerationRunRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.GenerationRunRecord] = await self._call("get_many", keys)
        return _result

    async def update(
        self,
        run_id: str,
        *,
        status: models.RunStatus | Unchanged = UNCHANGED,
        finished_at: int | Unchanged | None = UNCHANGED,
        error: models.RunError | Mapping[str, object] | Unchanged | None = UNCHANGED,
        result: JsonInput | Unchanged | Missing = UNCHANGED,
        artifacts: (
            Sequence[models.PersistedArtifactRef | Mapping[str, object]]
            | Unchanged
            | None
        ) = UNCHANGED,
        usage: models.TokenUsage | Mapping[str, object] | Unchanged | None = UNCHANGED,
    ) -> bool:
        """Change the given fields in one statement, and say whether a row changed.

        `None` clears a field, or `MISSING` if it may be null. A keyword that is
        left out is left alone.
        """
        _result: bool = await self._call(
            "update", run_id, status, finished_at, error, result, artifacts, usage
        )
        return _result

    async def find_latest_for_thread(
        self, thread_id: str
    ) -> models.GenerationRunRecord | None:
        """The thread's job that started last, whatever its status."""
        _result: models.GenerationRunRecord | None = await self._call(
            "find_latest_for_thread", thread_id
        )
        return _result


class InterruptStore(InterruptMethods, _stores.SyncStore[models.InterruptRecord]):
    """Keeps each `InterruptRecord` in a table. Get one with `open`, or from `Stores`."""

    _spec = SPECS["interrupts"]

    def get(self, interrupt_id: str) -> models.InterruptRecord | None:
        """The record that has this key, if there is one."""
        _result: models.InterruptRecord | None = self._call("get", interrupt_id)
        return _result

    def get_many(self, keys: Iterable[str]) -> builtins.list[models.InterruptRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: builtins.list[models.InterruptRecord] = self._call("get_many", keys)
        return _result

    def list(
        self,
        thread_id: str,
        *,
        limit: int | None = None,
        after: str | models.InterruptRecord | None = None,
    ) -> builtins.list[models.InterruptRecord]:
        """The thread's interrupts, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: builtins.list[models.InterruptRecord] = self._call(
            "list", thread_id, limit, after
        )
        return _result

    def list_pending(
        self,
        thread_id: str,
        *,
        limit: int | None = None,
        after: str | models.InterruptRecord | None = None,
    ) -> builtins.list[models.InterruptRecord]:
        """The thread's pending interrupts, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: builtins.list[models.InterruptRecord] = self._call(
            "list_pending", thread_id, limit, after
        )
        return _result

    def list_by_run(
        self,
        run_id: str,
        *,
        limit: int | None = None,
        after: str | models.InterruptRecord | None = None,
    ) -> builtins.list[models.InterruptRecord]:
        """The run's interrupts, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: builtins.list[models.InterruptRecord] = self._call(
            "list_by_run", run_id, limit, after
        )
        return _result

    def list_pending_by_run(
        self,
        run_id: str,
        *,
        limit: int | None = None,
        after: str | models.InterruptRecord | None = None,
    ) -> builtins.list[models.InterruptRecord]:
        """The run's pending interrupts, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: builtins.list[models.InterruptRecord] = self._call(
            "list_pending_by_run", run_id, limit, after
        )
        return _result

    def resolve(
        self, interrupt_id: str, response: JsonInput | Missing = MISSING
    ) -> None:
        """Record the answer, whatever the interrupt's status. An unknown id changes
        nothing.
        """
        self._call("resolve", interrupt_id, response)

    def cancel(self, interrupt_id: str) -> None:
        """Withdraw the question, whatever its status. An unknown id changes nothing."""
        self._call("cancel", interrupt_id)

    def resolve_pending(
        self, interrupt_id: str, response: JsonInput | Missing = MISSING
    ) -> bool:
        """Record the answer only if the interrupt is pending, and say whether it
        was.
        """
        _result: bool = self._call("resolve_pending", interrupt_id, response)
        return _result

    def cancel_pending(self, interrupt_id: str) -> bool:
        """Withdraw the question only if it is pending, and say whether it was."""
        _result: bool = self._call("cancel_pending", interrupt_id)
        return _result

    def create(
        self,
        *,
        interrupt_id: str,
        run_id: str,
        thread_id: str,
        requested_at: int,
        payload: Mapping[str, JsonInput],
        response: JsonInput | Missing = MISSING,
    ) -> None:
        """Store a pending interrupt, unless one has this id."""
        self._call(
            "create", interrupt_id, run_id, thread_id, requested_at, payload, response
        )


class AsyncInterruptStore(
    AsyncInterruptMethods, _stores.AsyncStore[models.InterruptRecord]
):
    """Keeps each `InterruptRecord` in a table. Get one with `open`, or from `AsyncStores`."""

    _spec = SPECS["interrupts"]

    async def get(self, interrupt_id: str) -> models.InterruptRecord | None:
        """The record that has this key, if there is one."""
        _result: models.InterruptRecord | None = await self._call("get", interrupt_id)
        return _result

    async def get_many(
        self, keys: Iterable[str]
    ) -> builtins.list[models.InterruptRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: builtins.list[models.InterruptRecord] = await self._call(
            "get_many", keys
        )
        return _result

    async def list(
        self,
        thread_id: str,
        *,
        limit: int | None = None,
        after: str | models.InterruptRecord | None = None,
    ) -> builtins.list[models.InterruptRecord]:
        """The thread's interrupts, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: builtins.list[models.InterruptRecord] = await self._call(
            "list", thread_id, limit, after
        )
        return _result

    async def list_pending(
        self,
        thread_id: str,
        *,
        limit: int | None = None,
        after: str | models.InterruptRecord | None = None,
    ) -> builtins.list[models.InterruptRecord]:
        """The thread's pending interrupts, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: builtins.list[models.InterruptRecord] = await self._call(
            "list_pending", thread_id, limit, after
        )
        return _result

    async def list_by_run(
        self,
        run_id: str,
        *,
        limit: int | None = None,
        after: str | models.InterruptRecord | None = None,
    ) -> builtins.list[models.InterruptRecord]:
        """The run's interrupts, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: builtins.list[models.InterruptRecord] = await self._call(
            "list_by_run", run_id, limit, after
        )
        return _result

    async def list_pending_by_run(
        self,
        run_id: str,
        *,
        limit: int | None = None,
        after: str | models.InterruptRecord | None = None,
    ) -> builtins.list[models.InterruptRecord]:
        """The run's pending interrupts, oldest first.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: builtins.list[models.InterruptRecord] = await self._call(
            "list_pending_by_run", run_id, limit, after
        )
        return _result

    async def resolve(
        self, interrupt_id: str, response: JsonInput | Missing = MISSING
    ) -> None:
        """Record the answer, whatever the interrupt's status. An unknown id changes
        nothing.
        """
        await self._call("resolve", interrupt_id, response)

    async def cancel(self, interrupt_id: str) -> None:
        """Withdraw the question, whatever its status. An unknown id changes nothing."""
        await self._call("cancel", interrupt_id)

    async def resolve_pending(
        self, interrupt_id: str, response: JsonInput | Missing = MISSING
    ) -> bool:
        """Record the answer only if the interrupt is pending, and say whether it
        was.
        """
        _result: bool = await self._call("resolve_pending", interrupt_id, response)
        return _result

    async def cancel_pending(self, interrupt_id: str) -> bool:
        """Withdraw the question only if it is pending, and say whether it was."""
        _result: bool = await self._call("cancel_pending", interrupt_id)
        return _result

    async def create(
        self,
        *,
        interrupt_id: str,
        run_id: str,
        thread_id: str,
        requested_at: int,
        payload: Mapping[str, JsonInput],
        response: JsonInput | Missing = MISSING,
    ) -> None:
        """Store a pending interrupt, unless one has this id."""
        await self._call(
            "create", interrupt_id, run_id, thread_id, requested_at, payload, response
        )


class LockStore(_stores.SyncStore[models.LockRecord]):
    """Keeps each `LockRecord` in a table. Get one with `open`, or from `Stores`."""

    _spec = SPECS["locks"]

    def get(self, key: str) -> models.LockRecord | None:
        """The record that has this key, if there is one."""
        _result: models.LockRecord | None = self._call("get", key)
        return _result

    def get_many(self, keys: Iterable[str]) -> list[models.LockRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.LockRecord] = self._call("get_many", keys)
        return _result

    def renew(self, key: str, *, owner: str, ttl_ms: int) -> bool:
        """Hold the lock for `ttlMs` from now, and say whether `owner` still held it."""
        _result: bool = self._call("renew", key, owner, ttl_ms)
        return _result

    def acquire(self, key: str, *, owner: str, ttl_ms: int) -> bool:
        """Take the lock for `ttlMs` unless another owner holds it, and say whether
        it was taken.
        """
        _result: bool = self._call("acquire", key, owner, ttl_ms)
        return _result

    def release(self, key: str, *, owner: str) -> bool:
        """Free the lock, and say whether it was `owner`'s."""
        _result: bool = self._call("release", key, owner)
        return _result


class AsyncLockStore(_stores.AsyncStore[models.LockRecord]):
    """Keeps each `LockRecord` in a table. Get one with `open`, or from `AsyncStores`."""

    _spec = SPECS["locks"]

    async def get(self, key: str) -> models.LockRecord | None:
        """The record that has this key, if there is one."""
        _result: models.LockRecord | None = await self._call("get", key)
        return _result

    async def get_many(self, keys: Iterable[str]) -> list[models.LockRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.LockRecord] = await self._call("get_many", keys)
        return _result

    async def renew(self, key: str, *, owner: str, ttl_ms: int) -> bool:
        """Hold the lock for `ttlMs` from now, and say whether `owner` still held it."""
        _result: bool = await self._call("renew", key, owner, ttl_ms)
        return _result

    async def acquire(self, key: str, *, owner: str, ttl_ms: int) -> bool:
        """Take the lock for `ttlMs` unless another owner holds it, and say whether
        it was taken.
        """
        _result: bool = await self._call("acquire", key, owner, ttl_ms)
        return _result

    async def release(self, key: str, *, owner: str) -> bool:
        """Free the lock, and say whether it was `owner`'s."""
        _result: bool = await self._call("release", key, owner)
        return _result


class MetadataStore(MetadataMethods, _stores.SyncStore[models.MetadataRecord]):
    """Keeps each `MetadataRecord` in a table. Get one with `open`, or from `Stores`."""

    _spec = SPECS["metadata"]

    def get(self, namespace: str, key: str) -> JsonValue | None:
        """The value, if there is one."""
        _result: JsonValue | None = self._call("get", namespace, key)
        return _result

    def get_many(self, keys: Iterable[tuple[str, str]]) -> list[models.MetadataRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.MetadataRecord] = self._call("get_many", keys)
        return _result

    def replace_write(
        self, namespace: str, key: str, value: JsonInput, write_id: str
    ) -> models.ReplaceWriteResult | None:
        """Store the value only if the last write had this id. `setIf` is built on
        this.
        """
        _result: models.ReplaceWriteResult | None = self._call(
            "replace_write", namespace, key, value, write_id
        )
        return _result

    def ensure_write_id(
        self, namespace: str, key: str
    ) -> models.EnsureWriteIdResult | None:
        """Give the row a write id if it has none. `getVersioned` is built on this."""
        _result: models.EnsureWriteIdResult | None = self._call(
            "ensure_write_id", namespace, key
        )
        return _result

    def set(self, namespace: str, key: str, value: JsonInput) -> None:
        """Store the value, in place of any other."""
        self._call("set", namespace, key, value)

    def set_if_absent(
        self, namespace: str, key: str, value: JsonInput
    ) -> models.MetadataRecord | None:
        """Store the value only if the key has none. `setIf` is built on this."""
        _result: models.MetadataRecord | None = self._call(
            "set_if_absent", namespace, key, value
        )
        return _result

    def delete(self, namespace: str, key: str) -> None:
        """Remove the value, if there is one."""
        self._call("delete", namespace, key)


class AsyncMetadataStore(
    AsyncMetadataMethods, _stores.AsyncStore[models.MetadataRecord]
):
    """Keeps each `MetadataRecord` in a table. Get one with `open`, or from `AsyncStores`."""

    _spec = SPECS["metadata"]

    async def get(self, namespace: str, key: str) -> JsonValue | None:
        """The value, if there is one."""
        _result: JsonValue | None = await self._call("get", namespace, key)
        return _result

    async def get_many(
        self, keys: Iterable[tuple[str, str]]
    ) -> list[models.MetadataRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.MetadataRecord] = await self._call("get_many", keys)
        return _result

    async def replace_write(
        self, namespace: str, key: str, value: JsonInput, write_id: str
    ) -> models.ReplaceWriteResult | None:
        """Store the value only if the last write had this id. `setIf` is built on
        this.
        """
        _result: models.ReplaceWriteResult | None = await self._call(
            "replace_write", namespace, key, value, write_id
        )
        return _result

    async def ensure_write_id(
        self, namespace: str, key: str
    ) -> models.EnsureWriteIdResult | None:
        """Give the row a write id if it has none. `getVersioned` is built on this."""
        _result: models.EnsureWriteIdResult | None = await self._call(
            "ensure_write_id", namespace, key
        )
        return _result

    async def set(self, namespace: str, key: str, value: JsonInput) -> None:
        """Store the value, in place of any other."""
        await self._call("set", namespace, key, value)

    async def set_if_absent(
        self, namespace: str, key: str, value: JsonInput
    ) -> models.MetadataRecord | None:
        """Store the value only if the key has none. `setIf` is built on this."""
        _result: models.MetadataRecord | None = await self._call(
            "set_if_absent", namespace, key, value
        )
        return _result

    async def delete(self, namespace: str, key: str) -> None:
        """Remove the value, if there is one."""
        await self._call("delete", namespace, key)


class StreamStore(StreamMethods, _stores.SyncStore[models.StreamBatch]):
    """Keeps each `StreamBatch` in a table. Get one with `open`, or from `Stores`."""

    _spec = SPECS["streams"]

    def get(self, run_id: str, batch: int) -> models.StreamBatch | None:
        """The record that has this key, if there is one."""
        _result: models.StreamBatch | None = self._call("get", run_id, batch)
        return _result

    def get_many(self, keys: Iterable[tuple[str, int]]) -> list[models.StreamBatch]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.StreamBatch] = self._call("get_many", keys)
        return _result

    def last_batch(self, run_id: str, *, epoch: int | None = None) -> int | None:
        """The number of the log's last batch, if it has one. With `epoch`, only
        while that epoch drives the run.
        """
        _result: int | None = self._call("last_batch", run_id, epoch)
        return _result

    def list_batches(
        self,
        run_id: str,
        first: int,
        *,
        limit: int | None = None,
        after: tuple[str, int] | models.StreamBatch | None = None,
    ) -> list[models.StreamBatch]:
        """The log's batches in order, from number `first` on.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: list[models.StreamBatch] = self._call(
            "list_batches", run_id, first, limit, after
        )
        return _result

    def try_append(
        self, run_id: str, chunks: str, *, close: bool, epoch: int | None = None
    ) -> int | None:
        """Add a batch and give its number, unless a racing writer took that number
        or `epoch` does not drive the run. A closed log stays closed, except to
        the run's driver. `append` is built on this.
        """
        _result: int | None = self._call("try_append", run_id, chunks, close, epoch)
        return _result

    def prune_orphans(self, *, appended_before: int) -> int:
        """Delete the logs that have no run record and got nothing since a time. Any
        other log goes with its run.
        """
        _result: int = self._call("prune_orphans", appended_before)
        return _result


class AsyncStreamStore(AsyncStreamMethods, _stores.AsyncStore[models.StreamBatch]):
    """Keeps each `StreamBatch` in a table. Get one with `open`, or from `AsyncStores`."""

    _spec = SPECS["streams"]

    async def get(self, run_id: str, batch: int) -> models.StreamBatch | None:
        """The record that has this key, if there is one."""
        _result: models.StreamBatch | None = await self._call("get", run_id, batch)
        return _result

    async def get_many(
        self, keys: Iterable[tuple[str, int]]
    ) -> list[models.StreamBatch]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.StreamBatch] = await self._call("get_many", keys)
        return _result

    async def last_batch(self, run_id: str, *, epoch: int | None = None) -> int | None:
        """The number of the log's last batch, if it has one. With `epoch`, only
        while that epoch drives the run.
        """
        _result: int | None = await self._call("last_batch", run_id, epoch)
        return _result

    async def list_batches(
        self,
        run_id: str,
        first: int,
        *,
        limit: int | None = None,
        after: tuple[str, int] | models.StreamBatch | None = None,
    ) -> list[models.StreamBatch]:
        """The log's batches in order, from number `first` on.

        For a page, give `limit`, and as `after` the last record seen or its key.
        """
        _result: list[models.StreamBatch] = await self._call(
            "list_batches", run_id, first, limit, after
        )
        return _result

    async def try_append(
        self, run_id: str, chunks: str, *, close: bool, epoch: int | None = None
    ) -> int | None:
        """Add a batch and give its number, unless a racing writer took that number
        or `epoch` does not drive the run. A closed log stays closed, except to
        the run's driver. `append` is built on this.
        """
        _result: int | None = await self._call(
            "try_append", run_id, chunks, close, epoch
        )
        return _result

    async def prune_orphans(self, *, appended_before: int) -> int:
        """Delete the logs that have no run record and got nothing since a time. Any
        other log goes with its run.
        """
        _result: int = await self._call("prune_orphans", appended_before)
        return _result


class ActivityStore(_stores.SyncStore[models.ThreadActivities]):
    """Keeps each `ThreadActivities` in a table. Get one with `open`, or from `Stores`."""

    _spec = SPECS["activities"]

    def get(self, thread_id: str) -> models.ThreadActivities | None:
        """The record that has this key, if there is one."""
        _result: models.ThreadActivities | None = self._call("get", thread_id)
        return _result

    def get_many(self, keys: Iterable[str]) -> list[models.ThreadActivities]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.ThreadActivities] = self._call("get_many", keys)
        return _result

    def load_activities(self, thread_id: str) -> list[models.ActivityRecord]:
        """The thread's activities in order, or an empty list."""
        _result: list[models.ActivityRecord] = self._call("load_activities", thread_id)
        return _result

    def save_activities(
        self,
        thread_id: str,
        activities: Sequence[models.ActivityRecord | Mapping[str, object]],
    ) -> None:
        """Replace all the thread's activities."""
        self._call("save_activities", thread_id, activities)


class AsyncActivityStore(_stores.AsyncStore[models.ThreadActivities]):
    """Keeps each `ThreadActivities` in a table. Get one with `open`, or from `AsyncStores`."""

    _spec = SPECS["activities"]

    async def get(self, thread_id: str) -> models.ThreadActivities | None:
        """The record that has this key, if there is one."""
        _result: models.ThreadActivities | None = await self._call("get", thread_id)
        return _result

    async def get_many(self, keys: Iterable[str]) -> list[models.ThreadActivities]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.ThreadActivities] = await self._call("get_many", keys)
        return _result

    async def load_activities(self, thread_id: str) -> list[models.ActivityRecord]:
        """The thread's activities in order, or an empty list."""
        _result: list[models.ActivityRecord] = await self._call(
            "load_activities", thread_id
        )
        return _result

    async def save_activities(
        self,
        thread_id: str,
        activities: Sequence[models.ActivityRecord | Mapping[str, object]],
    ) -> None:
        """Replace all the thread's activities."""
        await self._call("save_activities", thread_id, activities)


class MessageStore(_stores.SyncStore[models.ThreadRecord]):
    """Keeps each `ThreadRecord` in a table. Get one with `open`, or from `Stores`."""

    _spec = SPECS["messages"]

    def get(self, thread_id: str) -> models.ThreadRecord | None:
        """The record that has this key, if there is one."""
        _result: models.ThreadRecord | None = self._call("get", thread_id)
        return _result

    def get_many(self, keys: Iterable[str]) -> list[models.ThreadRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.ThreadRecord] = self._call("get_many", keys)
        return _result

    def load_thread(self, thread_id: str) -> list[models.ModelMessage]:
        """The thread's messages in order, or an empty list."""
        _result: list[models.ModelMessage] = self._call("load_thread", thread_id)
        return _result

    def save_thread(
        self,
        thread_id: str,
        messages: Sequence[models.ModelMessage | Mapping[str, object]],
    ) -> None:
        """Replace the thread's whole transcript."""
        self._call("save_thread", thread_id, messages)


class AsyncMessageStore(_stores.AsyncStore[models.ThreadRecord]):
    """Keeps each `ThreadRecord` in a table. Get one with `open`, or from `AsyncStores`."""

    _spec = SPECS["messages"]

    async def get(self, thread_id: str) -> models.ThreadRecord | None:
        """The record that has this key, if there is one."""
        _result: models.ThreadRecord | None = await self._call("get", thread_id)
        return _result

    async def get_many(self, keys: Iterable[str]) -> list[models.ThreadRecord]:
        """The records that have these keys, in that order. A key with none is passed
        over.
        """
        _result: list[models.ThreadRecord] = await self._call("get_many", keys)
        return _result

    async def load_thread(self, thread_id: str) -> list[models.ModelMessage]:
        """The thread's messages in order, or an empty list."""
        _result: list[models.ModelMessage] = await self._call("load_thread", thread_id)
        return _result

    async def save_thread(
        self,
        thread_id: str,
        messages: Sequence[models.ModelMessage | Mapping[str, object]],
    ) -> None:
        """Replace the thread's whole transcript."""
        await self._call("save_thread", thread_id, messages)
