# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Read and edit the text of a CREATE TABLE statement, as SQLite keeps it."""

from collections.abc import Callable, Iterable, Iterator

from ..tables import quoted
from .history import Column
from .sqltext import terms, unquoted, words

_TABLE_CONSTRAINTS = ("constraint", "primary", "unique", "check", "foreign")
_COLUMN_CONSTRAINTS = (
    *_TABLE_CONSTRAINTS,
    *("not", "null", "default", "collate", "references", "generated", "as"),
)


def folded(name: str) -> str:
    """SQLite ignores the case of ASCII letters only."""
    return name.encode().lower().decode()


class TableText:
    def __init__(self, sql: str, is_generated: Callable[[str, str], bool]) -> None:
        """`is_generated` takes the name and the text of a check."""
        body = next(place for place in terms(sql) if sql[place].startswith("("))
        inner = sql[body][1:-1]
        self.options = sql[body.stop :]
        self._is_generated = is_generated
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
        self._move_our_checks_to_their_columns()

    def _move_our_checks_to_their_columns(self) -> None:
        """An ORM writes them as table constraints."""
        for entry in [*self._entries]:
            is_check = [word.lower() for word in entry[::2]] == ["constraint", "check"]
            if is_check and self._is_generated(unquoted(entry[1]), entry[3]):
                self._entries.remove(entry)
                column = next(w.group() for w in words(entry[3]) if w.group() != "(")
                self._entry(unquoted(column)).extend(entry)

    def checks_of(self, column: str) -> dict[str, str]:
        return {name: check for _, name, check in _named_checks(self._entry(column))}

    def set_defaults(self, columns: Iterable[Column]) -> None:
        for column in columns:
            entry = self._entry(column.name)
            lower = [word.lower() for word in entry]
            for index in reversed(range(1, len(entry))):
                # ON DELETE SET DEFAULT belongs to a foreign key.
                if lower[index] == "default" and lower[index - 1] != "set":
                    del entry[index : index + 2]
            entry += ["DEFAULT", column.default] if column.default else []

    def redefine(self, columns: Iterable[Column]) -> None:
        """Give these columns their type, NOT NULL and check."""
        for column in columns:
            entry = self._entry(column.name)
            for start, name, check in reversed([*_named_checks(entry)]):
                if self._is_generated(name, check):
                    del entry[start : start + 4]
            lower = [word.lower() for word in entry]
            end = next(
                (i for i in range(1, len(entry)) if lower[i] in _COLUMN_CONSTRAINTS),
                len(entry),
            )
            entry[1:] = [column.type, *_with_not_null(entry[end:], column.not_null)]
            if column.check:
                name = quoted(column.check_name)
                entry += ["CONSTRAINT", name, "CHECK", f"({column.check})"]

    def statement(self, table: str) -> str:
        body = ",\n".join(f"  {' '.join(entry)}" for entry in self._entries)
        return f"CREATE TABLE {quoted(table)} (\n{body}\n){self.options};"

    def _entry(self, name: str) -> list[str]:
        return next(
            entry
            for entry in self._entries
            if entry[0].lower() not in _TABLE_CONSTRAINTS
            and folded(unquoted(entry[0])) == folded(name)
        )


def _named_checks(entry: list[str]) -> Iterator[tuple[int, str, str]]:
    """Where each starts, its name and its text."""
    for index in range(1, len(entry) - 3):
        keyword, name, kind, check = entry[index : index + 4]
        if (keyword.lower(), kind.lower()) == ("constraint", "check"):
            yield index, unquoted(name), check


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
