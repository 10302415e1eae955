"""What a migration leads to. Its file holds only what differs from the one before."""

import copy
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..jsondata import Json
from .stored import Place, StoredTable, parse_stored

_COMMENT = "Written by `runstore-gen migration`. Do not edit."
_LINE = 160

Tables = Mapping[str, StoredTable]


@dataclass(frozen=True)
class Snapshot:
    tables: Tables
    """Every table of the project."""
    changed: Mapping[str, str | None]
    """The tables that it creates, changes or drops, in order, each with its name before."""
    definitions: Mapping[str, Mapping[str, list[str]]]
    """For each dialect and table, the digests of the statements that define it."""
    baseline: Sequence[str] = ()
    """The dialects whose history starts here."""
    fills: Mapping[str, Place] = field(default_factory=dict)
    """By its digest, each generated statement that fills a property."""
    at_risk: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each table, the columns whose stored values may no longer be valid."""

    def edits(self, before: Tables) -> list[list[Json]]:
        """Each is a path of keys, and then its new value in a list, which is empty if it goes."""
        found = []
        for name, former in self.changed.items():
            if name in self.tables:
                old = before[former].json() if former else {}
                found += list(_edits([name], old, self.tables[name].json()))
        return found

    def text(self, before: Tables) -> str:
        lists: dict[str, Sequence[Json]] = {
            "tables": [
                [name, former, name in self.tables]
                for name, former in self.changed.items()
            ],
            "edits": self.edits(before),
            "definitions": [
                [dialect, table, digests]
                for dialect, tables in self.definitions.items()
                for table, digests in tables.items()
                if digests
            ],
            "fills": list(self.fills.items()),
            "atRisk": [item for item in self.at_risk.items() if item[1]],
        }
        values = {
            "$comment": _COMMENT,
            "dialects": list(self.definitions),
            "baseline": self.baseline,
        }
        lines = [
            f"  {_line(key)}: {_line(value)}" for key, value in values.items() if value
        ]
        for key, items in lists.items():
            if body := ",\n".join(f"    {_line(item)}" for item in items):
                lines.append(f"  {_line(key)}: [\n{body}\n  ]")
        return "{\n" + ",\n".join(lines) + "\n}\n"


def _line(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)


def same(old: Json, new: Json) -> bool:
    """Python takes 1 and true for equal."""
    return json.dumps(old, sort_keys=True) == json.dumps(new, sort_keys=True)


def _edits(path: list[str], old: Json, new: Json) -> Iterator[list[Json]]:
    for key in [key for key in old if key not in new]:
        yield [*path, key, []]
    for key, value in new.items():
        if key in old and same(old[key], value):
            continue
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            yield from _edits([*path, key], old[key], value)
        elif isinstance(value, dict) and key not in old and len(_line(value)) > _LINE:
            yield from _edits([*path, key], {}, value)
        else:
            yield [*path, key, [value]]


def parse_snapshot(text: str, before: Tables) -> Snapshot:
    """Raises `ValueError`, `LookupError`, `TypeError` or `AttributeError` if damaged."""
    value = json.loads(text)
    if "table" in value:
        return _parse_whole(value, before)
    changed = {name: former for name, former, _ in value.get("tables", ())}
    edited: Json = {
        name: copy.deepcopy(before[former].json()) if former else {}
        for name, former, remains in value.get("tables", ())
        if remains
    }
    for *path, key, new in value.get("edits", ()):
        holder = edited
        for step in path:
            holder = holder.setdefault(step, {})
        if new:
            holder[key] = new[0]
        else:
            del holder[key]
    tables = {
        name: table for name, table in before.items() if name not in changed.values()
    }
    tables |= {name: parse_stored(name, table) for name, table in edited.items()}
    definitions: dict[str, dict[str, list[str]]] = {
        name: {} for name in value["dialects"]
    }
    for dialect, table, digests in value.get("definitions", ()):
        definitions[dialect][table] = list(digests)
    return Snapshot(
        tables,
        changed,
        definitions,
        list(value.get("baseline", ())),
        {digest: tuple(place) for digest, place in value.get("fills", ())},
        dict(value.get("atRisk", ())),
    )


def _parse_whole(value: Json, before: Tables) -> Snapshot:
    """As 0.1.0 wrote it: all of the one table."""
    table, name = value["table"], value["table"]["name"]
    stored = parse_stored(
        name, table | {"key": [table["key"]], "schema": value["schema"]}
    )
    return Snapshot(
        {name: stored},
        {name: next(iter(before), None)},
        {
            dialect: {name: list(found)}
            for dialect, found in value["definitions"].items()
        },
    )
