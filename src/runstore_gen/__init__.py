"""Generate models, SQL, contracts, fixtures and stores from one JSON Schema."""

from collections.abc import Iterable
from pathlib import Path

from .errors import SchemaError, UsageError

__all__ = ["SchemaError", "UsageError", "generate"]


def generate(
    schema: Path, *, package: str = "runstore", targets: Iterable[str] | None = None
) -> dict[str, str]:
    """Return `{relative path: text}` for the targets (default all). Writes nothing.

    Raises `SchemaError` for a bad schema and `UsageError` for a bad package or target.
    """
    # Imported here so that `runstore-gen --help` does not pay for them.
    from .parse import load_project
    from .settings import default_folder
    from .targets import render_targets

    rendered = render_targets(load_project(Path(schema)), package, targets)
    return {
        (default_folder(target) / path).as_posix(): text
        for target, files in rendered.items()
        for path, text in files.items()
    }
