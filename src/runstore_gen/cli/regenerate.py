"""The step that `generate` and `check` share."""

from collections.abc import Collection

from ..ir.project import Project
from ..output.plan import Difference, differences
from ..settings import TARGETS, Settings
from ..targets import render_targets
from .options import load_settings_project


def regenerate(
    settings: Settings, chosen: Collection[str] | None
) -> tuple[Project, int, list[Difference]]:
    """The project, how many files it gives, and how the files on disk differ."""
    project = load_settings_project(settings)
    rendered = render_targets(
        project,
        settings.package,
        settings.targets,
        settings.paths,
        may_fork=True,
        migrate=settings.migrate,
    )
    # --target narrows one run, but a target dropped from the settings is left over.
    found = differences(settings, rendered, chosen or TARGETS)
    return project, sum(map(len, rendered.values())), found
