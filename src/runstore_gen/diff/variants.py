"""Tell which variants of two unions stand for each other."""

from itertools import combinations, product

from .view import Each, View


def paired(
    these: list[View], those: list[View]
) -> tuple[list[tuple[View, View]], list[View], list[View]]:
    """The most alike variants as pairs, then those of each side that are left."""
    if len(these) == len(those) == 1:
        return [(these[0], those[0])], [], []
    left, right = dict(enumerate(these)), dict(enumerate(those))
    scores = {(a, b): _similarity(left[a], right[b]) for a, b in product(left, right)}
    pairs = []
    for a, b in sorted(scores, key=lambda both: -scores[both]):
        if scores[a, b] and a in left and b in right:
            pairs.append((left.pop(a), right.pop(b)))
    return pairs, list(left.values()), list(right.values())


def are_exclusive(branches: list[View], type_: str) -> bool:
    """Whether it is plain that no value of a type fits two of the branches."""
    for one, other in combinations(branches, 2):
        shares_a_member = any(map(other.admits, one.members(type_))) or any(
            map(one.admits, other.members(type_))
        )
        if shares_a_member or not all(
            type_ == "object" and tags_differ(a, b)
            for a, b in product(one.unlisted(type_), other.unlisted(type_))
        ):
            return False
    return True


def tags_differ(one: View, other: View) -> bool:
    shared = one.tags.keys() & other.tags.keys()
    return any(one.tags[name].isdisjoint(other.tags[name]) for name in shared)


def _similarity(one: View, other: View) -> int:
    if tags_differ(one, other):
        return 0
    if one.branch_fingerprint == other.branch_fingerprint:
        return 1_000_000
    same_items = one.child(Each.ITEM).types == other.child(Each.ITEM).types
    return 1 + same_items + len({*one.names} & {*other.names})
