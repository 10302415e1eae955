"""Read the queries, commands and deletes of `x-store`."""

from collections.abc import Iterator
from itertools import pairwise

from ..errors import did_you_mean, quoted
from ..ir.store import Column, Operation, Parameter, ScalarKind, Table
from ..jsondata import Json, JsonPath
from ..names import Namespace, pascal_case, python_name
from ..sql import tokens
from .declaration import Declaration

SECTIONS = {
    "one": "queries",
    "many": "queries",
    "command": "commands",
    "delete": "deletes",
}

_KINDS: dict[str, ScalarKind] = {
    "string": "text",
    "integer": "integer",
    "number": "real",
    "boolean": "boolean",
}
_BUILT_IN = frozenset(
    {"get", "create_or_resume", "update", "update_fenced", "open", "close", "migrate"}
    | {"constructor", "then", "classmethod", "staticmethod"}
)


def parse_operations(
    declaration: Declaration, table: Table, type_names: Namespace
) -> Iterator[Operation]:
    taken = set(_BUILT_IN)
    for section in ("queries", "commands", "deletes"):
        for name, body in declaration.value.get(section, {}).items():
            path = (section, name)
            if python_name(name) in taken:
                declaration.report(path, "has the name of another method of the store.")
            taken.add(python_name(name))
            kind: Json = (
                body["returns"] if section == "queries" else section.removesuffix("s")
            )
            skips = body.get("onInvalidRow") == "skip"
            if skips and kind != "many":
                declaration.report((*path, "onInvalidRow"), 'needs "returns": "many".')
            guarantees = declaration.fields(
                (*path, "guarantees"),
                body.get("guarantees", ()) if kind == "command" else (),
            )
            guarantees = tuple(field for field in guarantees if not field.required)
            result_type = f"{pascal_case(name)}Result"
            yield Operation(
                name,
                python_name(name),
                kind,
                body.get("description", ""),
                tuple(_parameters(declaration, table, path, body)),
                where=body.get("where"),
                order_by=body.get("orderBy") if section == "queries" else None,
                set=body.get("set") if kind == "command" else None,
                skips_invalid_rows=skips,
                guarantees=guarantees,
                result_type=type_names.claim(result_type) if guarantees else None,
            )


def check_clause(
    declaration: Declaration, path: JsonPath, sql: str, parameters: list[str]
) -> set[str]:
    """Report what makes `sql` more or less than one clause. Returns its parameters."""
    if mistake := tokens.mistake(sql):
        declaration.report(path, mistake)
    used = tokens.parameters(sql)
    for name in used:
        if name not in parameters:
            hint = did_you_mean(name, parameters)
            declaration.report(path, f'uses :{name}, which is not in "params".{hint}')
    return set(used)


def _parameters(
    declaration: Declaration, table: Table, path: JsonPath, body: Json
) -> Iterator[Parameter]:
    declared = body.get("params", {})
    used: set[str] = set()
    for clause in ("set", "where", "orderBy"):
        if isinstance(body.get(clause), str):
            used |= check_clause(
                declaration, (*path, clause), body[clause], [*declared]
            )
    is_command = path[0] == "commands"
    assigned = _assigned(declaration, table, path, body) if is_command else {}
    in_set = tokens.parameters(body["set"]) if is_command else []
    taken = {table.key.field.python_name} if is_command else set()
    for name, type_ in declared.items():
        place = (*path, "params", name)
        column = assigned.get(name)
        if name not in used:
            declaration.report(place, f"is never used. Write it as :{name} in the SQL.")
        if python_name(name) in taken:
            declaration.report(
                place, "has the name of the key or of another parameter."
            )
        taken.add(python_name(name))
        kind = _KINDS[type_ if isinstance(type_, str) else type_["type"]]
        if (
            column
            and column.kind != kind
            and (kind, column.kind) != ("integer", "real")
        ):
            holds = f"{quoted(column.name)} holds {column.kind}"
            declaration.report(place, f"is declared as {type_}, but {holds}.")
        is_operand = kind == "text" and column is None and name in in_set
        yield Parameter(name, python_name(name), kind, column, is_operand)


def _assigned(
    declaration: Declaration, table: Table, path: JsonPath, body: Json
) -> dict[str, Column]:
    """Check a command's assignments. Returns the parameters that it stores as they are."""
    assigned = {}
    for term in map(tokens.significant, tokens.split_at_commas(body["set"])):
        column = tokens.column_named(table, term[0]) if term else None
        if column is table.key:
            declaration.report((*path, "set"), "must not change the key.")
        elif column and len(term) == 3 and term[2].kind == "parameter":
            assigned[term[2].text[1:]] = column
        # PostgreSQL would round a fraction, and SQLite would store it and spoil the row.
        if (
            column
            and column.kind == "integer"
            and _may_compute_a_fraction(table, term, body)
        ):
            advice = "Write CAST(ROUND(...) AS bigint)."
            declaration.report(
                (*path, "set"), f"may put a fraction in {quoted(column.name)}. {advice}"
            )
    return assigned


def _may_compute_a_fraction(table: Table, term: list[tokens.Token], body: Json) -> bool:
    if len(term) < 4 or term[2].identifier in ("cast", "case"):
        return False
    reals = {
        f":{name}"
        for name, type_ in body.get("params", {}).items()
        if type_ == "number"
    }
    operands = [tokens.column_named(table, token) for token in term]
    return (
        any(token.text in reals for token in term)
        or any(operand and operand.kind == "real" for operand in operands)
        or any(a.text.isdigit() and b.text == "." for a, b in pairwise(term))
    )
