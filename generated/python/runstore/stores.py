# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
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


class AsyncStores(_stores.AsyncStores):
    """Every store, on one pool of connections. Get it with `open` or `using`."""

    _specs = _SPECS

    @_cached_property
    def runs(self) -> _store.AsyncRunStore:
        return _store.AsyncRunStore(self._binding)
