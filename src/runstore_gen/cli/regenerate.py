"""The step that `generate` and `check` share."""

import gc
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from ..errors import UsageError
from ..ir.project import Project
from ..output import manifest
from ..output.plan import Difference, differences
from ..parse import schema_file
from ..settings import TARGETS, Settings, load_settings
from ..targets import layout_worker, render_targets
from ..targets.job import Job
from .options import load_settings_project


def regenerate(
    settings: Settings, chosen: Collection[str] | None
) -> tuple[Project, int, list[Difference]]:
    """The project, how many files it gives, and how the files on disk differ."""
    with _no_collection(), layout_worker("python" in settings.targets) as layout:
        project = load_settings_project(settings)
        _check_is_free(settings, project)
        rendered = render_targets(
            project,
            settings.package,
            settings.targets,
            settings.paths,
            settings.migrate,
            layout,
        )
    # --target narrows one run, but a target dropped from the settings is left over.
    found = differences(settings, rendered, chosen or TARGETS)
    return project, sum(map(len, rendered.values())), found


@contextmanager
def _no_collection() -> Iterator[None]:
    """Nearly all that is made here is imported code, which no collection would free."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _check_is_free(settings: Settings, project: Project) -> None:
    """Another schema's code may not take the place of the project's."""
    own, given = load_settings(), settings.schema
    is_own = given.resolve() in (own.schema.resolve(), own.schema.resolve().parent)
    if is_own or settings.out != own.out or not schema_file(own.schema).exists():
        return
    # A project may have given --schema from the start, and then the headers say so.
    are_told_apart = own.schema.name != given.name and not (
        own.schema.is_dir() and given.is_dir()
    )
    header = Job(project, settings.package).header
    is_free = not (own.out / manifest.NAME).exists() or (
        are_told_apart and manifest.has_header(own.out, header)
    )
    if own.paths or not is_free:
        raise UsageError(
            f"{', '.join(map(str, [own.out, *own.paths.values()]))}: The code of "
            f"{own.schema} goes here. Give {given} a folder of its own with --out, or "
            "make it the `schema` setting."
        )
