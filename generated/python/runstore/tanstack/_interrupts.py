# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Answer several interrupts at once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict, cast

from .._runtime.values import MISSING
from ..errors import InvalidValueError

if TYPE_CHECKING:
    from ..store import AsyncInterruptStore, InterruptStore


class InterruptCommitEntry(TypedDict):
    """One answer. The id may also be under its JSON name, `interruptId`."""

    interrupt_id: str
    status: Literal["resolved", "cancelled"]
    response: NotRequired[Any]


_Entries = Iterable[InterruptCommitEntry | Mapping[str, object]]


class InterruptMethods:
    def commit_batch(self, entries: _Entries) -> None:
        """Resolve or cancel all of these interrupts, or none.

        Raises InvalidValueError if an id is repeated, unknown or not pending.
        """
        answers = _checked(entries)
        with cast("InterruptStore", self)._transaction() as store:
            for id_, entry in answers:
                if not (
                    store.resolve_pending(id_, entry.get("response", MISSING))
                    if entry["status"] == "resolved"
                    else store.cancel_pending(id_)
                ):
                    raise _not_pending(id_)


class AsyncInterruptMethods:
    async def commit_batch(self, entries: _Entries) -> None:
        """Resolve or cancel all of these interrupts, or none.

        Raises InvalidValueError if an id is repeated, unknown or not pending.
        """
        answers = _checked(entries)
        async with cast("AsyncInterruptStore", self)._transaction() as store:
            for id_, entry in answers:
                if not await (
                    store.resolve_pending(id_, entry.get("response", MISSING))
                    if entry["status"] == "resolved"
                    else store.cancel_pending(id_)
                ):
                    raise _not_pending(id_)


def _checked(entries: _Entries) -> list[tuple[str, Mapping[str, Any]]]:
    by_id: dict[str, Mapping[str, Any]] = {}
    for index, given in enumerate(entries):
        entry = dict(given) if isinstance(given, Mapping) else {}
        id_ = entry.pop("interruptId" if "interruptId" in entry else "interrupt_id", 0)
        if (
            not isinstance(id_, str)
            or entry.get("status") not in ("resolved", "cancelled")
            or entry.keys() - {"status", "response"}
        ):
            raise InvalidValueError(
                f'entries[{index}] must be a dict of "interrupt_id", a "status" of '
                '"resolved" or "cancelled", and perhaps a "response".'
            )
        if id_ in by_id:
            raise InvalidValueError(f"The batch has a duplicate id: {id_!r}.")
        by_id[id_] = entry
    # Racing batches lock rows in one order, JavaScript's, so that they cannot deadlock.
    return sorted(
        by_id.items(), key=lambda item: item[0].encode("utf-16-be", "surrogatepass")
    )


def _not_pending(interrupt_id: str) -> InvalidValueError:
    return InvalidValueError(
        f"The batch has a missing or non-pending id: {interrupt_id!r}. Nothing was written."
    )
