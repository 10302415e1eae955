"""Which of upstream's types each record and store of a project stands for."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from ..diff.view import Document, Each, Location
from ..ir import Record
from ..ir.project import Project
from ..jsondata import Json
from ..resources import TEMPLATES


@dataclass(frozen=True)
class Counterpart:
    """An entry of templates/tanstack/upstream.toml, which explains the fields."""

    shipped_record: str
    package: str
    store: str
    record: str | None = None
    module: str = ""
    written: Mapping[str, str] = field(default_factory=dict)
    extends: bool = False
    hints: Sequence[str] = ()

    @property
    def is_essential(self) -> bool:
        """A release without it is of no use to anyone, and so an error."""
        return self == _counterparts()[0]


@cache
def _table() -> Json:
    return tomllib.loads((TEMPLATES / "tanstack/upstream.toml").read_text("utf-8"))


@cache
def _counterparts() -> list[Counterpart]:
    return [Counterpart(name, **entry) for name, entry in _table()["records"].items()]


def counterpart_of(project: Project, record: Record) -> Counterpart | None:
    """A team may have given the run record another title."""
    essential, store = _counterparts()[0], project.store_of(record)
    named = (each for each in _counterparts() if each.shipped_record == record.name)
    is_runs = len(project.records) == 1 or (store and store.name == essential.store)
    return next(named, essential if is_runs else None)


def held_types(document: Document) -> dict[Location, str]:
    """The named type of each field that has one, or of its items."""
    found: dict[Location, str] = {}
    record = document.at(())
    for name in record.names:
        view = record.child(name)
        if any(view.values("x-own")):
            continue
        for location, held in (
            ((name,), view),
            ((name, Each.ITEM), view.child(Each.ITEM)),
        ):
            for ref in held.values("$ref")[:1]:
                found[location] = ref.rpartition("/")[2]
    return found


def correct(definitions: Json) -> None:
    """Widen upstream's published types to the values that it really produces."""
    for name, correction in _table()["corrections"].items():
        type_ = definitions.get(name, {})
        if "required" in type_:
            kept = (n for n in type_["required"] if n not in correction["optional"])
            type_["required"] = list(kept)
        for property_, members in correction["members"].items():
            listed = type_.get("properties", {}).get(property_, {}).get("enum", [])
            listed += [member for member in members if listed and member not in listed]
