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
    STORE_ADDED = "store-added", NOBODY
    STORE_REMOVED = "store-removed", CALLERS | {Party.ROWS}
    TABLE_CHANGED = "table-changed", WIDER | NARROWER
    KEY_CHANGED = "key-changed", EVERYBODY
    COLUMN_CHANGED = "column-changed", WIDER | NARROWER
    INDEX_ADDED = "index-added", NARROWER
    INDEX_REMOVED = "index-removed", NOBODY
    INPUT_ADDED = "input-added", NOBODY
    INPUT_REMOVED = "input-removed", CALLERS
    INPUT_MADE_REQUIRED = "input-made-required", CALLERS
    DEFAULT_CHANGED = "default-changed", CALLERS
    FENCE_CHANGED = "fence-changed", CALLERS
    OPERATION_ADDED = "operation-added", NOBODY
    OPERATION_REMOVED = "operation-removed", CALLERS
    OPERATION_SIGNATURE_CHANGED = "operation-signature-changed", CALLERS
    OPERATION_BEHAVIOUR_CHANGED = "operation-behaviour-changed", CALLERS

    def __init__(self, id_: str, breaks: frozenset[Party]) -> None:
        self.id = id_
        self.breaks = breaks


@dataclass(frozen=True)
class Change:
    rule: Rule
    subject: str
    message: str
    breaks: frozenset[Party]
    place: JsonPath
    """Where it shows in the new schema."""
    evidence: Json
    """What tells it from any other change of this rule and subject."""
    location: Location = ()
    """For a change of the record, the values in question, by their new names."""

    @property
    def id(self) -> str:
        """What the settings list to accept this very change."""
        label = re.sub(r"[^A-Za-z0-9_.]+", "_", self.subject).strip("_.")[:60]
        proof = digest([self.subject, self.evidence, self.parties])[:10]
        return f"{self.rule.id}:{label}:{proof}"

    @property
    def parties(self) -> list[Party]:
        return [party for party in Party if party in self.breaks]
