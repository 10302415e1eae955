"""The queries, commands, inserts and deletes that `x-store` declares."""

from dataclasses import replace

from ...errors import quoted
from ...ir.expressions import Ordering, sources_in, walk
from ...ir.methods import Action, Delete, Insert, Method, Page, Result, Select, Update
from ...names import Namespace, pascal_case, python_name
from ..clauses import syntax
from .context import Context, check_selects_alike
from .method_body import MethodBody
from .parameters import assignments_of
from .results import read_result

_CLAUSES = ("set", "where", "replaceWhere", "orderBy")


def read_method(
    context: Context, section: str, name: str, type_names: Namespace
) -> Method:
    body = MethodBody(context, section, name)
    mistakes = body.declaration.mistakes
    result, action = SECTIONS[section](body)
    if result.guarantees:
        type_name = type_names.claim(f"{pascal_case(name)}Result")
        result = replace(result, type_name=type_name)
    # A refused clause was not read to its end, so its parameters may only seem unused.
    if mistakes == body.declaration.mistakes:
        _check_parameters_are_used(body)
    return Method(
        name,
        name if name == "list" else python_name(name),
        body.value.get("description", ""),
        body.arranged_parameters(),
        result,
        action,
        body.path,
        clauses={key: body.value[key] for key in _CLAUSES if key in body.value},
    )


def _check_parameters_are_used(body: MethodBody) -> None:
    for name in body.value.get("params", ()):
        if name not in body.translator.used:
            message = f"is never used. Write it as :{name} in the SQL."
            body.report(("params", name), message)


def _query(body: MethodBody) -> tuple[Result, Action]:
    skips = body.value.get("onInvalidRow") == "skip"
    result = replace(read_result(body, "many"), skips_invalid_rows=skips)
    where, order = body.where(), _ordering(body)
    if result.form == "count":
        return result, Select(where)
    page = _page(body) if result.form == "many" else None
    return result, Select(where, body.translator.own.total_order(order, where), page)


def _ordering(body: MethodBody) -> list[Ordering]:
    order: list[Ordering] = []
    if "orderBy" in body.value:
        with body.declaration.clause((*body.path, "orderBy")):
            nodes = syntax.ordering(body.value["orderBy"], body.translator.column_names)
            order = body.translator.ordering(nodes)
            for term in order:
                check_selects_alike(term.expression)
    return order


def _page(body: MethodBody) -> Page:
    taken = [name for p in body.parameters.values() for name in (p.name, p.python_name)]
    names = Namespace(taken, "_")
    return Page(names.claim("limit"), names.claim("after"))


def _command(body: MethodBody) -> tuple[Result, Action]:
    clause, result = body.set_clause(), read_result(body, "record")
    if any(each.column in body.layout.table.key for each in clause.assignments):
        body.report(("set",), "must not change the key.")
    named = body.declaration.fields(
        (*body.path, "guarantees"), body.value.get("guarantees", ())
    )
    result = replace(result, guarantees=tuple(f for f in named if not f.required))
    verifies = result.form == "one" or bool(clause.unchecked)
    return result, Update(tuple(clause.assignments), body.where(), verifies=verifies)


def _insert(body: MethodBody) -> tuple[Result, Action]:
    taken = [
        p for p in body.parameters.values() if p.name in body.value.get("fields", ())
    ]
    mistakes = body.declaration.mistakes
    clause, where = body.set_clause(), body.condition("where")
    values = [
        *(each for p in taken if p.stored for each in assignments_of(p)),
        *clause.assignments,
    ]
    if mistakes == body.declaration.mistakes:
        _check_new_row(body, [each.column for each in values], clause.unchecked)
    reads = {
        "set": [each.value for each in clause.assignments],
        "where": [where] if where else [],
    }
    for key, expressions in reads.items():
        if any(map(body.translator.own.is_read_by, expressions)):
            body.report((key,), "reads a column, but the row does not exist yet.")
    replaces = body.value["onConflict"] == "replace"
    if "replaceWhere" in body.value and not replaces:
        body.report(("replaceWhere",), 'needs "onConflict": "replace".')
    return read_result(body, "nothing"), Insert(
        tuple(values), where, replaces, body.condition("replaceWhere")
    )


def _check_new_row(body: MethodBody, columns: list[str], unchecked: list[str]) -> None:
    for column in body.layout.table.columns:
        name = quoted(column.name)
        if column.not_null and column.name not in columns:
            body.report((), f'must give {name} a value, in "fields" or in "set".')
        elif columns.count(column.name) > 1:
            body.report(("set",), f'sets {name}, which "fields" has too.')
        elif column.name in unchecked:
            body.report(
                ("set",),
                f'gives {name} a value that the table cannot check. List it in "fields".',
            )


def _delete(body: MethodBody) -> tuple[Result, Action]:
    if not (body.is_by_key or "where" in body.value):
        body.report((), 'needs "where" or "byKey".')
    where, table = body.where(), body.layout.table
    # If it reads the rows that it deletes, one batch could change what the next selects.
    read = {source.table for source in sources_in(walk(where))}
    is_bulk = not body.translator.own.has_one_row(where)
    in_batches = body.value.get("inBatches", is_bulk and table.name not in read)
    if read & {each.table for each in body.context.dependents}:
        body.report(
            ("where",),
            'reads a table whose rows go with these, by its "deleteWith".',
        )
    result = read_result(body, "boolean" if body.is_by_key else "count")
    return result, Delete(where, in_batches, body.context.dependents)


SECTIONS = {
    "queries": _query,
    "commands": _command,
    "inserts": _insert,
    "deletes": _delete,
}
