"""Bring a schema up to date in memory, one drift at a time."""

import copy
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ..diff.view import Document
from ..errors import SchemaError, UsageError
from ..ir import Record
from ..ir.project import Project
from ..jsondata import JsonPath, value_at
from ..parse import load_bundles, parse_project
from ..resources import BUNDLED_SCHEMAS
from .comparison import method_drift, type_drift
from .draft import ByHand, Draft
from .drift import Drift
from .package import Upstream
from .record_fixes import RecordFixes
from .store_fixes import NEEDS_SQL, StoreFixes

MAX_EDITS = 1_000

_BY_HAND = "Change it by hand."
_ADVICE = {
    "input-optionality": 'Give it a value in x-store, under "create" and "defaults".',
    "method-signature": "Change its params and its SQL in x-store.",
    "not-json": 'Describe its JSON form by hand, and mark the field "x-own": true.',
    "written-method": "It is not made from the schema, so it needs a newer runstore-gen.",
}
# New types come late, so that they can share the definitions that were just corrected.
_ORDER = ("field-missing", "input-missing", "input-extra", "method-missing")


@dataclass
class Alignment:
    texts: dict[Path, str] = field(default_factory=dict)
    """The files that change."""
    done: dict[str, list[str]] = field(default_factory=dict)
    """The edits, by record."""
    advice: dict[str, dict[str, str]] = field(default_factory=dict)
    """By record, what a person must do for the message of each drift that is left."""


def align(project: Project, upstreams: Mapping[str, Upstream]) -> Alignment:
    """Raises `UsageError` rather than give a schema that does not load."""
    draft, aligned = Draft(project), Alignment()
    bundles = load_bundles(BUNDLED_SCHEMAS)
    shipped = parse_project(BUNDLED_SCHEMAS, bundles)
    documents = {
        r.name: b.document for r, b in zip(shipped.records, bundles, strict=True)
    }
    used = _used_definitions(draft, project)
    try:
        for name, upstream in upstreams.items():
            known = upstream.counterpart.shipped_record
            aligner = _Aligner(draft, project, project.record(name), upstream)
            aligner.run(shipped, Document(documents[known]))
            aligned.done[name], aligned.advice[name] = aligner.done, aligner.advice
        unused = used - _used_definitions(draft, project)
        for name in upstreams:
            draft.open(project.record(name))
            aligned.done[name] += _remove_definitions(draft, unused)
        draft.project()
    except SchemaError as refusal:
        reasons = "".join(f"\n  {finding.message}" for finding in refusal.findings)
        raise UsageError(
            f"{project.path}: With upstream's changes the schema would not load:{reasons}"
            "\nNothing was changed. Fix that by hand, then run this again."
        ) from None
    aligned.texts = draft.changed_texts()
    return aligned


def _used_definitions(draft: Draft, project: Project) -> set[tuple[Path, JsonPath]]:
    used = set()
    for record in project.records:
        draft.open(record)
        used |= draft.used_definitions()
    return used


def _remove_definitions(draft: Draft, unused: set[tuple[Path, JsonPath]]) -> list[str]:
    """Those that the changes left unused, unless another definition needs them."""
    paths = {
        draft.origin(("$defs", k)): k for k in draft.document.value.get("$defs", ())
    }
    for origin, key in paths.items():
        if origin not in unused:
            unused = unused - draft.used_definitions(("$defs", key))
    done = []
    for file, path in sorted(unused & paths.keys(), key=str):
        if path[:-1] in (("$defs",), ("definitions",)):
            del value_at(draft.values[file], path[:-1])[path[-1]]
            done.append(f"{path[-1]}: removed this definition, now unused.")
    return done


class _Aligner:
    """One record's types first, since its methods can be read only when it loads again."""

    def __init__(
        self, draft: Draft, project: Project, record: Record, upstream: Upstream
    ) -> None:
        self.done: list[str] = []
        self.advice: dict[str, str] = {}
        self._draft = draft
        self._project = project
        self._record = record
        self._upstream = upstream
        self._store: StoreFixes | None = None
        self._fixes: dict[str, Callable[[Drift], str]] = {}
        self._compares_methods = False
        self._drifts: list[Drift] = []

    def run(self, shipped: Project, document: Document) -> None:
        self._draft.open(self._record)
        fields = RecordFixes(self._draft, document)
        self._fixes = {
            "field-missing": fields.add_field,
            "field-extra": fields.remove_field,
            "optionality": fields.flip_optionality,
            "member-missing": fields.change_members,
            "member-extra": fields.change_members,
            "variant-missing": fields.add_variant,
            "variant-extra": fields.remove_variant,
            "type": fields.change_type,
            "tuple": fields.replace_type,
        }
        store = self._project.store_of(self._record)
        model = shipped.store_of(
            shipped.record(self._upstream.counterpart.shipped_record)
        )
        if store and model:
            self._store = StoreFixes(
                self._draft, store, self._upstream, (document, model)
            )
        self._fix_all()
        if self._store:
            self._fixes = {
                "input-missing": self._store.list_field,
                "input-extra": self._store.unlist_field,
                "method-missing": self._store.add_method,
            }
            self._compares_methods = True
            self._fix_all()

    def _compare(self) -> list[Drift]:
        draft = self._draft
        draft.refresh()
        if not draft.bundle.is_sound:
            raise ByHand(_BY_HAND)
        if self._compares_methods:
            project = draft.project()
            record = project.record(self._record.name)
            found = list(method_drift(project, record, draft.document, self._upstream))
        else:
            found = type_drift(draft.document, self._upstream)
        errors = [drift for drift in found if drift.level == "error"]
        return sorted(
            errors, key=lambda d: d.code in _ORDER and _ORDER.index(d.code) + 1
        )

    def _fix_all(self) -> None:
        self._drifts = self._compare()
        for _ in range(MAX_EDITS):
            drift = next(
                (d for d in self._drifts if d.message not in self.advice), None
            )
            if drift is None:
                break
            before = copy.deepcopy(self._draft.values)
            try:
                lines = self._fix(drift)
                self._check_other_records(before)
                self.done += lines
            except (ByHand, SchemaError) as reason:
                otherwise = NEEDS_SQL if drift.code == "method-missing" else _BY_HAND
                is_advice = isinstance(reason, ByHand)
                self.advice[drift.message] = str(reason) if is_advice else otherwise
                self._restore(before)

    def _check_other_records(self, before: dict[Path, object]) -> None:
        for record in self._project.records:
            is_changed = before.get(record.path) != self._draft.values.get(record.path)
            if is_changed and record is not self._record:
                raise ByHand(
                    f"Its type is defined in {record.path.name}, for {record.name}. If "
                    "upstream's two differ, give this one a definition of its own."
                )

    def _restore(self, values: dict[Path, object]) -> None:
        self._draft.values = values
        self._drifts = self._compare()

    def _fix(self, drift: Drift) -> list[str]:
        if drift.code not in self._fixes:
            raise ByHand(_ADVICE.get(drift.code, _BY_HAND))
        label = drift.message.partition(": ")[0]
        # Each round gives one more definition on the way a copy of its own.
        for _ in range(len(drift.pair.route) + 1):
            before = copy.deepcopy(self._draft.values)
            # Several variants of a union may each have the same difference.
            messages = Counter(other.message for other in self._drifts)
            lines = [f"{label}: {self._fixes[drift.code](drift)}", *self._follow(drift)]
            self._drifts = self._compare()
            left = sum(other.message == drift.message for other in self._drifts)
            if left >= messages[drift.message]:
                break
            if not any(
                other.message not in messages and _is_elsewhere(other, drift)
                for other in self._drifts
            ):
                return lines
            self._restore(before)
            if not self._draft.unshare(drift.pair.route):
                break
            self._drifts = self._compare()
            drift = next((d for d in self._drifts if d.message == drift.message), drift)
        raise ByHand(_BY_HAND)

    def _follow(self, drift: Drift) -> list[str]:
        """Deal with what a change of the record means for `x-store`."""
        location = drift.pair.location
        if self._store is None:
            return []
        if drift.code == "field-extra":
            gone = self._store.forget((*location, drift.subject))
            return [f"  Also removed from x-store: {entry}" for entry in gone]
        is_of_record = drift.code in ("field-missing", "optionality") and not location
        if is_of_record and drift.subject in drift.pair.theirs.required:
            lists = self._store.require(drift.subject)
            return [f"  Also added to x-store: {entry}" for entry in lists]
        readers = self._store.readers_of(location)
        if readers and drift.code.startswith(("member", "type")):
            return [f"  Review the SQL that uses it: {', '.join(readers)}"]
        return []


def _is_elsewhere(other: Drift, fixed: Drift) -> bool:
    """Whether a new drift is in another part of the record, through a shared definition."""
    if other.place[:1] == ("x-store",) or fixed.place[:1] == ("x-store",):
        return False
    location = fixed.pair.location
    return other.pair.location[: len(location)] != location
