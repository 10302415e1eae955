"""Fold several bounds into one, and several shapes into a union."""

import math
from collections.abc import Iterable
from dataclasses import replace

from ..ir import shapes as ir
from .conjunction import Conjunction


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
