"""What the branches of an `anyOf` or `oneOf` have to do with each other."""

from itertools import combinations

from ..jsondata import Json
from .conjunction import Conjunction

_Values = frozenset[Json]


def are_disjoint(branches: list[Conjunction]) -> bool:
    """Whether no value can satisfy two, so that `oneOf` says no more than `anyOf`."""
    described = [(b.types, _values(b), tags(b)) for b in branches]
    for (types, values, own), (others, theirs, rival) in combinations(described, 2):
        shared = types & others
        by_value = values is not None and theirs is not None and not values & theirs
        by_tag = shared == {"object"} and any(
            name in rival and not tag & rival[name] for name, tag in own.items()
        )
        if shared and not by_value and not by_tag:
            return False
    return True


def tags(branch: Conjunction) -> dict[str, _Values]:
    """The required properties that have only listed values."""
    found: dict[str, _Values] = {}
    if "object" not in branch.types:
        return found
    for name in (name for names in branch.values("required") for name in names):
        places = [
            (*path, "properties", name)
            for path, schema in branch.schemas
            if name in schema.get("properties", ())
        ]
        if (values := _values(Conjunction.of(branch.document, places))) is not None:
            found[name] = values
    return found


def tag_texts(branches: list[Conjunction]) -> list[str] | None:
    """Each branch's text in a property that tells them all apart."""
    every = [tags(branch) for branch in branches]
    for name in every[0]:
        texts = [
            text
            for own in every
            if len(own.get(name, ())) == 1
            for text in own[name]
            if isinstance(text, str)
        ]
        if len(set(texts)) == len(branches):
            return texts
    return None


def _values(gathered: Conjunction) -> _Values | None:
    members = gathered.members
    if members is None or any(isinstance(each, dict | list) for each in members):
        return None
    return frozenset(members)
