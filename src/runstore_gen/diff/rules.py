"""The kinds of change, and whom each breaks. Ids are stable: settings hold them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum, StrEnum

from ..jsondata import Json, JsonPath
from .fingerprints import digest
from .view import Location


class Party(StrEnum):
    READERS = "old readers"
    WRITERS = "old writers"
    ROWS = "stored rows"
    CALLERS = "store callers"


NOBODY = frozenset[Party]()
WIDER = frozenset({Party.READERS})
NARROWER = frozenset({Party.WRITERS, Party.ROWS})
CALLERS = frozenset({Party.CALLERS})
EVERYBODY = frozenset(Party)


class Rule(Enum):
    """An id, and the most that a change of this kind breaks."""

    PROPERTY_ADDED = "property-added", WIDER | NARROWER
    REQUIRED_PROPERTY_ADDED = "required-property-added", EVERYBODY
    PROPERTY_REMOVED = "property-removed", EVERYBODY
    PROPERTY_RENAMED = "property-renamed", EVERYBODY
    MADE_REQUIRED = "made-required", NARROWER
    MADE_OPTIONAL = "made-optional", WIDER
    OBJECT_CLOSED = "object-closed", NARROWER
    OBJECT_OPENED = "object-opened", WIDER
    TYPE_WIDENED = "type-widened", WIDER
    TYPE_NARROWED = "type-narrowed", NARROWER
    TYPE_CHANGED = "type-changed", WIDER | NARROWER
    ENUM_MEMBER_ADDED = "enum-member-added", WIDER
    ENUM_MEMBER_REMOVED = "enum-member-removed", NARROWER
    ENUM_IMPOSED = "enum-imposed", NARROWER
    ENUM_LIFTED = "enum-lifted", WIDER
    VARIANT_ADDED = "variant-added", WIDER
    VARIANT_REMOVED = "variant-removed", NARROWER
    BOUND_TIGHTENED = "bound-tightened", NARROWER
    BOUND_LOOSENED = "bound-loosened", WIDER
    CONSTRAINT_ADDED = "constraint-added", NARROWER
    CONSTRAINT_REMOVED = "constraint-removed", WIDER
    UNKNOWN_CHANGE = "unknown-change", WIDER | NARROWER
    EXPORT_REMOVED = "export-removed", CALLERS
    RECORD_ADDED = "record-added", NOBODY
    RECORD_REMOVED = "record-removed", CALLERS
    STORE_ADDED = "store-added", NOBODY
    STORE_REMOVED = "store-removed", CALLERS | {Party.ROWS}
    ATTRIBUTE_CHANGED = "attribute-changed", CALLERS
    TABLE_CHANGED = "table-changed", WIDER | NARROWER
    KEY_CHANGED = "key-changed", EVERYBODY
    COLUMN_CHANGED = "column-changed", WIDER | NARROWER
    SIZE_LIMIT_LOWERED = "size-limit-lowered", NARROWER
    SIZE_LIMIT_RAISED = "size-limit-raised", NOBODY
    DELETE_WITH_CHANGED = "delete-with-changed", CALLERS
    INDEX_ADDED = "index-added", NARROWER
    UNIQUE_INDEX_ADDED = "unique-index-added", NARROWER
    INDEX_REMOVED = "index-removed", NOBODY
    INPUT_ADDED = "input-added", NOBODY
    INPUT_REMOVED = "input-removed", CALLERS
    INPUT_MADE_REQUIRED = "input-made-required", CALLERS
    DEFAULT_CHANGED = "default-changed", CALLERS
    FENCE_CHANGED = "fence-changed", CALLERS
    OPERATION_ADDED = "operation-added", NOBODY
    OPERATION_EXTENDED = "operation-extended", NOBODY
    OPERATION_REMOVED = "operation-removed", CALLERS
    OPERATION_SIGNATURE_CHANGED = "operation-signature-changed", CALLERS
    OPERATION_BEHAVIOUR_CHANGED = "operation-behaviour-changed", CALLERS
    MIGRATION_EDITED = "migration-edited", frozenset({Party.ROWS})

    def __init__(self, id_: str, breaks: frozenset[Party]) -> None:
        self.id = id_
        self.breaks = breaks


@dataclass(frozen=True)
class Change:
    rule: Rule
    subject: str
    message: str
    breaks: frozenset[Party]
    place: JsonPath | None
    """Where it shows in the new schema of its record."""
    evidence: Json = None
    """What tells it from any other change of this rule and subject."""
    location: Location = ()
    """For a change of the record, the values in question, by their new names."""
    is_notice: bool = False
    """It breaks only those who did what nothing gave them reason to do."""
    record: str = ""
    is_one_of_many: bool = False
    """The project has several records, so the subject alone does not say which."""

    @property
    def is_breaking(self) -> bool:
        return bool(self.breaks) and not self.is_notice

    @property
    def label(self) -> str:
        if not self.is_one_of_many or self.rule is Rule.EXPORT_REMOVED:
            return self.subject
        inside = self.subject.removeprefix("(record)")
        return self.record + "." * (inside[:1] not in ("", "[")) + inside

    @property
    def id(self) -> str:
        """What the settings list to accept this very change."""
        return self._id(self.label)

    @property
    def short_id(self) -> str:
        """The id that it would have if its record were the only one."""
        return self._id(self.subject)

    def _id(self, subject: str) -> str:
        label = re.sub(r"[^A-Za-z0-9_.]+", "_", subject).strip("_.")[:60]
        proof = digest([subject, self.evidence, self.parties])[:10]
        return f"{self.rule.id}:{label}:{proof}"

    @property
    def parties(self) -> list[Party]:
        return [party for party in Party if party in self.breaks]


def store_change(
    rule: Rule, path: JsonPath, message: str, evidence: Json = None
) -> Change:
    """One at a place inside `x-store`."""
    subject = ".".join(map(str, path)) or "x-store"
    place = ("x-store", *path)
    return Change(rule, subject, message, rule.breaks, place, [message, evidence])
