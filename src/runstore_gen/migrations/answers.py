"""What the user says about stored data, and the data steps that follow from it."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..dialects import Dialect
from ..diff.view import Document, View
from ..diff.wording import spelled
from ..errors import UsageError, did_you_mean, quoted
from ..jsondata import Json
from . import data, script
from .needs import Needs, TableNeeds
from .renames import Rename
from .stored import Place, StoredTable


@dataclass(frozen=True)
class Answers:
    """Each name may start with its table's and a dot."""

    drop: Sequence[str] = ()
    """Columns and tables."""
    fill: Sequence[str] = ()
    """Each is `property=value`."""
    by_hand: Sequence[str] = ()
    """Properties of the record itself."""


@dataclass
class DataSteps:
    """Those of one table."""

    needs: TableNeeds
    drop: list[str] = field(default_factory=list)
    fills: dict[Place, Json] = field(default_factory=dict)
    by_hand: list[str] = field(default_factory=list)

    def statements(self, dialect: Dialect) -> list[str]:
        new, renames = self.needs.new, []
        for rename in filter(self._is_automatic, self.needs.renames):
            column, keys = new.column_at(rename.path)
            assert column
            renames.append(
                dialect.alterations.rename_key(
                    new.table, column.name, keys, rename.former
                )
            )
        return [
            *renames,
            *(
                f"{script.PLACEHOLDER}: replace this line with the step for {quoted(name)};"
                for name in self.by_hand
            ),
            *self.fill_statements(dialect).values(),
        ]

    def fill_statements(self, dialect: Dialect) -> dict[Place, str]:
        fills = sorted(self.fills.items())
        return {path: data.fill(self.needs.new, path, v, dialect) for path, v in fills}

    def constants(self) -> dict[str, Json]:
        """For each new column that gets one value in every row, that value as it is stored."""
        new, found = self.needs.new, {}
        for path, value in self.fills.items():
            column, keys = new.column_at(path)
            if (
                column in self.needs.change.added
                and column
                and column.not_null
                and not keys
            ):
                found[column.name] = data.stored_value(column, value)
        # A step by hand tells the rows that it has done by their not being NULL.
        return {} if self.by_hand else found

    def _is_automatic(self, rename: Rename) -> bool:
        _, keys = self.needs.new.column_at(rename.path)
        return rename.is_plain and data.can_reach([*keys, rename.former])

    def questions(self, of: str) -> Iterator[str]:
        """`of` stands before each name."""
        for column in self.needs.change.removed:
            if column.name not in self.drop:
                yield (
                    f'The values in column "{column.name}" have no place in the new table. '
                    'If its property was only renamed, say so with "x-renamed-from". '
                    f"Otherwise pass --drop {of}{column.name}, and --by-hand {of}PROPERTY to "
                    "copy them somewhere first."
                )
        for rename in self.needs.renames:
            if not self._is_automatic(rename) and rename.path[0] not in self.by_hand:
                yield (
                    f"No SQL can be generated to rename {quoted(rename.former)} to "
                    f"{quoted(rename.path[-1])} inside {spelled(rename.path[:1])}. "
                    f"Pass --by-hand {of}{rename.path[0]} and write that step."
                )
        for risk in self.needs.values.risks:
            if risk.path[0] in self.by_hand or (
                risk.can_be_filled and risk.path in self.fills
            ):
                continue
            advice = f"--by-hand {of}{risk.path[0]} and write a step that corrects them"
            if risk.can_be_filled:
                advice = f"--fill {of}{'.'.join(risk.path)}=VALUE, or {advice}"
            yield f"Stored rows may break the schema: {risk.reason} Pass {advice}."


def data_steps(needs: Needs, answers: Answers) -> list[DataSteps]:
    """For each table that changes. Raises `UsageError`, with every question that is open."""
    tables = [DataSteps(each) for each in needs.kept]
    dropped = [each.table.name for each in needs.dropped]
    for name in (name for name in answers.drop if name not in dropped):
        known = _named((t, c.name) for t in tables for c in t.needs.change.removed)
        what = "a column that the schema gave up"
        for table, column in _chosen("--drop", name, known, what, dropped):
            table.drop.append(column)
    for name in answers.by_hand:
        known = _named((t, f.name) for t in tables for f in t.needs.new.record.fields)
        found = _chosen("--by-hand", name, known, "a property of the record")
        found = [each for each in found if each[0].needs.reasons()] or found
        if found[1:] and not found[0][0].needs.reasons():
            choices = " or ".join(f"{t.needs.new.table.name}.{name}" for t, _ in found)
            raise UsageError(f"--by-hand: Several records have that. Pass {choices}.")
        for table, field_name in found:
            table.by_hand.append(field_name)
    for given in answers.fill:
        _fill(tables, given)
    tables = [table for table in tables if table.by_hand or table.needs.reasons()]
    questions = [
        question
        for table in tables
        for question in table.questions(
            f"{table.needs.new.table.name}." if tables[1:] else ""
        )
    ]
    questions += [
        f'No record has the table "{name}" now. Pass --drop {name} to drop it, with its rows. '
        "To rename a table and its record's title, do one in each migration."
        for name in dropped
        if name not in answers.drop
    ]
    if questions:
        raise UsageError("\n".join([*dict.fromkeys(questions), "Nothing was written."]))
    return tables


_Named = Mapping[str, list[tuple[DataSteps, str]]]


def _named(candidates: Iterable[tuple[DataSteps, str]]) -> _Named:
    """Each by its own name, and by that after its table's."""
    found: dict[str, list[tuple[DataSteps, str]]] = {}
    for table, name in candidates:
        for spelling in (name, f"{table.needs.new.table.name}.{name}"):
            found.setdefault(spelling, []).append((table, name))
    return found


def _chosen(
    flag: str, name: str, known: _Named, what: str, others: Sequence[str] = ()
) -> list[tuple[DataSteps, str]]:
    if name not in known:
        hint = did_you_mean(name, [*known, *others])
        raise UsageError(f"{flag}: {quoted(name)} is not {what}.{hint}")
    return known[name]


def _fill(tables: list[DataSteps], given: str) -> None:
    risks = [
        (t, r.path) for t in tables for r in t.needs.values.risks if r.can_be_filled
    ]
    wanted = _named((table, ".".join(path)) for table, path in risks)
    name = next((n for n in wanted if given.startswith(f"{n}=")), None)
    if name is None:
        hint = did_you_mean(given.partition("=")[0], wanted)
        raise UsageError(
            f"--fill: {quoted(given)} is not PROPERTY=VALUE for a property that "
            f"has become required.{hint}"
        )
    text = given[len(name) + 1 :]
    for table, dotted in wanted[name]:
        path = next(p for t, p in risks if t is table and ".".join(p) == dotted)
        fitting = [v for v in _readings(text) if _can_hold(table.needs.new, path, v)]
        if not fitting:
            raise UsageError(f"--fill: {name} cannot hold {quoted(text)}.")
        table.fills[path] = fitting[0]


def _readings(text: str) -> Iterator[Json]:
    """As JSON, then as plain text."""
    for source in (text, json.dumps(text)):
        try:
            value = json.loads(source)
            json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
        except (ValueError, RecursionError):
            continue
        if not data.needs_escapes(value):
            yield value


def _can_hold(stored: StoredTable, path: Place, value: Json) -> bool:
    views: list[View] = [Document(stored.record.contract).at(())]
    for key in path:
        objects = (variant for view in views for variant in view.variants)
        views = [view.child(key) for view in objects if key in view.names]
    if not all(view.admits(value) for view in views):
        return False
    # An object that is spread over columns has no place for other keys.
    parts = {p[1] for p in stored.places.values() if p[:1] == path and p[1:]}
    return not parts or parts >= set(value)
