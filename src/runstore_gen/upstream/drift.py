"""Find every difference between our record and upstream's."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

from ..diff.variants import paired
from ..diff.view import TYPES, Each, Location, View
from ..diff.wording import FOREIGN, described, outlined, spelled
from ..errors import quoted
from ..jsondata import Json, JsonPath

OWN_REQUIRED = (
    "is required, but it is your own and upstream never passes it, so the write would "
    "be refused. Make it optional, or give a field of the record itself a default."
)


@dataclass(frozen=True)
class Pair:
    """One value of a record, as we and as upstream define it."""

    ours: View
    theirs: View
    location: Location = ()
    place: JsonPath = ()
    """Where our schema has it, or would have it."""
    route: tuple[JsonPath, ...] = ()
    """The schemas with a `$ref` that were followed to get here."""

    def narrowed(self, ours: View, theirs: View) -> "Pair":
        followed = (path for path, node in ours.nodes.items() if "$ref" in node)
        route = tuple(dict.fromkeys([*self.route, *followed]))
        return replace(self, ours=ours, theirs=theirs, route=route)

    def child(self, step: str | int | Each) -> "Pair":
        ours = self.ours.child(step)
        slots: dict[object, JsonPath] = {
            Each.ITEM: ("items",),
            Each.OTHER_KEY: ("additionalProperties",),
        }
        slot = slots.get(step, ("properties", str(step)))
        place = ours.paths[0] if ours.paths else self.holder + slot
        inner = replace(self, location=(*self.location, step), place=place)
        return inner.narrowed(ours, self.theirs.child(step))

    @property
    def holder(self) -> JsonPath:
        """The schema that a new property or item type belongs in."""
        nodes = self.ours.nodes
        with_properties = [path for path in nodes if "properties" in nodes[path]]
        return (with_properties or [*self.ours.gathered.paths] or [self.place])[-1]


@dataclass(frozen=True)
class Drift:
    code: str
    message: str
    place: JsonPath
    pair: Pair
    subject: Json = None
    """The name, members or variant in question."""
    level: Literal["error", "notice"] = "error"


def is_own(view: View) -> bool:
    return any(view.values("x-own"))


def kinds(view: View) -> list[tuple[str, bool]]:
    """The JSON types, each with whether it allows values that are not listed."""
    return [(type_, bool(view.unlisted(type_))) for type_ in view.types]


def record_drift(ours: View, theirs: View) -> list[Drift]:
    return drift_within(Pair(ours, theirs).narrowed(ours, theirs))


def drift_within(pair: Pair, has_store: bool = False) -> list[Drift]:
    return list(_Walk(has_store).value(pair))


def _drift(code: str, pair: Pair, text: str, subject: Json = None) -> Drift:
    return Drift(code, f"{spelled(pair.location)}: {text}", pair.place, pair, subject)


class _Walk:
    def __init__(self, has_store: bool) -> None:
        self._has_store = has_store
        self._seen: set[object] = set()

    def value(self, pair: Pair) -> Iterator[Drift]:
        ours, theirs = pair.ours, pair.theirs
        # A fix of its types or members may land in any branch.
        whole = reduce(lambda p, v: p.narrowed(v, theirs), ours.variants, pair)
        whole = replace(whole, ours=ours)
        if foreign := [name for v in theirs.variants for name in v.values(FOREIGN)]:
            # JSON.stringify writes a Date as such a text.
            if foreign == ["Date"] and "date-time" in ours.values("format"):
                return
            text = f"upstream has {foreign[0]}, which JSON cannot hold."
            yield _drift("not-json", pair, text)
            return
        if kinds(ours) != kinds(theirs):
            text = (
                f"upstream has {described(theirs)}; the schema has {described(ours)}."
            )
            yield _drift("type", whole, text)
            if len(TYPES) in (len(ours.types), len(theirs.types)):
                return
        for type_, _ in (kind for kind in kinds(ours) if kind in kinds(theirs)):
            yield from _members(whole, type_)
            if type_ in ("object", "array"):
                yield from self._variants(pair, type_)

    def _variants(self, pair: Pair, type_: str) -> Iterator[Drift]:
        pairs, ours, theirs = paired(
            pair.ours.unlisted(type_), pair.theirs.unlisted(type_)
        )
        for mine, other in pairs:
            if (key := (type_, mine.gathered, other.gathered)) not in self._seen:
                self._seen.add(key)
                compare = self._object if type_ == "object" else self._array
                yield from compare(pair.narrowed(mine, other))
        for other in theirs:
            text = f"upstream also allows {outlined(other)}."
            yield _drift("variant-missing", pair, text, other)
        for mine in ours:
            text = f"upstream does not allow {outlined(mine)}."
            yield _drift("variant-extra", pair, text, mine)

    def _array(self, pair: Pair) -> Iterator[Drift]:
        if pair.ours.positions != pair.theirs.positions:
            counts = f"{pair.theirs.positions}; the schema has {pair.ours.positions}"
            yield _drift("tuple", pair, f"upstream has a tuple of length {counts}.")
            return
        for step in (*range(pair.ours.positions), Each.ITEM):
            yield from self.value(pair.child(step))

    def _object(self, pair: Pair) -> Iterator[Drift]:
        ours, theirs = pair.ours, pair.theirs
        for name in dict.fromkeys([*ours.names, *theirs.names]):
            field = pair.child(name)
            if name not in ours.names:
                text = f"upstream has this field ({described(field.theirs)}); the schema does not."
                found = _drift("field-missing", field, text, name)
                yield replace(found, place=(*pair.holder, "properties"), pair=pair)
            elif is_own(field.ours):
                # A store may fill in a field of the record itself, so its methods decide.
                is_passed_whole = pair.location or not self._has_store
                if is_passed_whole and name in {*ours.required} - {*theirs.required}:
                    yield _drift("own-required", field, OWN_REQUIRED)
                if name in theirs.names:
                    text = 'is marked "x-own", so it is not compared, but upstream has a field of this name.'
                    yield replace(_drift("own-field", field, text), level="notice")
            elif name not in theirs.names:
                text = (
                    'upstream has no such field. If it is yours, mark it "x-own": true.'
                )
                yield replace(_drift("field-extra", field, text, name), pair=pair)
            else:
                if (name in ours.required) != (name in theirs.required):
                    text = optionality(name in theirs.required)
                    yield replace(_drift("optionality", field, text, name), pair=pair)
                yield from self.value(field)
        others = pair.child(Each.OTHER_KEY)
        # To close an object that has no index signature only narrows it.
        if others.theirs.paths or others.ours.types:
            yield from self.value(others)


def optionality(upstream_requires: bool) -> str:
    words = ("required", "optional") if upstream_requires else ("optional", "required")
    return "is {} upstream and {} in the schema.".format(*words)


def _members(pair: Pair, type_: str) -> Iterator[Drift]:
    ours, theirs = pair.ours.members(type_), pair.theirs.members(type_)
    for code, verb, members in (
        ("member-missing", "also lists", [m for m in theirs if m not in ours]),
        ("member-extra", "does not list", [m for m in ours if m not in theirs]),
    ):
        if members:
            text = f"upstream {verb} {', '.join(map(quoted, members))}."
            yield _drift(code, pair, text, members)
