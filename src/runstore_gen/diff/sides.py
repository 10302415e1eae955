"""Read the two sides of a comparison: files, folders, or a project in git revisions."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from ..errors import Finding, SchemaError, UsageError, quoted
from ..ir.project import Project
from ..parse import load_bundles, parse_project, schema_file
from ..parse.bundle import Bundle
from ..settings import DEFAULT_SCHEMA, parse_table
from .git import Repository
from .rules import Change, Rule


@dataclass(frozen=True)
class Side:
    project: Project
    bundles: Mapping[str, Bundle]
    """By the record's name."""
    migrations: Mapping[str, bytes]
    """The SQL files, by their paths under `migrations/`."""


def load_sides(
    old: str, new: str | None, schema: Path, root: Path | None, exact: bool
) -> tuple[Side, Side, str | None]:
    """Both sides, and a remark if the old one is not quite what was named.

    With a `root`, a revision's schema is where the settings there say in that revision.
    """
    repository = Repository(schema_file(schema))
    before = _commit(repository, old)
    after = None if new is None else _commit(repository, new)
    remark = None
    if before and (new is None or after) and not exact:
        base = repository.merge_base(before, after)
        if base is None:
            remark = (
                f"No merge base with {old} was found, as happens in a shallow clone, so "
                "what it has gained since this branch began counts as removed here."
            )
        # To name an ancestor as the new side is to ask about going back to it.
        elif base not in (before, after):
            remark = f"Compared with {base[:10]}, the merge base with {old}."
            before = base

    def load(name: str, commit: str | None) -> Side:
        if commit is None:
            return _from_disk(Path(name))
        moved = root and _schema_in(repository, commit, root)
        for path in filter(None, (moved, schema)):
            if repository.has(commit, schema_file(path)):
                return _from_git(repository, commit, path, name)
        raise UsageError(
            f"Revision {quoted(name)} has no {schema}, so there is nothing to compare. "
            "Name a later revision, or its schema's path with --schema."
        )

    return load(old, before), load(new or str(schema), after), remark


def migration_changes(old: Side, new: Side) -> Iterator[Change]:
    """A side with no migrations at all leaves them to another tool, or is a bare copy."""
    # Imported here because the migrations, in their turn, compare values.
    from ..migrations import edited_migrations

    edited = edited_migrations(old.migrations, new.migrations) if new.migrations else []
    for name, message in edited:
        rule, text = Rule.MIGRATION_EDITED, message.removesuffix(".")
        evidence = new.migrations.get(name, b"").decode("utf-8-sig", "replace").split()
        yield Change(rule, name, text, rule.breaks, None, evidence)


def _commit(repository: Repository, side: str) -> str | None:
    """A file wins over a revision of the same name, and a revision over a folder."""
    if os.path.isfile(schema_file(Path(side))):
        return None
    try:
        return repository.resolve(side)
    except UsageError:
        if os.path.exists(side):
            return None
        raise


def _schema_in(repository: Repository, commit: str, root: Path) -> Path:
    pyproject, table = root / "pyproject.toml", None
    if repository.has(commit, pyproject):
        table = parse_table(repository.read(commit, pyproject), pyproject)
    named = table.get("schema") if isinstance(table, dict) else None
    return Path(os.path.relpath(root / str(named or DEFAULT_SCHEMA)))


def _parsed(path: Path, bundles: list[Bundle]) -> tuple[Project, dict[str, Bundle]]:
    project = parse_project(path, bundles)
    names = (record.name for record in project.records)
    return project, dict(zip(names, bundles, strict=True))


def _from_disk(path: Path) -> Side:
    project, bundles = _parsed(path, load_bundles(path))
    folder = project.folder / "migrations"
    files = {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in sorted(folder.glob("*/*.sql"))
    }
    return Side(project, bundles, files)


def _from_git(repository: Repository, commit: str, path: Path, label: str) -> Side:
    read = cache(partial(repository.read, commit))

    def list_folder(folder: Path) -> list[str] | None:
        names = repository.files(commit, folder)
        return names and [name for name in names if "/" not in name]

    try:
        project, bundles = _parsed(path, load_bundles(path, read, list_folder))
    except SchemaError as error:
        # Its lines are not those of the working file, so it gets no annotations.
        raise SchemaError(Finding(f"{label}:{f}") for f in error.findings) from None
    folder = project.folder / "migrations"
    names = repository.files(commit, folder) or ()
    files = {name: read(folder / name) for name in names if name.endswith(".sql")}
    return Side(project, bundles, files)
