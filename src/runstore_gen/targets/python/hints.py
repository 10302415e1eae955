"""Shapes as Python type hints."""

import math

from ...ir import Types
from ...ir import shapes as ir
from .formatting import call, literal

_MAX_SIZE = 500


def model_hint(types: Types, shape: ir.Shape) -> str:
    """The annotation in a model, which pydantic enforces."""
    match shape:
        case ir.Ref(name):
            return name
        case ir.Union(members):
            return _model_union(types, members)
        case ir.Choice(type_, values):
            hint = f"Literal[{', '.join(map(literal, values))}]"
            return hint if type_ == "string" else f"Annotated[{hint}, Uncoerced]"
        case ir.Number():
            return _number(shape)
        case ir.String(least, most):
            return _sized("str", least, most)
        case ir.Array(items, least, most):
            return _sized(f"list[{model_hint(types, items)}]", least, most)
        case ir.Tuple(items):
            hints = ", ".join(model_hint(types, item) for item in items)
            return f"Annotated[tuple[{hints}], FromArray]"
        case ir.Map(values, is_partial):
            return map_hint(types, values, is_partial)
        case ir.Boolean():
            return "bool"
        case ir.Null():
            return "None"
        case ir.Nothing():
            return "Impossible"
    return "JsonValue"


def map_hint(types: Types, values: ir.Shape, is_partial: bool) -> str:
    hint = model_hint(types, values)
    return f"dict[str, {f'Annotated[{hint}, OrAnyJson]' if is_partial else hint}]"


def _model_union(types: Types, members: tuple[ir.Shape, ...]) -> str:
    hints = []
    if tag := _tag(types, members):
        field, models = tag
        names = list(dict.fromkeys(models.values()))
        marker = call("Tagged", field.name, field.python_name, models)
        hints.append(f"Annotated[{' | '.join(names)}, {marker}]")
        members = tuple(
            m for m in members if not (isinstance(m, ir.Ref) and m.name in names)
        )
    hints += [model_hint(types, member) for member in members]
    return " | ".join(sorted(hints, key="None".__eq__))


def _tag(
    types: Types, members: tuple[ir.Shape, ...]
) -> tuple[ir.Field, dict[object, str]] | None:
    """A required field whose text tells all the models apart, and the model for each text."""
    objects = {
        member.name: {f.name: f for f in shape.fields if f.required}
        for member in members
        if isinstance(member, ir.Ref)
        and isinstance(shape := types.definitions[member.name].shape, ir.Object)
    }
    for field in next(iter(objects.values())).values() if len(objects) > 1 else ():
        pairs: list[tuple[object, str]] = []
        for name, fields in objects.items():
            own = fields.get(field.name)
            choice = (
                own
                and own.python_name == field.python_name
                and types.resolve(own.shape)
            )
            if not (isinstance(choice, ir.Choice) and choice.type == "string"):
                break
            pairs += [(value, name) for value in choice.values]
        else:
            if len(dict(pairs)) == len(pairs):
                return field, dict(pairs)
    return None


def _number(shape: ir.Number) -> str:
    bounds = {
        "ge": shape.minimum,
        "gt": shape.exclusive_minimum,
        "le": shape.maximum,
        "lt": shape.exclusive_maximum,
    }
    given = {name: bound for name, bound in bounds.items() if bound is not None}
    if not given:
        return "Integer" if shape.integer else "Number"
    return (
        f"Annotated[{'int' if shape.integer else 'float'}, {call('Bounds', **given)}]"
    )


def _sized(hint: str, least: int, most: int | None) -> str:
    sizes = {"min_length": least or None, "max_length": most}
    given = {name: size for name, size in sizes.items() if size is not None}
    return f"Annotated[{hint}, {call('Field', **given)}]" if given else hint


def input_hints(
    types: Types, shape: ir.Shape, within: tuple[str, ...] = ()
) -> list[str]:
    """The alternatives that a store's method takes: models or JSON-shaped values."""
    match shape:
        case ir.Ref(name):
            named = types.definitions[name].shape
            if isinstance(named, ir.Object):
                return [f"models.{name}", "Mapping[str, object]"]
            if isinstance(named, ir.Choice):
                return [f"models.{name}"]
            return (
                ["object"]
                if name in within or _written_size(types, (*within, name)) > _MAX_SIZE
                else input_hints(types, named, (*within, name))
            )
        case ir.Union(members):
            return [hint for m in members for hint in input_hints(types, m, within)]
        case ir.Array(items):
            return [f"Sequence[{union(input_hints(types, items, within))}]"]
        case ir.Tuple(items):
            hints = (union(input_hints(types, item, within)) for item in items)
            return [f"tuple[{', '.join(hints)}]"]
        case ir.Map(values):
            return [f"Mapping[str, {union(input_hints(types, values, within))}]"]
        case ir.Choice(_, members):
            return [f"Literal[{', '.join(map(literal, members))}]"]
        case ir.Number(integer):
            return ["int" if integer else "float"]
        case ir.String():
            return ["str"]
        case ir.Anything():
            return ["JsonInput"]
    return [model_hint(types, shape)]


def _written_size(types: Types, aliases: tuple[str, ...]) -> int:
    """A bound for aliases inside each other, as each may multiply a signature's length."""
    shapes = (types.definitions[name].shape for name in aliases)
    return math.prod(len(list(ir.walk(shape))) for shape in shapes)


def union(hints: list[str]) -> str:
    distinct = dict.fromkeys(hints)
    if "str" in distinct:
        distinct = {
            h: None for h in distinct if not h.startswith(("Literal['", 'Literal["'))
        }
    if "float" in distinct:
        distinct.pop("int", None)
    return " | ".join(sorted(distinct, key="None".__eq__))
