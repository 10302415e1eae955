# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Erase a conversation."""

from __future__ import annotations

import inspect
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, cast, overload

from ._project import FINDS, WRITES

if TYPE_CHECKING:
    from ..stores import AsyncStores, Stores


@overload
def delete_thread(stores: Stores, thread_id: str) -> None: ...
@overload
def delete_thread(stores: AsyncStores, thread_id: str) -> Coroutine[Any, Any, None]: ...
def delete_thread(
    stores: Stores | AsyncStores, thread_id: str
) -> Coroutine[Any, Any, None] | None:
    """Erase a conversation, with its subagents' runs and threads, in one transaction.

    Await it if the stores are async.
    """
    if inspect.iscoroutinefunction(stores.close):
        return _adelete(cast("AsyncStores", stores), thread_id)
    with cast("Stores", stores).transaction() as tx:
        threads = [thread_id]
        for thread in threads:
            for store, method in FINDS:
                _add_new(threads, getattr(tx, store)._call(method, thread))
            for store, method in WRITES:
                getattr(tx, store)._call(method, thread)
    return None


async def _adelete(stores: AsyncStores, thread_id: str) -> None:
    async with stores.transaction() as tx:
        threads = [thread_id]
        for thread in threads:
            for store, method in FINDS:
                _add_new(threads, await getattr(tx, store)._call(method, thread))
            for store, method in WRITES:
                await getattr(tx, store)._call(method, thread)


def _add_new(threads: list[str], found: list[str]) -> None:
    threads += sorted(set(found).difference(threads))
