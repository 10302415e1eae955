"""A target is a module with `render(job) -> {path: text}`."""

import importlib
from collections.abc import Collection, Iterable

from ..ir import Record
from ..settings import TARGETS, check_package, check_targets
from .job import Job


def render_targets(
    record: Record,
    package: str,
    targets: Iterable[str] | None,
    embedded: Collection[str] = (),
) -> dict[str, dict[str, str]]:
    """Each target's files. One that is `embedded` in an app gets no packaging."""
    wanted = list(TARGETS if targets is None else targets)
    check_targets(wanted)
    check_package(package)
    return {
        # Imported on demand: the Python target alone is most of the start-up time.
        name: importlib.import_module(f"{__name__}.{name}").render(
            Job(record, package, embedded=name in embedded)
        )
        for name in TARGETS
        if name in wanted
    }
