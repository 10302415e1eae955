"""Restate a migration's SQL for a table of any name."""

from collections.abc import Sequence

from ..ir.store import Table
from ..sql import ddl, tokens
from ..sql.quoting import identifier, verbatim

_BEFORE_A_NAME = {"table", "index", "exists", "update", "from", "into", "join", "on"}
_BEFORE_A_NAME |= {"only", "using", "references", "truncate"}


def with_slots(sql: str, tables: Sequence[Table]) -> str:
    """A template with the slots of `sql.statements`. An earlier table takes precedence."""
    slots = {}
    for table in reversed(tables):
        slots[table.name.lower()] = "{table}"
        slots |= {
            i.name.lower(): ddl.index_name_template(table, i) for i in table.indexes
        }
    columns = {column.name.lower() for table in tables for column in table.columns}
    found = tokens.tokenize(sql)
    written, previous = [], ""
    for token, following in zip(found, [*found[1:], None], strict=True):
        name = (token.identifier or "").lower()
        is_table = previous in _BEFORE_A_NAME or following == ("symbol", ".")
        # Elsewhere, a bare word that is spelled like the table is a keyword.
        may_be_table = token.kind == "quoted" or previous in (",", ".")
        if name in slots and (is_table or (may_be_table and name not in columns)):
            written.append(identifier(slots[name]))
        else:
            written.append(verbatim(token.text))
        previous = previous if token.kind == "space" else token.text.lower()
    return "".join(written)
