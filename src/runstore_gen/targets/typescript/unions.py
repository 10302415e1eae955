"""Tell the members of a union apart, by JSON type and then by a tag."""

from collections.abc import Mapping

from ...ir import shapes as ir
from ...jsondata import Json

Members = tuple[ir.Shape, ...]
Alternatives = dict[str, Members]
Definitions = Mapping[str, ir.Definition]

# Each admits every value of its JSON type.
_WIDEST: Mapping[str, ir.Shape] = {
    "object": ir.Map(ir.Anything()),
    "array": ir.Array(ir.Anything()),
    "string": ir.String(),
    "number": ir.Number(integer=False),
    "boolean": ir.Boolean(),
    "null": ir.Null(),
}


def alternatives(union: ir.Union, definitions: Definitions) -> Alternatives:
    """The members for each JSON type, with those of the unions that it names."""
    groups: Alternatives = {}
    pending, seen = list(reversed(union.members)), set()
    while pending:
        if (member := pending.pop()) in seen:
            continue
        seen.add(member)
        shape = _resolved(member, definitions)
        if isinstance(shape, ir.Union):
            pending += reversed(shape.members)
        elif isinstance(shape, ir.Anything):
            pending += _WIDEST.values()
        elif not isinstance(shape, ir.Nothing):
            type_ = _json_type(shape)
            groups[type_] = (*groups.get(type_, ()), member)
    return {
        type_: (_WIDEST[type_],) if _WIDEST[type_] in members else members
        for type_, members in groups.items()
    }


def tag_cases(
    members: Members, definitions: Definitions
) -> tuple[str, dict[Members, list[Json]]] | None:
    """The required enum that best tells objects apart, and the values that select each set."""
    choices = [_required_choices(each, definitions) for each in members]
    best, fewest = None, len(members)
    for key in (key for key in choices[0] if all(key in each for each in choices)):
        # With its type, since 1 and True are equal.
        selected: dict[tuple[str, Json], Members] = {}
        for member, each in zip(members, choices, strict=True):
            for tag in ((each[key].type, value) for value in each[key].values):
                selected[tag] = (*selected.get(tag, ()), member)
        if (most := max(map(len, selected.values()))) < fewest:
            cases: dict[Members, list[Json]] = {}
            for (_, value), chosen in selected.items():
                cases.setdefault(chosen, []).append(value)
            best, fewest = (key, cases), most
    return best


def _required_choices(
    member: ir.Shape, definitions: Definitions
) -> dict[str, ir.Choice]:
    shape = _resolved(member, definitions)
    return {
        field.name: choice
        for field in (shape.fields if isinstance(shape, ir.Object) else ())
        if field.required
        and isinstance(choice := _resolved(field.shape, definitions), ir.Choice)
    }


def _resolved(shape: ir.Shape, definitions: Definitions) -> ir.Shape:
    while isinstance(shape, ir.Ref):
        shape = definitions[shape.name].shape
    return shape


def _json_type(shape: ir.Shape) -> str:
    match shape:
        case ir.Choice(type_):
            return "number" if type_ == "integer" else type_
        case ir.Object():
            return "object"
        case ir.Tuple():
            return "array"
    return next(name for name, wide in _WIDEST.items() if type(wide) is type(shape))
