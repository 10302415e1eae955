# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Compare-and-set on a metadata value."""

from __future__ import annotations

import hashlib
import json
import struct
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from .._runtime.values import JsonInput, JsonValue

if TYPE_CHECKING:
    from ..models import MetadataRecord
    from ..store import AsyncMetadataStore, MetadataStore


class Versioned(NamedTuple):
    value: JsonValue
    revision: str


@dataclass(frozen=True)
class SetResult:
    """What `set_if` did. It is true if it wrote, and then has the new revision."""

    ok: bool
    revision: str | None = None
    reason: Literal["conflict"] | None = None

    def __bool__(self) -> bool:
        return self.ok


class MetadataMethods:
    def get_versioned(self, namespace: str, key: str) -> Versioned | None:
        """The value with its revision, if there is one."""
        store = cast("MetadataStore", self)
        for row in store.get_many([(namespace, key)]):
            return _versioned(
                row if row.write_id else store.ensure_write_id(namespace, key)
            )
        return None

    def set_if(
        self, namespace: str, key: str, value: JsonInput, expected_revision: str | None
    ) -> SetResult:
        """Store the value if the revision is that one, or with None if there is none."""
        store = cast("MetadataStore", self)
        if expected_revision is None:
            return _result(store.set_if_absent(namespace, key, value))
        with store._transaction() as store:
            # This write locks the row while its value is compared.
            row = store.ensure_write_id(namespace, key)
            if row is None or _revision(row) != expected_revision:
                return _result(None)
            return _result(store.replace_write(namespace, key, value, row.write_id))


class AsyncMetadataMethods:
    async def get_versioned(self, namespace: str, key: str) -> Versioned | None:
        """The value with its revision, if there is one."""
        store = cast("AsyncMetadataStore", self)
        for row in await store.get_many([(namespace, key)]):
            return _versioned(
                row if row.write_id else await store.ensure_write_id(namespace, key)
            )
        return None

    async def set_if(
        self, namespace: str, key: str, value: JsonInput, expected_revision: str | None
    ) -> SetResult:
        """Store the value if the revision is that one, or with None if there is none."""
        store = cast("AsyncMetadataStore", self)
        if expected_revision is None:
            return _result(await store.set_if_absent(namespace, key, value))
        async with store._transaction() as store:
            row = await store.ensure_write_id(namespace, key)
            if row is None or _revision(row) != expected_revision:
                return _result(None)
            written = await store.replace_write(namespace, key, value, row.write_id)
            return _result(written)


def _versioned(row: MetadataRecord | None) -> Versioned | None:
    return Versioned(row.value, _revision(row)) if row else None


def _result(row: MetadataRecord | None) -> SetResult:
    return (
        SetResult(True, _revision(row)) if row else SetResult(False, None, "conflict")
    )


def _revision(row: MetadataRecord) -> str:
    """It covers the value too, since an app's older code changes that and not the id."""
    digest = hashlib.sha256(_canonical(row.value).encode()).hexdigest()
    return f"{row.write_id}-{digest[:16]}"


def _canonical(value: JsonValue) -> str:
    """The same text as in metadata.ts, however the database spells or orders the JSON."""
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: key.encode("utf-16-be"))
        members = (f"{_canonical(key)}:{_canonical(value[key])}" for key in keys)
        return "{" + ",".join(members) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(_canonical, value)) + "]"
    if isinstance(value, int | float) and not isinstance(value, bool):
        # By way of text, so that a huge integer rounds as it does in JavaScript.
        return struct.pack(">d", float(str(value)) + 0.0).hex()
    return json.dumps(value, ensure_ascii=False)
