# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""Read and edit the text of a CREATE TABLE statement, as SQLite keeps it."""

from collections.abc import Collection, Iterable

from .history import Column
from .sqltext import identifier, terms, unquoted

_TABLE_CONSTRAINTS = ("constraint", "primary", "unique", "check", "foreign")
_COLUMN_CONSTRAINTS = (
    *_TABLE_CONSTRAINTS,
    *("not", "null", "default", "collate", "references", "generated", "as"),
)


class TableText:
    def __init__(self, sql: str, check_names: Collection[str]) -> None:
        body = next(place for place in terms(sql) if sql[place].startswith("("))
        inner = sql[body][1:-1]
        self.options = sql[body.stop :]
        self._check_names = check_names
        self._entries: list[list[str]] = [[]]
        """The words of each column or table constraint."""
        end = 0
        for place in terms(inner):
            word, entry = inner[place], self._entries[-1]
            if word == ",":
                self._entries.append([])
            elif entry and place.start == end and _continues(entry[-1], word):
                entry[-1] += word
            else:
                entry.append(word)
            end = place.stop

    def check_of(self, name: str) -> str | None:
        entry = self._entry(name)
        start = self._check_start(entry)
        return None if start is None else entry[start + 3]

    def redefined(self, table: str, columns: Iterable[Column]) -> str:
        """The statement for a table in which these columns are as given."""
        for column in columns:
            entry = self._entry(column.name)
            if (start := self._check_start(entry)) is not None:
                del entry[start : start + 4]
            lower = [word.lower() for word in entry]
            end = next(
                (i for i in range(1, len(entry)) if lower[i] in _COLUMN_CONSTRAINTS),
                len(entry),
            )
            entry[1:] = [column.type, *_with_not_null(entry[end:], column.not_null)]
            if column.check:
                name = identifier(column.check_name)
                entry += ["CONSTRAINT", name, "CHECK", f"({column.check})"]
        body = ",\n".join(f"  {' '.join(entry)}" for entry in self._entries)
        return f"CREATE TABLE {identifier(table)} (\n{body}\n){self.options};"

    def _entry(self, name: str) -> list[str]:
        return next(
            entry
            for entry in self._entries
            if entry[0].lower() not in _TABLE_CONSTRAINTS
            and unquoted(entry[0]).lower() == name.lower()
        )

    def _check_start(self, entry: list[str]) -> int | None:
        for index in range(1, len(entry) - 3):
            keyword, name, kind = entry[index : index + 3]
            is_check = (keyword.lower(), kind.lower()) == ("constraint", "check")
            if is_check and unquoted(name) in self._check_names:
                return index
        return None


def _continues(before: str, word: str) -> bool:
    """Whether two words with no space between are one value, as in 1.5e-3 or x'00'."""
    if before.lower() == "x":
        return word.startswith("'")
    return before.lstrip("+-")[:1] in "0123456789." and not word.startswith("(")


def _with_not_null(constraints: list[str], not_null: bool) -> list[str]:
    lower = [word.lower() for word in constraints]
    for index in range(len(lower)):
        if lower[index : index + 2] == ["not", "null"]:
            length = 5 if lower[index + 2 : index + 3] == ["on"] else 2
            without = constraints[:index] + constraints[index + length :]
            return constraints if not_null else without
    return ["NOT", "NULL", *constraints] if not_null else constraints
