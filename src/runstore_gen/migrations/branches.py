"""Histories on two branches: what one edited, and making them one after a merge."""

from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath

from ..dialects import DIALECTS
from ..dialects.quoting import literal
from ..errors import UsageError, did_you_mean, quoted
from ..ir.project import Project
from . import script
from .history import Migration, decoded, files_in, folder_of, parse_history, read_text


def edited_migrations(
    old: Mapping[str, bytes], new: Mapping[str, bytes]
) -> list[tuple[str, str]]:
    """Each file of `old` that `migrate` would no longer know, and why.

    Keys are paths in the folder, as in `sqlite/0001_initial.sql`.
    """
    found = []
    kept = {PurePosixPath(name).parent.name for name in new}
    for name, data in sorted(old.items()):
        path = PurePosixPath(name)
        dialect = DIALECTS.get(path.parent.name)
        # A dialect may be given up, with its whole folder.
        if (
            not dialect
            or path.suffix != ".sql"
            or (kept & DIALECTS.keys() and dialect.name not in kept)
        ):
            continue
        if name not in new:
            found.append((name, "This migration was removed or renamed. Restore it."))
        elif data != new[name]:
            texts = (decoded(each, "replace") for each in (data, new[name]))
            if (
                len(
                    {
                        script.checksum(script.statements(text, dialect))
                        for text in texts
                    }
                )
                > 1
            ):
                message = "This migration was edited. Restore it, and make the change in a new one."
                found.append((name, message))
    return found


def renumbered(project: Project, names: Sequence[str]) -> dict[Path, str | None]:
    """The changes of files that move one branch's migrations behind all the others."""
    folder = folder_of(project)
    files = files_in(folder, DIALECTS)
    stems = sorted({path.stem for path in files})
    moved = sorted({_stem(name, stems) for name in names})
    staying = [stem for stem in stems if stem not in moved]
    if not any(stem[:4] == moved[0][:4] for stem in staying):
        raise UsageError(f"No other migration has the number of {moved[0]}.")

    def history_of(chosen: Sequence[str]) -> list[Migration]:
        paths = [path for path in files if path.stem in chosen]
        return parse_history(paths, folder, project.dialects, read_text)

    common = [stem for stem in staying if stem[:4] < moved[0][:4]]
    theirs = history_of(staying)[len(common) :]
    ours = history_of([*common, *moved])[len(common) :]
    for migration in ours:
        if any(_clash(migration, other) for other in theirs):
            raise UsageError(
                f"{migration.name} depends on what the other branch has changed. Delete its "
                f"files, and write it again with `runstore-gen migration {migration.name[5:]}`."
            )
    changes: dict[Path, str | None] = {p: None for p in files if p.stem in moved}
    for path in list(changes):
        stem = f"{len(staying) + moved.index(path.stem) + 1:04}{path.stem[4:]}"
        changes[path.with_stem(stem)] = read_text(path).replace(
            literal(path.stem), literal(stem)
        )
    return changes


def _stem(name: str, stems: Sequence[str]) -> str:
    found = [stem for stem in stems if name in (stem, stem[5:])]
    if not found:
        raise UsageError(
            f"There is no migration {quoted(name)}.{did_you_mean(name, stems)}"
        )
    return found[-1]


def _clash(ours: Migration, theirs: Migration) -> bool:
    """Whether ours could do anything else after theirs than it did without it."""
    a, b = ours.snapshot, theirs.snapshot
    if a.baseline or a.definitions.keys() != b.definitions.keys():
        return True
    names = [{*s.changed, *filter(None, s.changed.values())} for s in (a, b)]
    shared = names[0] & names[1]
    if any(s.changed.get(t) != t or t not in s.tables for s in (a, b) for t in shared):
        return True
    edits = [[edit[:-1] for edit in m.snapshot.edits(m.before)] for m in (ours, theirs)]
    if any(x[: len(y)] == y[: len(x)] for x in edits[0] for y in edits[1]):
        return True
    # A rebuild lists every column, and other statements may name one that is gone.
    rebuilds = (
        s
        for each in ours.statements.values()
        for s in each
        if s.section == script.GUARD
    )
    return any(s.table in shared for s in rebuilds) or any(
        theirs.before[t].places.items() - b.tables[t].places.items() for t in shared
    )
