"""Fold several bounds into one, and several shapes into a union."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from ..ir import shapes as ir
from ..jsondata import Json, json_type
from ..names import python_names
from .conjunction import Conjunction

_LARGE = 300
_WITH_NO_LITERALS: dict[str, ir.Shape] = {
    "array": ir.Array(ir.Anything()),
    "object": ir.Map(ir.Anything()),
    "number": ir.Number(integer=False),
}


def sizes_of(gathered: Conjunction, least: str, most: str) -> tuple[int, int | None]:
    return (
        max(map(int, gathered.values(least)), default=0),
        min(map(int, gathered.values(most)), default=None),
    )


def number_of(gathered: Conjunction, integer: bool) -> ir.Number:
    number = ir.Number(
        integer=False,
        minimum=max(gathered.values("minimum"), default=None),
        maximum=min(gathered.values("maximum"), default=None),
        exclusive_minimum=max(gathered.values("exclusiveMinimum"), default=None),
        exclusive_maximum=min(gathered.values("exclusiveMaximum"), default=None),
    )
    if not integer:
        return number
    lows = [math.ceil(low) for low in gathered.values("minimum")]
    lows += [math.floor(low) + 1 for low in gathered.values("exclusiveMinimum")]
    highs = [math.floor(high) for high in gathered.values("maximum")]
    highs += [math.ceil(high) - 1 for high in gathered.values("exclusiveMaximum")]
    return ir.Number(True, max(lows, default=None), min(highs, default=None))


def choices_of(members: list[Json]) -> tuple[ir.Shape, bool]:
    """The shape of some listed values, and whether it admits only them."""
    by_type: dict[str, list[Json]] = {}
    for member in members:
        by_type.setdefault(json_type(member), []).append(member)
    shapes: list[ir.Shape] = []
    for type_, values in by_type.items():
        if type_ == "null":
            shapes.append(ir.Null())
        elif type_ == "string":
            shapes.append(ir.Choice("string", tuple(dict.fromkeys(values))))
        elif type_ == "integer":
            shapes.append(ir.Choice("integer", tuple(dict.fromkeys(map(int, values)))))
        elif type_ == "boolean":
            both = len(set(values)) == 2
            shapes.append(ir.Boolean() if both else ir.Choice("boolean", (values[0],)))
        else:
            shapes.append(_WITH_NO_LITERALS[type_])
    return union_of(shapes), by_type.keys().isdisjoint(_WITH_NO_LITERALS)


def with_python_names(fields: list[ir.Field]) -> tuple[ir.Field, ...]:
    # An attribute named `tuple` would hide the builtin from the class's annotations.
    has_tuple = any(isinstance(s, ir.Tuple) for f in fields for s in ir.walk(f.shape))
    names = python_names((field.name for field in fields), ["tuple"] * has_tuple)
    return tuple(replace(field, python_name=names[field.name]) for field in fields)


def is_large(shape: ir.Shape) -> bool:
    return next(islice(ir.walk(shape), _LARGE, None), None) is not None


def union_of(shapes: Iterable[ir.Shape]) -> ir.Shape:
    members: list[ir.Shape] = []
    for shape in shapes:
        for member in shape.members if isinstance(shape, ir.Union) else (shape,):
            _add_member(members, member)
    if ir.Anything() in members or {*members} >= {*ir.ANY_BUT_NULL.members, ir.Null()}:
        return ir.Anything()
    if len(members) < 2:
        return members[0] if members else ir.Nothing()
    return ir.Union(tuple(members))


def _add_member(members: list[ir.Shape], member: ir.Shape) -> None:
    if isinstance(member, ir.Choice):
        for index, known in enumerate(members):
            if isinstance(known, ir.Choice) and known.type == member.type:
                values = tuple(dict.fromkeys(known.values + member.values))
                members[index] = replace(known, values=values)
                return
    if member != ir.Nothing() and member not in members:
        members.append(member)
