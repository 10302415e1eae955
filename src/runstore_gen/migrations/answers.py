"""What the user says about stored data, and the data steps that follow from it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..diff.view import Document
from ..diff.wording import spelled
from ..errors import UsageError, did_you_mean, quoted
from ..ir import Record
from ..ir.store import Table
from ..jsondata import Json
from ..sql.dialects import Dialect
from ..sql.quoting import ESCAPE_MARK
from . import data, script
from .columns import column_at
from .needs import Needs
from .renames import Rename


@dataclass(frozen=True)
class Answers:
    drop: Sequence[str] = ()
    """Columns."""
    fill: Sequence[str] = ()
    """Each is `property=value`."""
    by_hand: Sequence[str] = ()
    """Properties of the record itself."""


class DataSteps:
    """Raises `UsageError`, with every question that is open."""

    def __init__(self, record: Record, needs: Needs, answers: Answers) -> None:
        self._record = record
        self._needs = needs
        self._answers = answers
        self._table = needs.table.new
        self._fills = dict(map(self._fill, answers.fill))
        self._check_names()
        if questions := list(dict.fromkeys(self._questions())):
            raise UsageError("\n".join([*questions, "Nothing was written."]))

    def statements(self, dialect: Dialect) -> list[str]:
        return [
            *(
                data.rename(self._table, rename.path, rename.former, dialect)
                for rename in self._needs.renames
                if self._is_automatic(rename)
            ),
            *(
                f"{script.PLACEHOLDER}: replace this line with the step for {quoted(name)};"
                for name in self._answers.by_hand
            ),
            *(
                data.fill(self._table, path, value, dialect)
                for path, value in sorted(self._fills.items())
            ),
        ]

    def _is_automatic(self, rename: Rename) -> bool:
        _, keys = column_at(self._table, rename.path)
        return rename.is_plain and data.can_reach([*keys, rename.former])

    def _check_names(self) -> None:
        removed = [column.name for column in self._needs.table.removed]
        fields = [field.name for field in self._record.fields]
        for flag, names, known, what in (
            ("--drop", self._answers.drop, removed, "a column that the schema gave up"),
            ("--by-hand", self._answers.by_hand, fields, "a property of the record"),
        ):
            for name in names:
                if name not in known:
                    hint = did_you_mean(name, known)
                    raise UsageError(f"{flag}: {quoted(name)} is not {what}.{hint}")

    def _questions(self) -> Iterator[str]:
        by_hand = self._answers.by_hand
        for column in self._needs.table.removed:
            if column.name not in self._answers.drop:
                yield (
                    f'The values in column "{column.name}" have no place in the new table. '
                    'If its property was only renamed, say so with "x-renamed-from". '
                    f"Otherwise pass --drop {column.name}, and --by-hand PROPERTY to "
                    "copy them somewhere first."
                )
        for rename in self._needs.renames:
            if not self._is_automatic(rename) and rename.path[0] not in by_hand:
                yield (
                    f"No SQL can be generated to rename {quoted(rename.former)} to "
                    f"{quoted(rename.path[-1])} inside {spelled(rename.path[:1])}. "
                    f"Pass --by-hand {rename.path[0]} and write that step."
                )
        for risk in self._needs.risks:
            if risk.path[0] in by_hand or (
                risk.can_be_filled and risk.path in self._fills
            ):
                continue
            advice = f"--by-hand {risk.path[0]} and write a step that mends them"
            if risk.can_be_filled:
                advice = f"--fill {'.'.join(risk.path)}=VALUE, or {advice}"
            yield f"Stored rows may break the schema: {risk.reason} Pass {advice}."

    def _fill(self, given: str) -> tuple[tuple[str, ...], Json]:
        wanted = {
            ".".join(r.path): r.path for r in self._needs.risks if r.can_be_filled
        }
        name = next((n for n in wanted if given.startswith(f"{n}=")), None)
        if name is None:
            hint = did_you_mean(given.partition("=")[0], wanted)
            raise UsageError(
                f"--fill: {quoted(given)} is not PROPERTY=VALUE for a property that "
                f"has become required.{hint}"
            )
        path, text = wanted[name], given[len(name) + 1 :]
        views = [Document(self._record.contract).at(())]
        for key in path:
            objects = (variant for view in views for variant in view.variants)
            views = [view.child(key) for view in objects if key in view.names]
        for value in _readings(text):
            if all(v.admits(value) for v in views) and _fits(self._table, path, value):
                return path, value
        raise UsageError(f"--fill: {name} cannot hold {quoted(text)}.")


def _readings(text: str) -> Iterator[Json]:
    """As JSON, then as plain text. Text that a store would escape is left out."""
    for source in (text, json.dumps(text)):
        try:
            value = json.loads(source)
            written = json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
        except (ValueError, RecursionError):
            continue
        if not any(
            json.dumps(s)[1:-1].encode() in written for s in ("\0", ESCAPE_MARK)
        ):
            yield value


def _fits(table: Table, path: Sequence[str], value: Json) -> bool:
    """An object that is spread over columns has no place for other keys."""
    parts = {c.part.name for c in table.columns if c.part and c.field.name == path[0]}
    return not parts or len(path) > 1 or parts >= set(value)
