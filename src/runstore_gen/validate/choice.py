"""Which of a project's records a file holds."""

from pathlib import Path

from ..errors import UsageError, did_you_mean, quoted
from ..ir import Record
from ..ir.project import Project
from ..names import snake_case
from ..settings import DEFAULT_SCHEMA


def choose_record(project: Project, wanted: str | None, file: str) -> Record:
    """The one asked for, the only one, the one the file is named for, or the default."""
    known = _by_name(project)
    listed = ", ".join(record.name for record in project.records)
    if wanted is not None:
        if record := known.get(snake_case(wanted)):
            return record
        hint = did_you_mean(wanted, (record.name for record in project.records))
        raise UsageError(
            f"There is no record {quoted(wanted)}.{hint or f' There are: {listed}.'}"
        )
    if record := known.get(snake_case(Path(file).name.partition(".")[0])):
        return record
    for record in project.records:
        if len(project.records) == 1 or record.path.name == Path(DEFAULT_SCHEMA).name:
            return record
    raise UsageError(f"{file}: Say with --record which of these it holds: {listed}.")


def _by_name(project: Project) -> dict[str, Record]:
    names = [(store.table.name, store.record) for store in project.stores]
    names += [(store.attribute, store.record) for store in project.stores]
    names += [(record.name, record.name) for record in project.records]
    return {snake_case(name): project.record(record) for name, record in names}
