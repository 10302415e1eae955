"""A target is a module with `render(job) -> {path: text}`."""

import importlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..ir.project import Project
from ..settings import TARGETS, check_package, check_targets
from .background import Worker
from .class_layout import Classes, lay_out, warm_up
from .job import Job, template_environment


def layout_worker(may_fork: bool) -> Worker[Classes, str]:
    """Start this before parsing: datamodel-code-generator takes the longest to import."""
    return Worker(lay_out, may_fork, warm_up)


def render_targets(
    project: Project,
    package: str,
    targets: Iterable[str] | None,
    embedded: Mapping[str, Path] | None = None,
    migrate: bool = True,
    layout: Worker[Classes, str] | None = None,
) -> dict[str, dict[str, str]]:
    """Each target's files. One that is `embedded` in an app gets no packaging."""
    wanted = list(TARGETS if targets is None else targets)
    check_targets(wanted)
    check_package(package)

    def job(target: str) -> Job:
        folder = (embedded or {}).get(target)
        return Job(project, package, folder is not None, migrate, folder)

    def render(target: str) -> dict[str, str]:
        # Imported on demand, so that no target pays for another's libraries.
        module = importlib.import_module(f"{__name__}.{target}")
        files: dict[str, str] = module.render(job(target))
        return files

    others = [name for name in TARGETS if name in wanted and name != "python"]
    if "python" not in wanted:
        return {name: render(name) for name in others}
    from .python import models

    layout = layout or layout_worker(may_fork=False)
    layout.submit(models.classes_of(project))
    template_environment()  # Before the fork, so that jinja2 is imported once.
    with Worker(render, layout.forks) as python:
        python.submit("python")
        rendered = {name: render(name) for name in others}
        model_files = models.render(job("python"), layout.result())
        return {"python": python.result() | model_files, **rendered}
