"""Refuse a small schema that would take a validator for ever."""

import operator
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from graphlib import CycleError, TopologicalSorter

from ..jsondata import Json, JsonPath, value_at
from . import keywords
from .branches import are_disjoint
from .conjunction import Conjunction
from .graphs import dependencies_first

MAX_CHECKS_OF_A_VALUE = 20_000
MAX_CHAIN = 300


def endless(document: Json) -> tuple[JsonPath, str] | None:
    """The place and the cause, if there is one."""
    roots: list[JsonPath] = [(), *(("$defs", key) for key in document.get("$defs", ()))]
    schemas = {root: _body(document, root) for root in roots}
    in_place = {root: list(_in_place_targets(s)) for root, s in schemas.items()}
    try:
        order = list(TopologicalSorter(in_place).static_order())
    except CycleError as error:
        cycle = error.args[1][::-1]
        names = " -> ".join(path[-1] if path else "#" for path in cycle)
        return (*cycle[0], "$ref"), f"These $refs form a cycle with no body: {names}."
    graph = {root: list(_targets(schema)) for root, schema in schemas.items()}
    lengths: dict[JsonPath, int] = {}
    for root in dependencies_first(graph):
        lengths[root] = 1 + max((lengths.get(t, 0) for t in graph[root]), default=0)
        if lengths[root] > MAX_CHAIN:
            return root, f"A chain of $refs may have {MAX_CHAIN} links at most."
    checks: dict[JsonPath, int] = {}
    for root in order:
        checks[root] = 1 + sum(checks[target] for target in in_place[root])
    repeats: dict[JsonPath, Counter[object]] = {}
    for root in lengths:
        repeats[root] = _repeats(document, root, repeats)
        if max([checks[root], *repeats[root].values()]) > MAX_CHECKS_OF_A_VALUE:
            return root, (
                f"This checks one value over {MAX_CHECKS_OF_A_VALUE:,} times, because "
                "its parts lead to the same definitions. Refer to each of them once."
            )
    return None


def _body(document: Json, root: JsonPath) -> Json:
    if root:
        return value_at(document, root)
    return {key: value for key, value in document.items() if key != "$defs"}


def _in_place_targets(schema: Json) -> Iterator[JsonPath]:
    if isinstance(schema, dict) and "$ref" in schema:
        yield keywords.ref_target(schema["$ref"])
    for step, child in keywords.subschemas(schema):
        if step[0] in keywords.IN_PLACE:
            yield from _in_place_targets(child)


def _targets(schema: Json) -> Iterator[JsonPath]:
    for _, inner in keywords.walk(schema):
        if "$ref" in inner:
            yield keywords.ref_target(inner["$ref"])


def _repeats(
    document: Json, path: JsonPath, known: dict[JsonPath, Counter[object]]
) -> Counter[object]:
    """For each part of a value, how often its most checked descendant is checked.

    A way back into a cycle counts once: only the data says how often it is taken.
    """
    schema = _body(document, path)
    found, alternatives = Counter[object](), dict[object, list[Counter[object]]]()
    if isinstance(schema, dict) and "$ref" in schema:
        found += known.get(keywords.ref_target(schema["$ref"]), Counter())
    for step, _ in keywords.subschemas(schema):
        inner = _repeats(document, path + step, known)
        if step[0] not in keywords.IN_PLACE:
            is_named = step[0] in ("properties", "prefixItems")
            part = "items" if step[0] == "contains" else step[0]
            found[step if is_named else part] += max(inner.values(), default=1)
        elif step[0] in ("anyOf", "oneOf", "then", "else"):
            alternatives.setdefault(step[0] if step[1:] else "if", []).append(inner)
        else:
            found += inner
    for keyword, branches in alternatives.items():
        places = [(*path, str(keyword), index) for index in range(len(branches))]
        # A validator soon leaves a branch whose type or tag is another's.
        takes_one = keyword == "if" or are_disjoint(
            [Conjunction.of(document, [place]) for place in places]
        )
        found += reduce(operator.or_ if takes_one else operator.add, branches)
    if isinstance(schema, dict) and "patternProperties" in schema:
        # A pattern may match a key that is also listed.
        listed = (found["properties", name] for name in schema.get("properties", ()))
        found["patternProperties"] += max(listed, default=0)
    return found
