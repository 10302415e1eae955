"""`runstore-gen generate`."""

import argparse

from ..errors import UsageError
from ..fixtures.records import coverage_notices
from ..output.manifest import NAME as MANIFEST
from ..output.transaction import write_all
from . import options as shared
from .regenerate import regenerate

EXAMPLE = "runstore-gen generate --target python --target sql"

_OBSTACLES = {
    "foreign": "runstore-gen did not write this, and will not overwrite it. Move it away.",
    "left-over-edited": "This is no longer generated, but was edited. Move or delete it.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_schema(parser)
    shared.add_output(parser)


def run(options: argparse.Namespace) -> int:
    project, total, found = regenerate(options)
    record = project.records[0]
    if obstacles := [
        f"{d.path}: {_OBSTACLES[d.kind]}" for d in found if d.kind in _OBSTACLES
    ]:
        raise UsageError("\n".join([*obstacles, "Nothing was changed."]))
    write_all({difference.path: difference.expected for difference in found})
    changed = [difference for difference in found if difference.path.name != MANIFEST]
    for difference in changed:
        if difference.kind == "edited":
            print(f"{difference.path}: Replaced an edit made by hand.")
    for notice in coverage_notices(record):
        print(notice)
    removed = sum(difference.expected is None for difference in changed)
    written = len(changed) - removed
    print(f"{written} written, {removed} removed, {total - written} unchanged.")
    return 0
