"""The step that `generate` and `check` share."""

import argparse

from ..ir.project import Project
from ..output.plan import Difference, differences
from ..parse import load_project
from ..settings import TARGETS
from ..targets import render_targets
from .options import settings_for


def regenerate(options: argparse.Namespace) -> tuple[Project, int, list[Difference]]:
    """The project, how many files it gives, and how the files on disk differ."""
    settings = settings_for(options)
    project = load_project(settings.schema)
    rendered = render_targets(
        project, settings.package, settings.targets, settings.paths, may_fork=True
    )
    # --target narrows one run, but a target dropped from the settings is left over.
    found = differences(settings, rendered, options.target or TARGETS)
    return project, sum(map(len, rendered.values())), found
