"""A target is a module with `render(job) -> {path: text}`."""

import importlib
import keyword
import re
import sys
from collections.abc import Collection, Iterable

from ..errors import UsageError, quoted
from ..ir import Record
from ..settings import TARGETS, check_targets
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
    _check_package(package)
    return {
        # Imported on demand: the Python target alone is most of the start-up time.
        name: importlib.import_module(f"{__name__}.{name}").render(
            Job(record, package, embedded=name in embedded)
        )
        for name in TARGETS
        if name in wanted
    }


def _check_package(name: str) -> None:
    if not re.fullmatch(
        r"[A-Za-z](\w*[A-Za-z0-9])?", name, re.ASCII
    ) or keyword.iskeyword(name):
        raise UsageError(
            f"{quoted(name)} cannot name a package. Use letters, digits and _, "
            "as in my_runs. To put it inside a package of yours, set [tool.runstore-gen.paths]."
        )
    if name in sys.stdlib_module_names or name in ("pydantic", "psycopg", "sqlalchemy"):
        raise UsageError(
            f"A package named {quoted(name)} would hide the module of that name."
        )
