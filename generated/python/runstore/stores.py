# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""All the stores together."""

from __future__ import annotations

from functools import cached_property as _cached_property

from . import store as _store
from ._runtime import stores as _stores
from ._spec import SPECS as _SPECS


class Stores(_stores.SyncStores):
    """Every store, on one pool of connections. Get it with `open` or `using`."""

    _specs = _SPECS

    @_cached_property
    def runs(self) -> _store.RunStore:
        return _store.RunStore(self._binding)

    @_cached_property
    def artifacts(self) -> _store.ArtifactStore:
        return _store.ArtifactStore(self._binding)

    @_cached_property
    def generation_runs(self) -> _store.GenerationRunStore:
        return _store.GenerationRunStore(self._binding)

    @_cached_property
    def interrupts(self) -> _store.InterruptStore:
        return _store.InterruptStore(self._binding)

    @_cached_property
    def locks(self) -> _store.LockStore:
        return _store.LockStore(self._binding)

    @_cached_property
    def metadata(self) -> _store.MetadataStore:
        return _store.MetadataStore(self._binding)

    @_cached_property
    def streams(self) -> _store.StreamStore:
        return _store.StreamStore(self._binding)

    @_cached_property
    def activities(self) -> _store.ActivityStore:
        return _store.ActivityStore(self._binding)

    @_cached_property
    def messages(self) -> _store.MessageStore:
        return _store.MessageStore(self._binding)


class AsyncStores(_stores.AsyncStores):
    """Every store, on one pool of connections. Get it with `open` or `using`."""

    _specs = _SPECS

    @_cached_property
    def runs(self) -> _store.AsyncRunStore:
        return _store.AsyncRunStore(self._binding)

    @_cached_property
    def artifacts(self) -> _store.AsyncArtifactStore:
        return _store.AsyncArtifactStore(self._binding)

    @_cached_property
    def generation_runs(self) -> _store.AsyncGenerationRunStore:
        return _store.AsyncGenerationRunStore(self._binding)

    @_cached_property
    def interrupts(self) -> _store.AsyncInterruptStore:
        return _store.AsyncInterruptStore(self._binding)

    @_cached_property
    def locks(self) -> _store.AsyncLockStore:
        return _store.AsyncLockStore(self._binding)

    @_cached_property
    def metadata(self) -> _store.AsyncMetadataStore:
        return _store.AsyncMetadataStore(self._binding)

    @_cached_property
    def streams(self) -> _store.AsyncStreamStore:
        return _store.AsyncStreamStore(self._binding)

    @_cached_property
    def activities(self) -> _store.AsyncActivityStore:
        return _store.AsyncActivityStore(self._binding)

    @_cached_property
    def messages(self) -> _store.AsyncMessageStore:
        return _store.AsyncMessageStore(self._binding)
