"""Restate a migration's SQL for tables of any name."""

from collections.abc import Iterable, Sequence

from ..dialects import lexer
from ..dialects.quoting import identifier, verbatim
from ..ir.tables import Index, Table

_BEFORE_A_NAME = {"table", "index", "exists", "update", "from", "into", "join", "on"}
_BEFORE_A_NAME |= {"only", "using", "references", "truncate"}


def index_name_template(table: Table, index: Index) -> str:
    """Indexes share one namespace, so their names follow the table's."""
    if index.name.startswith(f"{table.name}_"):
        return "{table}" + index.name.removeprefix(table.name)
    return "{prefix}" + index.name


def other_slot(name: str) -> str:
    return f"{{others[{name}]}}"


def with_slots(sql: str, own: Sequence[Table], others: Iterable[Table] = ()) -> str:
    """`own` has the versions of one table, of which an earlier one takes precedence."""
    others = list(others)
    slots = {table.name.lower(): other_slot(table.name) for table in others}
    for table in reversed(own):
        slots[table.name.lower()] = "{table}"
        slots |= {i.name.lower(): index_name_template(table, i) for i in table.indexes}
    columns = {column.name.lower() for t in (*own, *others) for column in t.columns}
    # Standard tokens reach into the body of a DO block too.
    found = list(lexer.tokens(sql, standard=True))
    written, previous = [], ""
    for token, following in zip(found, [*found[1:], None], strict=True):
        text = token.group()
        name = lexer.word_of(text).lower()
        is_table = previous in _BEFORE_A_NAME or (
            following and following.group() == "."
        )
        # Elsewhere, a bare word that is spelled like the table is a keyword.
        may_be_table = text[0] == '"' or previous in (",", ".")
        if name in slots and (is_table or (may_be_table and name not in columns)):
            written.append(identifier(slots[name]))
        else:
            written.append(verbatim(text))
        previous = previous if token["space"] else text.lower()
    return "".join(written)
