"""The parameters of methods."""

from collections.abc import Iterator
from dataclasses import replace

from ...errors import did_you_mean, quoted
from ...ir.expressions import Argument, Expression, Kind
from ...ir.methods import Assignment, Parameter, StoredField
from ...jsondata import Json, JsonPath
from ...names import python_name
from .declaration import Declaration
from .table import Layout

_KINDS: dict[str, Kind] = {
    "string": "text",
    "integer": "integer",
    "number": "real",
    "boolean": "boolean",
}


def field_parameter(stored: StoredField) -> Parameter:
    """One that takes a field's value, under the field's name."""
    field = stored.field
    kind = (
        stored.columns[0].kind
        if len(stored.columns) == 1 and not stored.parts
        else "json"
    )
    return Parameter(
        field.name,
        field.python_name,
        kind,
        presence="required" if field.required else "optional",
        stored=stored,
    )


def key_parameters(layout: Layout) -> tuple[Parameter, ...]:
    return tuple(
        replace(field_parameter(part), positional=True, stored=None)
        for part in layout.key
    )


def key_matches(layout: Layout) -> Expression | None:
    return layout.table.has_key([argument(p) for p in key_parameters(layout)])


def argument(parameter: Parameter) -> Argument:
    stored = parameter.stored
    may_be_cleared = (
        parameter.presence == "patch" and stored and not stored.field.required
    )
    nullable = parameter.presence == "optional" or bool(may_be_cleared)
    return Argument(parameter.python_name, parameter.kind, nullable)


def assignments_of(parameter: Parameter) -> Iterator[Assignment]:
    """Store a field's value in its columns."""
    assert parameter.stored
    for part, column in enumerate(parameter.stored.columns):
        value = Argument(parameter.python_name, column.kind, not column.not_null, part)
        yield Assignment(column.name, value)


def declared_parameters(
    declaration: Declaration, layout: Layout, path: JsonPath, params: Json
) -> Iterator[Parameter]:
    for name, given in params.items():
        place = (*path, "params", name)
        given = {"type": given} if isinstance(given, str) else given
        parameter = Parameter(
            name, python_name(name), _KINDS[given.get("type", "string")]
        )
        if ("type" in given) == ("field" in given):
            declaration.report(place, 'needs either "type" or "field".')
        elif "field" in given and declaration.field((*place, "field"), given["field"]):
            stored = layout.fields[given["field"]]
            parameter = replace(
                parameter, kind=field_parameter(stored).kind, stored=stored
            )
            if stored.parts:
                declaration.report(
                    place, "names a field that is spread. Take each part."
                )
        if "minimum" in given and parameter.kind not in ("integer", "real"):
            declaration.report((*place, "minimum"), "is for numbers.")
        yield replace(
            parameter,
            presence="optional" if given.get("optional") else "required",
            minimum=int(given["minimum"]) if "minimum" in given else None,
        )


def arranged(
    declaration: Declaration,
    path: JsonPath,
    parameters: list[Parameter],
    positional: list[str],
) -> tuple[Parameter, ...]:
    """The key's parts, then those that are taken by position, then the keywords."""
    others = {p.name: p for p in parameters if not p.positional}
    first = [p for p in parameters if p.positional]
    for name in positional:
        if name not in others:
            hint = did_you_mean(name, others)
            declaration.report(
                (*path, "positional"),
                f"names {quoted(name)}, which is not a parameter.{hint}",
            )
            continue
        if first and first[-1].presence == "optional" != others[name].presence:
            declaration.report(
                (*path, "positional"), "must have the optional parameters last."
            )
        first.append(replace(others.pop(name), positional=True))
    if (
        first
        and first[-1].presence == "optional"
        and any(p.presence != "optional" for p in others.values())
    ):
        declaration.report(
            (*path, "positional"), "must have the optional parameters last."
        )
    return (*first, *others.values())
