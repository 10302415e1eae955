# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Tell from a table itself which migrations it has had, or ask.

The DDL file and an app's own tool leave no record of that, and may fall behind one.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from ...errors import MigrationError
from ..tables import quoted
from .database import Database, LiveColumn, as_live
from .history import State, Step
from .sqltext import tokens, unquoted


def closest(
    database: Database,
    table: str,
    states: Sequence[State],
    index_names: Callable[[State], set[str]],
) -> list[State]:
    """The states that the table is most like, in order."""
    live = database.columns(table)
    ours = {name for state in states for name in state.columns}
    indexes = {name for state in states for name in index_names(state)}
    indexes &= database.attachments(table)
    distances, mismatches, seen = {}, [], set[str]()
    for state in states:
        seen |= state.columns.keys()
        if mismatch := _mismatch(database, live, state, seen):
            mismatches.append(mismatch)
            continue
        distances[state] = (
            sum(live.get(name) != as_live(c) for name, c in state.columns.items())
            + len(ours.intersection(live) - state.columns.keys())
            + len(indexes ^ index_names(state))
        )
    if not distances:
        raise MigrationError(f'"{table}" cannot be migrated: {mismatches[0]}.')
    return [s for s in distances if distances[s] == min(distances.values())]


def _mismatch(
    database: Database, live: Mapping[str, LiveColumn], state: State, seen: set[str]
) -> str | None:
    for name, column in state.columns.items():
        found = live.get(name)
        if found is None and column.not_null:
            return f'it lacks the required column "{name}". Add it, with values'
        if found and not database.can_hold(found.type, column.type):
            return (
                f'its column "{name}" is {found.type}, not {column.type}. '
                "Change its type, or rename it if it is your own"
            )
    if retired := seen.intersection(live) - state.columns.keys():
        return f'it still has the column "{min(retired)}"'
    return None


def steps_in_doubt(
    states: Sequence[State], start: State, live: Mapping[str, LiveColumn]
) -> Iterator[tuple[State, Step]]:
    """The steps that change values, as they would be spelled for a table at `start`."""
    passed = [state for state in states if state.number <= start.number]
    for state in states:
        later = (s for p in passed if p.number > state.number for s in p.change.steps)
        renames = [step.names for step in later if step.kind == "rename"]
        drops = (step for step in state.change.steps if step.kind == "drop")
        dropped = {name for step in drops for name in step.names} - live.keys()
        for step in state.change.steps:
            if step.kind not in ("data", "fill"):
                continue
            names = {name: name for name in state.columns}
            for old, new in renames:
                names = {k: new if now == old else now for k, now in names.items()}
            words = [token.group() for token in tokens(step.sql)]
            used = {*map(unquoted, words)}
            # The column that it copies from is gone, so it could not run again.
            if state in passed and used & dropped:
                continue
            used &= names.keys()
            # With its column gone, a fill has nothing to be in doubt about.
            if step.kind == "data" or all(names[name] in live for name in used):
                spelled = (_renamed(word, names) for word in words)
                filled = tuple(names[name] for name in step.names)
                yield state, replace(step, sql="".join(spelled), names=filled)


def _renamed(word: str, names: Mapping[str, str]) -> str:
    name = unquoted(word)
    return (
        word if word[0] == "'" or names.get(name, name) == name else quoted(names[name])
    )


def loses_values(
    database: Database, table: str, start: State, states: Sequence[State]
) -> bool:
    """Whether these later states drop or rename a column that holds values."""
    held = start.columns.keys() & database.columns(table).keys()
    gone = {name for state in states for name in held - state.columns.keys()}
    steps = (step for state in states for step in state.change.steps)
    gone |= {step.names[0] for step in steps if step.kind == "rename"} & held
    return any(database.has_values(table, name) for name in gone)


def question(table: str, before: State, state: State) -> MigrationError:
    return MigrationError(
        f'"{table}" may be as {before.name} left it, or may have had {state.name}, and a '
        "wrong guess would change stored values. Name the last migration that it has had: "
        f"--at {table}={before.number} if not, or --at {table}={state.number} or later if so."
    )
