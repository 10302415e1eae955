"""Compare what two schemas allow, value by value.

If no change breaks old readers, the old schema admits all that the new one admits.
If none breaks old writers, the reverse holds.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ..errors import quoted
from ..jsondata import Json, JsonPath
from .constraints import constraint_changes
from .rules import CALLERS, NARROWER, NOBODY, WIDER, Change, Party, Rule
from .variants import paired, tags_differ
from .view import Each, Location, TooManyVariants, View
from .wording import described, outlined, spelled

MAX_STEPS = 50_000


@dataclass(frozen=True)
class _Pair:
    old: View
    new: View
    location: Location = ()
    place: JsonPath = ()
    above: frozenset[object] = frozenset()
    """The comparisons that led here. One that comes round again has no news."""

    def child(self, step: str | int | Each, former: str | None = None) -> "_Pair":
        new = self.new.child(step)
        place = new.paths[0] if new.paths else self.place
        old = self.old.child(step if former is None else former)
        return _Pair(old, new, (*self.location, step), place, self.above)

    def change(
        self,
        rule: Rule,
        message: str,
        evidence: Json = None,
        breaks: frozenset[Party] | None = None,
    ) -> Change:
        breaks = rule.breaks if breaks is None else breaks
        subject = spelled(self.location)
        return Change(
            rule, subject, message, breaks, self.place, evidence, self.location
        )

    @property
    def fingerprints(self) -> list[str]:
        return [self.old.fingerprint, self.new.fingerprint]


def value_changes(
    old: View, new: View, former_names: Mapping[JsonPath, str]
) -> list[Change]:
    """`former_names` has each `x-renamed-from`, by the place of its property."""
    return _Walk(former_names).guarded(_Pair(old, new))


class _Walk:
    def __init__(self, former_names: Mapping[JsonPath, str]) -> None:
        self._former_names = former_names
        self._seen: set[object] = set()
        self._steps = 0

    def guarded(self, pair: _Pair) -> list[Change]:
        """The changes, or one that breaks everybody if there is too much to compare."""
        seen, self._seen = self._seen, set()
        try:
            return list(self._value(pair))
        except (TooManyVariants, RecursionError):
            text = "changed, and is too intricate to compare"
            return [pair.change(Rule.UNKNOWN_CHANGE, text, pair.fingerprints)]
        finally:
            self._seen = seen

    def _effect(self, changes: Iterator[Change]) -> frozenset[Party]:
        """Whom some changes break, without reporting them."""
        seen, self._seen = self._seen, set()
        try:
            return NOBODY.union(*(change.breaks for change in changes)) - CALLERS
        finally:
            self._seen = seen

    def _value(self, pair: _Pair) -> Iterator[Change]:
        old, new = pair.old, pair.new
        if old.fingerprint == new.fingerprint:
            return
        gained, lost = {*new.types} - {*old.types}, {*old.types} - {*new.types}
        if gained or lost:
            rule = Rule.TYPE_WIDENED if gained else Rule.TYPE_NARROWED
            text = f"was {described(old)} and is {described(new)}"
            rule = Rule.TYPE_CHANGED if gained and lost else rule
            yield pair.change(rule, text, pair.fingerprints)
        for type_ in (type_ for type_ in new.types if type_ in old.types):
            for member in new.members(type_):
                if not old.admits(member):
                    text = f"may now be {quoted(member)}"
                    yield pair.change(Rule.ENUM_MEMBER_ADDED, text, member)
            for member in old.members(type_):
                if not new.admits(member):
                    text = f"may no longer be {quoted(member)}"
                    yield pair.change(Rule.ENUM_MEMBER_REMOVED, text, member)
            yield from self._variants(pair, type_)

    def _variants(self, pair: _Pair, type_: str) -> Iterator[Change]:
        olds, news = pair.old.unlisted(type_), pair.new.unlisted(type_)
        if bool(olds) != bool(news):
            rule, text = (
                (Rule.ENUM_IMPOSED, f"must now be {described(pair.new)}")
                if olds
                else (
                    Rule.ENUM_LIFTED,
                    f"is no longer limited to {described(pair.old)}",
                )
            )
            yield pair.change(rule, text, pair.fingerprints)
            return

        def is_safe_for(party: Party, old: View, new: View) -> bool:
            if type_ == "object" and tags_differ(old, new):
                return False
            changes = self._variant(replace(pair, old=old, new=new), type_)
            return party not in self._effect(changes)

        pairs, gone, come = paired(olds, news)
        for old, new in pairs:
            yield from self._variant(replace(pair, old=old, new=new), type_)
        for new in come:
            if not any(is_safe_for(Party.READERS, old, new) for old in olds):
                text = f"may now also be {outlined(new)}"
                yield pair.change(Rule.VARIANT_ADDED, text, new.branch_fingerprint)
        for old in gone:
            if not any(is_safe_for(Party.WRITERS, old, new) for new in news):
                text = f"may no longer be {outlined(old)}"
                yield pair.change(Rule.VARIANT_REMOVED, text, old.branch_fingerprint)

    def _variant(self, pair: _Pair, type_: str) -> Iterator[Change]:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise TooManyVariants
        for rule, text, evidence in constraint_changes(pair.old, pair.new, type_):
            yield pair.change(rule, text, evidence)
        # The record and its fields may be columns, where the same change means more.
        key = (
            type_,
            tuple(pair.old.nodes),
            tuple(pair.new.nodes),
            min(len(pair.location), 2),
        )
        if key in self._seen or key in pair.above:
            return
        self._seen.add(key)
        pair = replace(pair, above=pair.above | {key})
        if type_ == "object":
            yield from self._object(pair)
        elif type_ == "array":
            positions = range(max(pair.old.positions, pair.new.positions))
            for step in (*positions, Each.ITEM):
                yield from self._value(pair.child(step))

    def _object(self, pair: _Pair) -> Iterator[Change]:
        old, new = pair.old, pair.new
        unmatched = dict.fromkeys(name for name in old.names if name not in new.names)
        for name in new.names:
            former = self._former_name(new.child(name))
            if name in old.names:
                yield from self._kept(pair, name, name)
            elif former in unmatched:
                del unmatched[former]
                text = f"was named {quoted(former)}"
                yield pair.child(name).change(Rule.PROPERTY_RENAMED, text, former)
                yield from self._kept(pair, name, former)
            else:
                yield self._added(pair.child(name), name in new.required)
        for name in unmatched:
            yield self._removed(pair.child(name), name in old.required)
        others = pair.child(Each.OTHER_KEY)
        if others.old.types and not others.new.types:
            yield pair.change(Rule.OBJECT_CLOSED, "now refuses unknown keys")
        elif others.new.types and not others.old.types:
            text = "now allows unknown keys"
            yield pair.change(Rule.OBJECT_OPENED, text, others.new.fingerprint)
        else:
            yield from self._value(others)

    def _former_name(self, field: View) -> str | None:
        return next(filter(None, map(self._former_names.get, field.paths)), None)

    def _kept(self, pair: _Pair, name: str, former: str) -> Iterator[Change]:
        field = pair.child(name, former)
        if name in pair.new.required and former not in pair.old.required:
            yield field.change(Rule.MADE_REQUIRED, "is now required")
        if name not in pair.new.required and former in pair.old.required:
            yield field.change(Rule.MADE_OPTIONAL, "is now optional")
        yield from self._value(field) if pair.location else self.guarded(field)

    def _added(self, field: _Pair, is_required: bool) -> Change:
        breaks, evidence = self._effect(self._value(field)), field.fingerprints
        if is_required:
            text = f"is a new required field ({described(field.new)})"
            rule = Rule.REQUIRED_PROPERTY_ADDED
            return field.change(rule, text, evidence, breaks | NARROWER)
        text = f"is a new optional field ({described(field.new)})"
        # An open object makes no promise about its unknown keys. One that limits them does.
        is_notice = field.old.is_unconstrained
        if Party.READERS in breaks:
            text += ", which the old schema refuses"
        elif Party.WRITERS in breaks and not is_notice:
            text += ", where the old schema let an unknown key hold other values"
        change = field.change(Rule.PROPERTY_ADDED, text, evidence, breaks)
        return replace(change, is_notice=is_notice)

    def _removed(self, field: _Pair, was_required: bool) -> Change:
        breaks = self._effect(self._value(field))
        text = "is no longer a field"
        if was_required:
            breaks |= WIDER
        elif Party.READERS in breaks:
            text += f", so a new record may hold more than {described(field.old)} there"
        return field.change(Rule.PROPERTY_REMOVED, text, field.fingerprints, breaks)
