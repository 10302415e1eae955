"""Where a module of the package goes, and the line that keeps an app's ruff off it."""

import re

from ..job import Job

# The folder of `templates/` that has the hand-written modules.
SOURCES = "python/runstore"


def placed(job: Job, modules: dict[str, str]) -> dict[str, str]:
    folder = "" if job.embedded else f"{job.package}/"
    return {folder + name: _kept_on_3_11(text) for name, text in modules.items()}


def _kept_on_3_11(text: str) -> str:
    """In an app on a later Python, ruff would ask for syntax that 3.11 lacks."""
    if not re.search(r"\bTypeAlias|\bGeneric\[", text):
        return text
    return text.replace("\n", "\n# ruff: noqa: UP035, UP037, UP040, UP046, RUF100\n", 1)
