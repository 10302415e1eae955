"""A target is a module with `render(job) -> {path: text}`."""

import importlib
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from ..ir.project import Project
from ..settings import TARGETS, check_package, check_targets
from .background import in_background
from .job import Job


def render_targets(
    project: Project,
    package: str,
    targets: Iterable[str] | None,
    embedded: Mapping[str, Path] | None = None,
    may_fork: bool = False,
    migrate: bool = True,
) -> dict[str, dict[str, str]]:
    """Each target's files. One that is `embedded` in an app gets no packaging."""
    wanted = list(TARGETS if targets is None else targets)
    check_targets(wanted)
    check_package(package)

    def render(module: str) -> dict[str, str]:
        folder = (embedded or {}).get(module.partition(".")[0])
        job = Job(project, package, folder is not None, migrate, folder)
        # Imported on demand, so that no target pays for another's libraries.
        files: dict[str, str] = importlib.import_module(f"{__name__}.{module}").render(
            job
        )
        return files

    if "python" not in wanted:
        return {name: render(name) for name in TARGETS if name in wanted}
    # Starting datamodel-code-generator takes as long as everything else together.
    start = in_background if may_fork else nullcontext
    with start(partial(render, "python.models")) as models:
        rendered = {name: render(name) for name in TARGETS if name in wanted}
        rendered["python"] |= models()
    return rendered
