"""The reference page's account of stores and their tables."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ...dialects import DIALECTS
from ...errors import quoted
from ...ir import Record
from ...ir.methods import Delete, Method, Parameter, Result, Select
from ...ir.project import Project
from ...ir.stores import Store
from ...ir.tables import Index
from ...text import markdown_code as code
from ...text import markdown_text as text
from .types import mermaid_text

# Mermaid refuses a text of over 50,000 characters.
_MAX_DIAGRAM_COLUMNS = 400
_CLAUSE_LABELS = {
    "set": "Sets",
    "where": "Where",
    "replaceWhere": "Replaces where",
    "orderBy": "Order",
    "fenceClearWhere": "Clears the fence only where",
}


def contents_row(project: Project, record: Record) -> list[str]:
    link = f"[{record.name}](#{record.name.lower()})"
    store = project.store_of(record)
    if store is None:
        return [link, "", "", ""]
    attribute = f"stores.{store.python_attribute}"
    return [link, code(store.name), code(attribute), code(store.table.name)]


def diagram(project: Project) -> list[str]:
    """The tables, with a line wherever one store's methods reach into another's table."""
    tables = [store.table for store in project.stores]
    is_large = sum(len(table.columns) for table in tables) > _MAX_DIAGRAM_COLUMNS
    lines = []
    for table in tables:
        lines.append(f'"{mermaid_text(table.name)}" {{')
        for column in table.columns:
            is_key = column.name in table.key
            name = re.sub(r"\W|^(?=\d|(?i:[pfu]k)$)", "_", column.name, flags=re.ASCII)
            real = f' "{mermaid_text(column.name)}"' if name != column.name else ""
            if is_key or not is_large:
                lines.append(f"  {column.kind} {name}{' PK' * is_key}{real}")
        lines.append("}")
    for store in project.stores:
        deleted = _deleted_tables(store.methods)
        for other in store.tables_used[1:]:
            line, verb = (
                ("||--o{", "deletes") if other in deleted else ("}o..o{", "reads")
            )
            ends = (f'"{mermaid_text(name)}"' for name in (store.table.name, other))
            lines.append(f"{f' {line} '.join(ends)} : {verb}")
    return lines


def _deleted_tables(methods: Iterable[Method]) -> list[str]:
    deletes = (m.action for m in methods if isinstance(m.action, Delete))
    return [dependent.table for action in deletes for dependent in action.dependents]


def section(store: Store, dialects: Sequence[str]) -> dict[str, object]:
    return {
        "name": store.name,
        "table": code(store.table.name),
        "headings": ["Column", "Holds", *map(code, dialects), "Notes"],
        "columns": list(_column_rows(store, dialects)),
        "indexes": [_index_row(index, dialects[0]) for index in store.table.indexes],
        "methods": list(map(_method_row, store.methods)),
    }


def _column_rows(store: Store, dialects: Sequence[str]) -> Iterator[list[str]]:
    for stored in store.fields:
        parts = [f".{part.name}" for part in stored.parts] or [""]
        for part, column in zip(parts, stored.columns, strict=True):
            notes = {"key": column.name in store.table.key, "not null": column.not_null}
            yield [
                code(column.name),
                code(stored.field.name + part),
                *(DIALECTS[name].types[column.kind] for name in dialects),
                ", ".join(note for note, applies in notes.items() if applies),
            ]


def _index_row(index: Index, dialect: str) -> list[str]:
    columns = (
        code(c)
        + " bytewise" * (c in index.bytewise)
        + " descending" * (c in index.descending)
        for c in index.columns
    )
    notes = ["unique"] * index.unique
    if index.where:
        notes.append(f"where {code(DIALECTS[dialect].expression(index.where))}")
    return [code(index.name), ", ".join(columns), ", ".join(notes)]


def _method_row(method: Method) -> list[str]:
    keywords = list(map(_parameter, method.keywords))
    if isinstance(method.action, Select) and (page := method.action.page):
        keywords += [code(f"{page.limit}?"), code(f"{page.after}?")]
    takes = list(map(_parameter, method.positional))
    takes += [f"{{{', '.join(keywords)}}}"] if keywords else []
    notes = [text(method.description)]
    notes += [
        f"{label}: {code(method.clauses[key])}"
        for key, label in _CLAUSE_LABELS.items()
        if key in method.clauses
    ]
    notes += [f"Also deletes from {code(name)}." for name in _deleted_tables([method])]
    return [
        code(method.name),
        ", ".join(takes),
        _returns(method.result),
        "<br>".join(filter(None, notes)),
    ]


def _parameter(parameter: Parameter) -> str:
    return code(parameter.name + "?" * (parameter.presence != "required"))


def _returns(result: Result) -> str:
    held = code(result.field.field.name) if result.field else "record"
    otherwise = "nothing" if result.default is None else code(quoted(result.default))
    return {
        "one": f"the {held}" + ("" if result.is_certain else f", or {otherwise}"),
        "many": f"a list of each {held}" if result.field else "a list of records",
        "count": "a count",
        "changed": "whether a row changed",
        "nothing": "nothing",
    }[result.form]
