"""Generate models, SQL, contracts, fixtures and stores from one JSON Schema."""

from collections.abc import Iterable
from pathlib import Path

from .errors import SchemaError, UsageError

__all__ = ["SchemaError", "UsageError", "generate"]


def generate(
    schema: Path,
    *,
    package: str = "runstore",
    targets: Iterable[str] | None = None,
    dialects: Iterable[str] | None = None,
    migrate: bool = True,
) -> dict[str, str]:
    """Return `{relative path: text}` for the targets (default all). Writes nothing.

    `schema` is a file or a folder. The other arguments are the settings of those names.
    Raises `SchemaError` for a bad schema and `UsageError` for any other bad argument.
    """
    # Imported here so that `runstore-gen --help` does not pay for them.
    from .names import DIALECT_NAMES
    from .parse import load_project
    from .settings import check_dialects, default_folder
    from .targets import render_targets

    chosen = list(DIALECT_NAMES if dialects is None else dialects)
    check_dialects(chosen)
    project = load_project(Path(schema), dialects=chosen)
    rendered = render_targets(project, package, targets, migrate=migrate)
    return {
        (default_folder(target) / path).as_posix(): text
        for target, files in rendered.items()
        for path, text in files.items()
    }
