"""The methods that follow from the key, `create` and `update`."""

from collections.abc import Iterator
from dataclasses import replace

from ...errors import quoted
from ...ir.expressions import Argument, Expression, all_of, condition
from ...ir.methods import (
    Assignment,
    Fence,
    Insert,
    Method,
    Parameter,
    Result,
    Select,
    StoredField,
    Update,
)
from ...names import Namespace, snake_case
from .context import Context
from .parameters import assignments_of, field_parameter, key_matches, key_parameters

_CREATE = "Create the record, or return the one that has this key, unchanged."
_GET = "The record that has this key, if there is one."
_GET_MANY = (
    "The records that have these keys, in that order. A key with none is passed over."
)
_UPDATE = "Change the given fields in one statement, and say whether a row changed."


def built_in_methods(context: Context, fence: StoredField | None) -> Iterator[Method]:
    declared, layout = context.declaration.value, context.layout
    if "create" in declared:
        yield _create(context)
    by_key = Select(key_matches(layout))
    yield _method("get", _GET, key_parameters(layout), Result("one"), by_key)
    keys = Parameter("keys", "keys", "json", positional=True, holds_keys=True)
    yield _method("getMany", _GET_MANY, (keys,), Result("many"), Select())
    if "update" in declared:
        yield from _updates(context, fence)


def parse_fence(context: Context) -> StoredField | None:
    name = context.declaration.value.get("update", {}).get("fence")
    if name is None or not context.declaration.field(("update", "fence"), name):
        return None
    stored = context.layout.fields[name]
    if field_parameter(stored).kind == "integer" and stored not in context.layout.key:
        return stored
    context.declaration.report(
        ("update", "fence"), "must name an integer other than the key."
    )
    return None


def _method(
    name: str,
    description: str,
    parameters: tuple[Parameter, ...],
    result: Result,
    action: Select | Insert | Update,
) -> Method:
    return Method(
        name, snake_case(name), description, parameters, result, action, ("key",), True
    )


def _create(context: Context) -> Method:
    declaration, layout = context.declaration, context.layout
    create = declaration.value["create"]
    parameters = {
        field.name: field_parameter(layout.fields[field.name])
        for field in declaration.fields(("create", "fields"), create["fields"])
    }
    for field in layout.record.fields:
        if field.required and field.name not in parameters:
            message = f"must hold {quoted(field.name)}, which is required."
            declaration.report(("create", "fields"), message)
    for name, default in create.get("defaults", {}).items():
        path = ("create", "defaults", name)
        if not (defaulted := declaration.field(path, name)):
            continue
        if name not in parameters or name in declaration.key.values():
            declaration.report(path, 'must be in "fields", and must not be the key.')
        elif not context.judge.admits(defaulted.schemas, default):
            declaration.report(path, f"is {quoted(default)}, which its schema refuses.")
        else:
            parameters[name] = replace(
                parameters[name], presence="defaulted", default=default
            )
    values = tuple(each for p in parameters.values() for each in assignments_of(p))
    result = Result("one", is_certain=True)
    method = _method(
        "createOrResume", _CREATE, (*parameters.values(),), result, Insert(values)
    )
    return replace(method, place=("create",), input_type=f"{layout.record.name}Create")


def _updates(context: Context, fence: StoredField | None) -> Iterator[Method]:
    declaration, layout = context.declaration, context.layout
    update = declaration.value["update"]
    patch = tuple(
        replace(field_parameter(layout.fields[field.name]), presence="patch")
        for field in declaration.fields(("update", "fields"), update["fields"])
    )
    if set(declaration.key.values()) & set(update["fields"]):
        declaration.report(("update", "fields"), "must not hold the key.")
    clauses = {
        key: update[key] for key in ("fenceWhere", "fenceClearWhere") if key in update
    }
    conditions: dict[str, Expression | None] = {
        key: context.condition(context.translator(), ("update",), update, key)
        for key in clauses
    }
    rule = None
    if fence and fence.field.name in update["fields"]:
        rule = Fence(
            fence.field.name, fence.columns[0].name, conditions.get("fenceClearWhere")
        )
    key = key_parameters(layout)
    action = Update(
        tuple(a for p in patch for a in assignments_of(p)), key_matches(layout), rule
    )
    plain = replace(
        _method("update", _UPDATE, (*key, *patch), Result("changed"), action),
        place=("update",),
        input_type=f"{layout.record.name}Patch",
        clauses={k: v for k, v in clauses.items() if k != "fenceWhere"},
    )
    yield plain
    if fence is None:
        return
    name = Namespace(
        [n for p in plain.parameters for n in (p.name, p.python_name)], "_"
    ).claim("epoch")
    current = layout.table.value(fence.columns[0].name)
    holds = condition("=", current, Argument(name, "integer"))
    also = f" and `{update['fenceWhere']}`" if "fenceWhere" in update else ""
    yield replace(
        plain,
        name="updateFenced",
        python_name="update_fenced",
        description=f"As `update`, but only while `{fence.field.name}` equals the given epoch{also}.",
        parameters=(*key, Parameter(name, name, "integer", positional=True), *patch),
        action=replace(
            action,
            # An empty patch makes this assignment, to learn whether the fence holds.
            assignments=(*action.assignments, Assignment(current.column, current)),
            where=all_of(action.where, holds, conditions.get("fenceWhere")),
        ),
        place=("update", "fence"),
        clauses=clauses,
    )
