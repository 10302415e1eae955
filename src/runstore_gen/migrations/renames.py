"""Follow `x-renamed-from` between two versions of a record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..errors import UsageError, quoted
from ..ir import Record
from ..ir import shapes as ir


@dataclass(frozen=True)
class Rename:
    path: tuple[str, ...]
    """In the new names."""
    former: str
    is_plain: bool
    """Whether it is at that one place, reached through objects alone."""


def fields_of(record: Record, shape: ir.Shape) -> tuple[ir.Field, ...]:
    shape = record.resolve(shape)
    if isinstance(shape, ir.Union):
        return tuple(f for member in shape.members for f in fields_of(record, member))
    return shape.fields if isinstance(shape, ir.Object) else ()


def reached(record: Record, shape: ir.Shape) -> set[str]:
    """The definitions that a shape names, directly or not."""
    names, pending = set[str](), [shape]
    while pending:
        found = set(ir.references(pending.pop())) - names
        pending += [record.definitions[name].shape for name in found]
        names |= found
    return names


def formers(old: Sequence[ir.Field], new: Sequence[ir.Field]) -> dict[str, ir.Field]:
    """For each new field's name, the old field whose values it takes over."""
    olds = {field.name: field for field in old}
    found = {field.name: olds[field.name] for field in new if field.name in olds}
    taken: set[str] = set()
    for field in new:
        former, same_name = field.renamed_from, olds.get(field.name)
        # The keyword stays in the schema after its migration.
        if former not in olds or former == field.name:
            continue
        if same_name and same_name.renamed_from == former:
            continue
        if same_name or former in taken:
            raise UsageError(
                f"{quoted(field.name)} cannot be renamed from {quoted(former)}: one of "
                "the names is in other use. Free it in a migration of its own first."
            )
        taken.add(former)
        found.pop(former, None)
        found[field.name] = olds[former]
    return found


def nested_renames(old: Record, new: Record) -> list[Rename]:
    """The renames below the top level, outermost first."""
    walk = _Walk(old, new)
    was = formers(old.fields, new.fields)
    return [
        rename
        for field in new.fields
        if field.name in was
        for rename in walk.renames(was[field.name].shape, field.shape, (field.name,))
    ]


class _Walk:
    def __init__(self, old: Record, new: Record) -> None:
        self._old = old
        self._new = new
        self._reached = {
            name: reached(new, d.shape) for name, d in new.definitions.items()
        }
        self._renaming = {
            name
            for name, definition in new.definitions.items()
            if isinstance(definition.shape, ir.Object)
            and any(field.renamed_from for field in definition.shape.fields)
        }

    def renames(
        self,
        old: ir.Shape,
        new: ir.Shape,
        path: tuple[str, ...],
        plain: bool = True,
        open_: tuple[str, ...] = (),
    ) -> Iterator[Rename]:
        match new:
            case ir.Ref(name) if name not in open_:
                if self._renaming & {name, *self._reached[name]}:
                    plain = plain and name not in self._reached[name]
                    shape = self._new.definitions[name].shape
                    yield from self.renames(old, shape, path, plain, (*open_, name))
            case ir.Array(inner) | ir.Map(inner):
                yield from self.renames(self._inner(old), inner, path, False, open_)
            case ir.Union(members):
                plain = (
                    plain and sum(bool(fields_of(self._new, m)) for m in members) < 2
                )
                for member in members:
                    yield from self.renames(old, member, path, plain, open_)
            case ir.Object(fields, extra):
                was = formers(fields_of(self._old, old), fields)
                for field in fields:
                    former, here = was.get(field.name), (*path, field.name)
                    # With no former field: adding an optional one takes no migration,
                    # so rows may hold a name that no snapshot has.
                    is_pending = former is None or former.name != field.name
                    if field.renamed_from not in (None, field.name) and is_pending:
                        yield Rename(here, str(field.renamed_from), plain)
                    before = former.shape if former else ir.Nothing()
                    yield from self.renames(before, field.shape, here, plain, open_)
                yield from self.renames(self._inner(old), extra, path, False, open_)

    def _inner(self, shape: ir.Shape) -> ir.Shape:
        """What the items or the other keys of an old value held."""
        match self._old.resolve(shape):
            case ir.Array(inner) | ir.Map(inner) | ir.Object(_, inner):
                return inner
            case ir.Union(members):
                return ir.Union(tuple(map(self._inner, members)))
        return ir.Nothing()
