"""Bring a schema up to date in memory, one drift at a time."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..diff.view import Document
from ..errors import SchemaError, UsageError
from ..ir import Record
from ..jsondata import JsonPath, value_at
from ..parse import load_record
from ..parse.bundle import Bundle
from ..parse.source import read_limited
from ..resources import BUNDLED_SCHEMA
from .draft import ByHand, Draft
from .drift import Drift
from .methods import all_drift
from .package import Upstream
from .record_fixes import RecordFixes
from .store_fixes import StoreFixes

MAX_EDITS = 1_000

_BY_HAND = "Change it by hand."
_ADVICE = {
    "input-optionality": 'Give it a value in x-store, under "create" and "defaults".',
    "method-signature": "Change its params and its SQL in x-store.",
    "not-json": 'Describe its JSON form by hand, and mark the field "x-own": true.',
}
# New types come late, so that they can share the definitions that were just corrected.
_ORDER = ("field-missing", "input-missing", "input-extra", "method-missing")


@dataclass(frozen=True)
class Alignment:
    texts: dict[Path, str]
    """The files that change."""
    done: list[str]
    advice: dict[str, str]
    """What a person must do, for the message of each drift that is left."""


def align(record: Record, upstream: Upstream) -> Alignment:
    """Raises `UsageError` rather than give a schema that does not load."""
    aligner = _Aligner(record, upstream)
    aligner.run()
    texts = aligner.draft.changed_texts()

    def read(path: Path) -> bytes:
        same = (
            text for file, text in texts.items() if file.resolve() == path.resolve()
        )
        return next(same, "").encode() or read_limited(path)

    try:
        load_record(record.path, read)
    except SchemaError as refusal:
        reasons = "".join(f"\n  {finding.message}" for finding in refusal.findings)
        raise UsageError(
            f"{record.path}: With upstream's changes the schema would not load:{reasons}"
            "\nNothing was changed. Mend that by hand, then run this again."
        ) from None
    return Alignment(texts, aligner.done, aligner.advice)


class _Aligner:
    def __init__(self, record: Record, upstream: Upstream) -> None:
        self.draft = Draft(record.path)
        self.done: list[str] = []
        self.advice: dict[str, str] = {}
        self._upstream = upstream
        bundled = Document(Bundle(BUNDLED_SCHEMA, read_limited).document)
        fields = RecordFixes(self.draft, bundled)
        table = record.store.table if record.store else None
        self._store = store = StoreFixes(self.draft, bundled, table)
        self._fixes: dict[str, Callable[[Drift], str]] = {
            "field-missing": fields.add_field,
            "field-extra": fields.remove_field,
            "optionality": fields.flip_optionality,
            "member-missing": fields.change_members,
            "member-extra": fields.change_members,
            "variant-missing": fields.add_variant,
            "variant-extra": fields.remove_variant,
            "type": fields.change_type,
            "tuple": fields.replace_type,
            "input-missing": store.list_field,
            "input-extra": store.unlist_field,
            "method-missing": store.add_method,
        }
        self._drifts = self._compare()

    def _compare(self) -> list[Drift]:
        self.draft.refresh()
        if not self.draft.bundle.is_sound:
            raise ByHand(_BY_HAND)
        found = all_drift(self.draft.document, self._upstream)
        errors = [drift for drift in found if drift.level == "error"]
        return sorted(
            errors, key=lambda d: d.code in _ORDER and _ORDER.index(d.code) + 1
        )

    def run(self) -> None:
        used = self.draft.used_definitions()
        for _ in range(MAX_EDITS):
            drift = next(
                (d for d in self._drifts if d.message not in self.advice), None
            )
            if drift is None:
                break
            before = copy.deepcopy(self.draft.values)
            try:
                self.done += self._mend(drift)
            except ByHand as reason:
                self.advice[drift.message] = str(reason)
                self._restore(before)
        self._prune(used - self.draft.used_definitions())

    def _restore(self, values: dict[Path, object]) -> None:
        self.draft.values = values
        self._drifts = self._compare()

    def _mend(self, drift: Drift) -> list[str]:
        if drift.code not in self._fixes:
            raise ByHand(_ADVICE.get(drift.code, _BY_HAND))
        label = drift.message.partition(": ")[0]
        # Each round gives one more definition on the way a copy of its own.
        for _ in range(len(drift.pair.route) + 1):
            before = copy.deepcopy(self.draft.values)
            messages = {other.message for other in self._drifts}
            lines = [f"{label}: {self._fixes[drift.code](drift)}", *self._follow(drift)]
            self._drifts = self._compare()
            if any(other.message == drift.message for other in self._drifts):
                break
            if not any(
                other.message not in messages and _is_elsewhere(other, drift)
                for other in self._drifts
            ):
                return lines
            self._restore(before)
            if not self.draft.unshare(drift.pair.route):
                break
            self._drifts = self._compare()
            drift = next((d for d in self._drifts if d.message == drift.message), drift)
        raise ByHand(_BY_HAND)

    def _follow(self, drift: Drift) -> list[str]:
        """Deal with what a change of the record means for `x-store`."""
        location = drift.pair.location
        if drift.code == "field-extra":
            gone = self._store.forget((*location, drift.subject))
            return [f"  Also removed from x-store: {entry}" for entry in gone]
        readers = self._store.readers_of(location)
        if readers and drift.code.startswith(("member", "type")):
            return [f"  Review the SQL that uses it: {', '.join(readers)}"]
        return []

    def _prune(self, unused: set[tuple[Path, JsonPath]]) -> None:
        """Remove the definitions that these changes left unused, unless another needs them."""
        document = self.draft.document.value
        paths = {self.draft.origin(("$defs", k)): k for k in document.get("$defs", ())}
        for origin, key in paths.items():
            if origin not in unused:
                unused = unused - self.draft.used_definitions(("$defs", key))
        for file, path in sorted(unused & paths.keys(), key=str):
            if path[:-1] in (("$defs",), ("definitions",)):
                del value_at(self.draft.values[file], path[:-1])[path[-1]]
                self.done.append(f"{path[-1]}: removed this definition, now unused.")


def _is_elsewhere(other: Drift, mended: Drift) -> bool:
    """Whether a new drift is in another part of the record, through a shared definition."""
    if other.place[:1] == ("x-store",) or mended.place[:1] == ("x-store",):
        return False
    location = mended.pair.location
    return other.pair.location[: len(location)] != location
