"""The SQL that the stores of every language run.

A statement is a template in `str.format` syntax. A store fills in these slots:

- `{table}`: the table's name, which is letters, digits and `_`;
- `{prefix}`: nothing for the declared table, else the name and `_`;
- `{columns}`: `DialectSql.columns`;
- `{assignments}` and `{number}`: a patch's assignments, and a placeholder's position.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..ir.store import Column, ColumnKind, Operation, Parameter, Store, Table
from . import ddl, tokens
from .dialects import SQLITE, Dialect
from .quoting import identifier, verbatim

KEY = ":key"
_TABLE = '"{table}"'


@dataclass(frozen=True)
class Statement:
    sql: str
    binds: tuple[str, ...]
    """What each placeholder takes, in order: a parameter's name, or `KEY`."""


@dataclass(frozen=True)
class DialectSql:
    columns: str
    """The select list, in the order of the table's columns. Not a template."""
    create_table: str
    add_columns: Mapping[str, str]
    """For each column, what follows `ADD COLUMN`. Not templates."""
    get: str
    insert: str
    """Takes the columns of the create fields. Returns no row if the key exists."""
    update: str
    """Takes the assignments' values, the key, then one for each appended condition."""
    assignments: Mapping[str, str]
    """For each column of a patch field, `column = placeholder`, with `{number}` open."""
    fence_keep: str | None
    """The assignment of an empty fenced write, which tells whether the fence holds."""
    fence_matches: str | None
    """Appended to `update` for a fenced write, with `{number}` open."""
    fence_rises: str | None
    """Appended to `update` when a patch sets the fence, with `{number}` open."""
    get_fence: str | None
    operations: Mapping[str, Statement]


def store_sql(store: Store, dialect: Dialect) -> DialectSql:
    table = store.table
    key = verbatim(identifier(table.key.name))
    by_key = f"FROM {_TABLE} WHERE {key} = {_placeholder(dialect, table.key.kind, 1)}"
    fence = verbatim(identifier(store.fence.name)) if store.fence else None
    epoch = _placeholder(dialect, "integer", "{number}")
    live = _Writer(table, dialect, ()).condition(store.fence_where)
    return DialectSql(
        columns=", ".join(_read(column, dialect) for column in table.columns),
        create_table=ddl.create_script_template(table, dialect),
        add_columns={
            column.name: ddl.column_definition(table, column, dialect)
            for column in table.columns
        },
        get=f"SELECT {{columns}} {by_key}",
        insert=_insert(store, dialect),
        update=f"UPDATE {_TABLE} SET {{assignments}} "
        f"WHERE {key} = {_placeholder(dialect, table.key.kind, '{number}')}",
        assignments={
            column.name: f"{verbatim(identifier(column.name))} = "
            + _placeholder(dialect, column.kind, "{number}")
            for field in store.update_fields
            for column in table.columns_of(field)
        },
        fence_keep=fence and f"{fence} = {fence}",
        fence_matches=fence and " AND ".join([f"{fence} = {epoch}", *live]),
        fence_rises=fence and f"({fence} IS NULL OR {fence} < {epoch})",
        get_fence=fence and f"SELECT {fence} {by_key}",
        operations={op.name: _operation(table, op, dialect) for op in store.operations},
    )


def probe(
    table: Table, clause: str, sql: str, parameters: Iterable[Parameter]
) -> Statement:
    """A whole SQLite statement around one declared clause, to find mistakes in it."""
    # SQLite takes an unknown name in double quotes for a string, but not in backticks.
    writer = _Writer(table, SQLITE, parameters, quote="`")
    frame = {
        "set": f"UPDATE {_TABLE} SET %s WHERE 1",
        "orderBy": f"SELECT 1 FROM {_TABLE} ORDER BY %s, 1",
    }.get(clause, f"SELECT 1 FROM {_TABLE} WHERE (%s)")
    filled = (frame % writer.clause(sql)).format(table=table.name)
    return Statement(filled, tuple(writer.binds))


def _placeholder(dialect: Dialect, kind: ColumnKind, number: int | str) -> str:
    return dialect.placeholder.format(number=number, type=dialect.types[kind])


def _read(column: Column, dialect: Dialect) -> str:
    name = identifier(column.name)
    return dialect.read_json.format(column=name) if column.kind == "json" else name


def _insert(store: Store, dialect: Dialect) -> str:
    columns = [
        c for field in store.create_fields for c in store.table.columns_of(field)
    ]
    names = verbatim(", ".join(identifier(column.name) for column in columns))
    values = ", ".join(
        _placeholder(dialect, c.kind, n) for n, c in enumerate(columns, 1)
    )
    key = verbatim(identifier(store.table.key.name))
    return (
        f"INSERT INTO {_TABLE} ({names}) VALUES ({values}) "
        f"ON CONFLICT ({key}) DO NOTHING RETURNING {{columns}}"
    )


def _operation(table: Table, operation: Operation, dialect: Dialect) -> Statement:
    writer = _Writer(table, dialect, operation.parameters)
    conditions = []
    if operation.kind == "command":
        sql = f"UPDATE {_TABLE} SET {writer.clause(operation.set or '')}"
        conditions.append(writer.key_matches())
    elif operation.kind == "delete":
        sql = f"DELETE FROM {_TABLE}"
    else:
        sql = f"SELECT {{columns}} FROM {_TABLE}"
    if conditions := conditions + writer.condition(operation.where):
        sql += f" WHERE {' AND '.join(conditions)}"
    if operation.kind == "command":
        sql += " RETURNING {columns}"
    elif operation.kind != "delete":
        sql += f" ORDER BY {writer.ordering(operation.order_by)}"
        sql += " LIMIT 1" if operation.kind == "one" else ""
    return Statement(sql, tuple(writer.binds))


class _Writer:
    """Restates declared clauses for a dialect, and notes what they bind."""

    def __init__(
        self,
        table: Table,
        dialect: Dialect,
        parameters: Iterable[Parameter],
        quote: str = '"',
    ) -> None:
        self.binds: list[str] = []
        self._table = table
        self._dialect = dialect
        self._quote = quote
        self._kinds: dict[str, ColumnKind] = {p.name: p.kind for p in parameters}
        self._kinds[KEY] = table.key.kind

    def _bind(self, name: str) -> str:
        self.binds.append(name)
        return _placeholder(self._dialect, self._kinds[name], len(self.binds))

    def key_matches(self) -> str:
        return f"{verbatim(identifier(self._table.key.name))} = {self._bind(KEY)}"

    def condition(self, sql: str | None) -> list[str]:
        return [f"({self.clause(sql)})"] if sql else []

    def clause(self, sql: str, sorts: bool = False) -> str:
        found = tokens.tokenize(sql)
        written, previous = [], ""
        for index, token in enumerate(found):
            if token.kind == "space":
                written.append(" ")
                continue
            following = "".join(t.text for t in found[index + 1 : index + 5])
            written.append(self._token(token, previous, following))
            if self._is_text(token, previous, following) and (
                sorts or tokens.is_ordered(found, index)
            ):
                written.append(self._dialect.bytewise)
            previous = token.text.lower()
        return "".join(written).strip()

    def _token(self, token: tokens.Token, previous: str, following: str) -> str:
        name = token.identifier or ""
        names_table = previous in ("from", "join") or following.startswith(".")
        if token.kind == "parameter":
            return self._bind(token.text[1:])
        if names_table and name.lower() == self._table.name.lower():
            return _TABLE
        if token.kind == "quoted":
            return verbatim(
                self._quote + name.replace(self._quote, self._quote * 2) + self._quote
            )
        return verbatim(token.text)

    def _is_text(self, token: tokens.Token, previous: str, following: str) -> bool:
        if token.kind == "parameter":
            return self._kinds[token.text[1:]] == "text"
        column = tokens.column_named(self._table, token)
        is_a_value = previous != "as" and not following.lstrip().startswith(("(", "."))
        return column is not None and column.kind == "text" and is_a_value

    def ordering(self, sql: str | None) -> str:
        """The declared terms and then the key, made to sort alike in both databases."""
        terms = tokens.split_at_commas(sql) if sql else []
        return ", ".join(map(self._term, [*terms, identifier(self._table.key.name)]))

    def _term(self, sql: str) -> str:
        first, *rest = tokens.significant(sql)
        column = tokens.column_named(self._table, first)
        direction = " ".join(token.text.upper() for token in rest)
        if column is None or direction not in ("", "ASC", "DESC"):
            return self.clause(sql, sorts=True)
        term = verbatim(identifier(column.name))
        term += self._dialect.bytewise if column.kind == "text" else ""
        term += " DESC" if direction == "DESC" else ""
        if not column.not_null:
            term += " NULLS FIRST" if direction == "DESC" else " NULLS LAST"
        return term
