"""What a target is given, and its access to `templates/`."""

import os
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..ir.project import Project
from ..resources import TEMPLATES

if TYPE_CHECKING:
    import jinja2


@cache
def template_environment() -> "jinja2.Environment":
    # Commands that render nothing import this module too.
    import jinja2

    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )


@dataclass(frozen=True)
class Job:
    project: Project
    package: str
    embedded: bool = False
    """The files go straight into a folder of the app's, with no packaging."""
    migrate: bool = True
    """Whether the Python package can run the migrations."""
    folder: Path | None = None
    """The folder of the app that an embedded target goes to."""

    @property
    def header(self) -> str:
        """One line, safe in any comment. The file's name alone is the same everywhere."""
        project = self.project
        is_folder = project.folder == Path(os.path.normpath(project.path))
        # A folder's name may be that of a checkout, so it is left out.
        file = re.sub(r"[^\w.]+", "-", project.records[0].path.name)
        source = "the schemas" if is_folder else file
        return f"Generated from {source} by `runstore-gen generate`. Do not edit."

    def render(self, template: str, **values: object) -> str:
        return (
            template_environment()
            .get_template(template)
            .render(header=self.header, **values)
        )

    def copy(self, template: str, comment: str) -> str:
        """A real source file under `templates/`, below the header."""
        return f"{comment} {self.header}\n" + (TEMPLATES / template).read_text("utf-8")
