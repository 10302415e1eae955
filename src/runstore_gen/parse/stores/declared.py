"""The queries, commands, inserts and deletes that `x-store` declares."""

from dataclasses import replace
from typing import Literal

from ...errors import quoted
from ...ir.expressions import Expression, Ordering, Subquery, all_of, walk
from ...ir.methods import (
    Action,
    Delete,
    Insert,
    Method,
    Page,
    Parameter,
    Result,
    Select,
    StoredField,
    Update,
)
from ...jsondata import Json
from ...names import Namespace, pascal_case, python_name
from ..clauses import syntax
from .assignments import SetClause
from .context import Context, check_selects_alike
from .parameters import (
    arranged,
    assignments_of,
    declared_parameters,
    field_parameter,
    key_matches,
    key_parameters,
)

SECTIONS = ("queries", "commands", "inserts", "deletes")
_CLAUSES = ("set", "where", "replaceWhere", "orderBy")
_FORMS: dict[str, Literal["one", "many", "count", "changed", "nothing"]] = {
    "one": "one",
    "record": "one",
    "many": "many",
    "count": "count",
    "boolean": "changed",
    "nothing": "nothing",
}


class MethodReader:
    def __init__(self, context: Context, section: str, name: str) -> None:
        self._context = context
        self._declaration = context.declaration
        self._layout = context.layout
        self._path = (section, name)
        self._body: Json = context.declaration.value[section][name]
        self._is_by_key = section == "commands" or self._body.get("byKey", False)
        self._parameters = self._read_parameters()
        self._translator = context.translator(self._parameters.values())

    def read(self, type_names: Namespace) -> Method:
        section, name = self._path
        mistakes = self._declaration.mistakes
        read = {
            "queries": self._query,
            "commands": self._command,
            "inserts": self._insert,
            "deletes": self._delete,
        }
        result, action = read[section]()
        if result.guarantees:
            result = replace(
                result, type_name=type_names.claim(f"{pascal_case(name)}Result")
            )
        # A refused clause was not read to its end.
        for unused in (
            self._body.get("params", ())
            if mistakes == self._declaration.mistakes
            else ()
        ):
            if unused not in self._translator.used:
                self._report(
                    ("params", unused),
                    f"is never used. Write it as :{unused} in the SQL.",
                )
        return Method(
            name,
            name if name == "list" else python_name(name),
            self._body.get("description", ""),
            self._arranged(),
            result,
            action,
            self._path,
            clauses={key: self._body[key] for key in _CLAUSES if key in self._body},
        )

    def _report(self, inside: tuple[str, ...], message: str) -> None:
        self._declaration.report((*self._path, *inside), message)

    def _read_parameters(self) -> dict[str, Parameter]:
        fields = self._declaration.fields(
            (*self._path, "fields"), self._body.get("fields", ())
        )
        given = [field_parameter(self._layout.fields[field.name]) for field in fields]
        found = {
            p.python_name: p
            for p in (key_parameters(self._layout) if self._is_by_key else given)
        }
        params = self._body.get("params", {})
        for each in declared_parameters(
            self._declaration, self._layout, self._path, params
        ):
            if each.python_name in found or each.name in (
                p.name for p in found.values()
            ):
                self._report(
                    ("params", each.name),
                    "has the name of the key or of another parameter.",
                )
            found[each.python_name] = each
        return found

    def _arranged(self) -> tuple[Parameter, ...]:
        parameters = list(self._parameters.values())
        is_lookup = (
            self._path[0] == "queries" and len(parameters) == 1 and not self._is_by_key
        )
        usual = [p.name for p in parameters if is_lookup and p.presence == "required"]
        return arranged(
            self._declaration,
            self._path,
            parameters,
            self._body.get("positional", usual),
        )

    def _condition(self, key: str) -> Expression | None:
        return self._context.condition(self._translator, self._path, self._body, key)

    def _where(self) -> Expression | None:
        by_key = key_matches(self._layout) if self._is_by_key else None
        return all_of(by_key, self._condition("where"))

    def _set(self) -> SetClause:
        clause = SetClause(self._parameters)
        if "set" in self._body:
            with self._declaration.clause((*self._path, "set")):
                clause.read(self._context, self._translator, self._body["set"])
        return clause

    def _result(self, usual: str) -> Result:
        result = Result(_FORMS[self._body.get("returns", usual)])
        needs = {
            "field": ("one", "many"),
            "default": ("one",) if "field" in self._body else (),
            "guarantees": ("one",),
            "orderBy": ("one", "many"),
            "onInvalidRow": ("many",)
            if self._body.get("onInvalidRow") == "skip"
            else _FORMS.values(),
        }
        for key, forms in needs.items():
            if key in self._body and result.form not in forms:
                self._report((key,), 'does not go with what the method "returns".')
        return replace(
            result, field=self._result_field(), default=self._body.get("default")
        )

    def _result_field(self) -> StoredField | None:
        name = self._body.get("field")
        if name is None or not (
            field := self._declaration.field((*self._path, "field"), name)
        ):
            return None
        if not field.required:
            self._report(("field",), "must name a required property.")
        default = self._body.get("default")
        if default is not None and not self._context.judge.admits(
            field.schemas, default
        ):
            self._report(
                ("default",), f"is {quoted(default)}, which its schema refuses."
            )
        return self._layout.fields[name]

    def _query(self) -> tuple[Result, Action]:
        skips = self._body.get("onInvalidRow") == "skip"
        result = replace(self._result("many"), skips_invalid_rows=skips)
        where, order = self._where(), list[Ordering]()
        if "orderBy" in self._body:
            with self._declaration.clause((*self._path, "orderBy")):
                nodes = syntax.ordering(
                    self._body["orderBy"], self._translator.column_names
                )
                order = self._translator.ordering(nodes)
                for term in order:
                    check_selects_alike(term.expression)
        if result.form == "count":
            return result, Select(where)
        names = Namespace(
            [n for p in self._parameters.values() for n in (p.name, p.python_name)], "_"
        )
        page = (
            Page(names.claim("limit"), names.claim("after"))
            if result.form == "many"
            else None
        )
        return result, Select(
            where, self._translator.own.total_order(order, where), page
        )

    def _command(self) -> tuple[Result, Action]:
        clause, result = self._set(), self._result("record")
        if any(each.column in self._layout.table.key for each in clause.assignments):
            self._report(("set",), "must not change the key.")
        named = self._declaration.fields(
            (*self._path, "guarantees"), self._body.get("guarantees", ())
        )
        result = replace(result, guarantees=tuple(f for f in named if not f.required))
        verifies = result.form == "one" or bool(clause.unchecked)
        return result, Update(
            tuple(clause.assignments), self._where(), verifies=verifies
        )

    def _insert(self) -> tuple[Result, Action]:
        taken = [
            p
            for p in self._parameters.values()
            if p.name in self._body.get("fields", ())
        ]
        mistakes = self._declaration.mistakes
        clause, where = self._set(), self._condition("where")
        values = [
            *(each for p in taken if p.stored for each in assignments_of(p)),
            *clause.assignments,
        ]
        if mistakes == self._declaration.mistakes:
            self._check_new_row([each.column for each in values], clause.unchecked)
        reads = {
            "set": [each.value for each in clause.assignments],
            "where": [where] if where else [],
        }
        for key, expressions in reads.items():
            if any(map(self._translator.own.is_read_by, expressions)):
                self._report((key,), "reads a column, but the row does not exist yet.")
        replaces = self._body["onConflict"] == "replace"
        if "replaceWhere" in self._body and not replaces:
            self._report(("replaceWhere",), 'needs "onConflict": "replace".')
        return self._result("nothing"), Insert(
            tuple(values), where, replaces, self._condition("replaceWhere")
        )

    def _check_new_row(self, columns: list[str], unchecked: list[str]) -> None:
        for column in self._layout.table.columns:
            name = quoted(column.name)
            if column.not_null and column.name not in columns:
                self._report((), f'must give {name} a value, in "fields" or in "set".')
            elif columns.count(column.name) > 1:
                self._report(("set",), f'sets {name}, which "fields" has too.')
            elif column.name in unchecked:
                self._report(
                    ("set",),
                    f'gives {name} a value that the table cannot check. List it in "fields".',
                )

    def _delete(self) -> tuple[Result, Action]:
        if not (self._is_by_key or "where" in self._body):
            self._report((), 'needs "where" or "byKey".')
        where, table = self._where(), self._layout.table
        # If it reads the rows that it deletes, one batch could change what the next selects.
        read = {e.table for e in walk(where) if isinstance(e, Subquery)}
        is_bulk = not self._translator.own.has_one_row(where)
        in_batches = self._body.get("inBatches", is_bulk and table.name not in read)
        if read & {each.table for each in self._context.dependents}:
            self._report(
                ("where",),
                'reads a table whose rows go with these, by its "deleteWith".',
            )
        result = self._result("boolean" if self._is_by_key else "count")
        return result, Delete(where, in_batches, self._context.dependents)
