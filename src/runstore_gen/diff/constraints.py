"""The keywords of one variant that do not describe its parts: bounds and the rest."""

import math
from collections import defaultdict
from collections.abc import Iterator

from ..errors import quoted
from ..jsondata import Json, JsonPath
from ..parse import keywords
from .rules import Rule
from .variants import are_exclusive
from .view import View

_SIZES = {"string": "Length", "array": "Items", "object": "Properties"}
# These mean something only together. A change of any is a change of the first.
_GROUPS = {
    "if": ("if", "then", "else"),
    "contains": ("contains", "minContains", "maxContains"),
    "patternProperties": ("patternProperties", "additionalProperties"),
}
_UNDERSTOOD = keywords.TYPED | {"prefixItems", "minProperties", "maxProperties"}
_UNDERSTOOD |= {keyword for group in _GROUPS.values() for keyword in group[1:]}

Found = tuple[Rule, str, Json]
"""A rule, a message, and the evidence."""


def constraint_changes(old: View, new: View, type_: str) -> Iterator[Found]:
    if type_ == "number" and old.is_integer != new.is_integer:
        if new.is_integer:
            yield Rule.TYPE_NARROWED, "must now be an integer", "integer"
        else:
            yield Rule.TYPE_WIDENED, "need no longer be an integer", "integer"
    for sign, side in ((1, "min"), (-1, "max")):
        before, after = _bound(old, type_, side, sign), _bound(new, type_, side, sign)
        if before != after:
            rule = Rule.BOUND_TIGHTENED if after > before else Rule.BOUND_LOOSENED
            keyword = side + _SIZES.get(type_, "imum")
            text = f"{keyword} was {_shown(before, sign)} and is {_shown(after, sign)}"
            yield rule, text, text
    was, now = _opaque(old, type_), _opaque(new, type_)
    for keyword in dict.fromkeys([*was, *now]):
        gone, come = was[keyword] - now[keyword], now[keyword] - was[keyword]
        evidence = [keyword, sorted(gone), sorted(come)]
        if gone and come:
            text = f"what {quoted(keyword)} allows changed, in a way that no rule understands"
            yield Rule.UNKNOWN_CHANGE, text, evidence
        elif come:
            yield Rule.CONSTRAINT_ADDED, f"{quoted(keyword)} now limits it", evidence
        elif gone:
            text = f"{quoted(keyword)} no longer limits it"
            yield Rule.CONSTRAINT_REMOVED, text, evidence


def _bound(view: View, type_: str, side: str, sign: int) -> tuple[float, bool]:
    """The limit and whether it is exclusive, signed so that greater is tighter."""
    if type_ in _SIZES:
        limits = [
            (sign * n, False)
            for n in view.values(side + _SIZES[type_])
            if n or sign < 0
        ]
    else:
        keyword = f"{side}imum"
        limits = [(sign * n, False) for n in view.values(keyword)]
        limits += [(sign * n, True) for n in view.values(f"exclusive{keyword.title()}")]
        if view.is_integer:
            limits = [
                (math.floor(n) + 1 if is_exclusive else math.ceil(n), False)
                for n, is_exclusive in limits
            ]
    return max(limits, default=(-math.inf, False))


def _shown(bound: tuple[float, bool], sign: int) -> str:
    limit, is_exclusive = bound
    if limit == -math.inf:
        return "absent"
    return f"{sign * limit}{' (exclusive)' * is_exclusive}"


def _opaque(view: View, type_: str) -> defaultdict[str, set[str]]:
    """Fingerprints of the other rules. Each limits the value whatever the rest say."""
    found = defaultdict[str, set[str]](set)
    for path, node in view.nodes.items():
        for keyword in node:
            if keyword not in _UNDERSTOOD and not keywords.is_annotation(keyword):
                rule = _standalone(view, path, keyword, type_)
                if rule:
                    found[keyword].add(view.document.fingerprints.of(rule))
    return found


def _standalone(view: View, path: JsonPath, keyword: str, type_: str) -> Json:
    """A keyword with all that its meaning depends on, or None if it forbids nothing."""
    node = view.nodes[path]
    rule = {key: node[key] for key in _GROUPS.get(keyword, (keyword,)) if key in node}
    if keyword == "uniqueItems" and not node[keyword]:
        return None
    if keyword == "oneOf":
        places = [(*path, keyword, index) for index in range(len(node[keyword]))]
        branches = [view.document.at(place) for place in places]
        return None if are_exclusive(branches, type_) else rule
    if keyword == "patternProperties" and "additionalProperties" in node:
        return rule | {"required": list(node.get("properties", ()))}
    if keyword == "unevaluatedProperties":
        inner = view.document.at(path).nodes
        plain = (
            keywords.TYPED - {"anyOf", "additionalProperties"} | keywords.ANNOTATIONS
        )
        others = [k for p, n in inner.items() for k in n if (p, k) != (path, keyword)]
        if plain.issuperset(others):
            names = {name for n in inner.values() for name in n.get("properties", ())}
            return rule | {"required": list(names)}
    return node if keyword.startswith("unevaluated") else rule
