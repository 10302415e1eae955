"""The step that `generate` and `check` share."""

import argparse

from ..ir import Record
from ..output.plan import Difference, differences
from ..parse import load_record
from ..settings import TARGETS
from ..targets import render_targets
from .options import settings_for


def regenerate(options: argparse.Namespace) -> tuple[Record, int, list[Difference]]:
    """The record, how many files it gives, and how the files on disk differ."""
    settings = settings_for(options)
    record = load_record(settings.schema)
    rendered = render_targets(
        record, settings.package, settings.targets, settings.paths, may_fork=True
    )
    # --target narrows one run, but a target dropped from the settings is left over.
    found = differences(settings, rendered, options.target or TARGETS)
    return record, sum(map(len, rendered.values())), found
