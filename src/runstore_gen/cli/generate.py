"""`runstore-gen generate`."""

import argparse
from itertools import chain

from ..errors import UsageError
from ..fixtures.records import coverage_notices
from ..output.manifest import NAME as MANIFEST
from ..output.transaction import write_all
from . import options as shared
from .regenerate import regenerate
from .report import escape_controls

EXAMPLE = "runstore-gen generate --target python --target sql"

_OBSTACLES = {
    "foreign": "runstore-gen did not write this, and will not overwrite it. Move it away.",
    "left-over-edited": "This is no longer generated, but was edited. Move or delete it.",
}
_NOTICES = {
    "edited": "Replaced an edit made by hand.",
    "out-of-bounds": "This is outside the generated folders, so it was only taken off "
    "the manifest. Delete it if it is left over.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    shared.add_schema(parser)
    shared.add_output(parser)


def run(options: argparse.Namespace) -> int:
    settings = shared.settings_for(options)
    project, total, found = regenerate(settings, options.target)
    if obstacles := [
        f"{d.path}: {_OBSTACLES[d.kind]}" for d in found if d.kind in _OBSTACLES
    ]:
        raise UsageError("\n".join([*obstacles, "Nothing was changed."]))
    changed = [d for d in found if d.kind != "out-of-bounds"]
    write_all({difference.path: difference.expected for difference in changed})
    changed = [d for d in changed if d.path.name != MANIFEST]
    for difference in found:
        if difference.kind in _NOTICES:
            print(escape_controls(f"{difference.path}: {_NOTICES[difference.kind]}"))
    for notice in [*project.notices, *chain(*map(coverage_notices, project.records))]:
        print(escape_controls(str(notice)))
    removed = sum(difference.expected is None for difference in changed)
    written = len(changed) - removed
    print(f"{written} written, {removed} removed, {total - written} unchanged.")
    return 0
