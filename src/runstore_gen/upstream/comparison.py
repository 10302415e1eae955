"""Compare one record of a project, and its store, with what was read of upstream."""

from collections.abc import Collection, Iterator
from functools import reduce

from ..diff.view import Document
from ..ir import Record
from ..ir.project import Project
from ..targets.tanstack import extension
from .counterparts import held_types
from .drift import Drift, Pair, drift_within
from .methods import store_drift
from .package import Upstream


def type_drift(ours: Document, upstream: Upstream) -> list[Drift]:
    """It needs no IR, so it serves for a schema that is half changed."""
    root = Pair(ours.at(()), upstream.document.at(()))
    root = root.narrowed(root.ours, root.theirs)
    if upstream.has_record:
        return drift_within(root, has_store="x-store" in ours.value)
    found = []
    for location, name in held_types(ours).items():
        if name in upstream.types:
            held = reduce(Pair.child, location, root)
            theirs = upstream.document.at(("$defs", upstream.types[name]))
            found += drift_within(held.narrowed(held.ours, theirs))
    return found


def method_drift(
    project: Project, record: Record, ours: Document, upstream: Upstream
) -> Iterator[Drift]:
    if store := project.store_of(record):
        written: Collection[str] = upstream.counterpart.written
        # Those that extend the store's own class are there only if it has what they call.
        if upstream.counterpart.extends:
            extra = extension(project, store)
            written = extra.typescript_methods if extra else ()
        yield from store_drift(ours, store, upstream, written)
    else:
        message = 'The schema has no "x-store", so only the record was compared.'
        root = Pair(ours.at(()), upstream.document.at(()))
        yield Drift("no-store", message, (), root, level="notice")
