"""Compare two stores' methods: what each takes, gives and does."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..errors import quoted
from ..ir.methods import Action, Delete, Insert, Method, Parameter, Select, Update
from ..ir.stores import Store
from ..jsondata import Json
from .rules import Change, Rule, store_change
from .tables import StorePair

_SQL_WORD = re.compile(
    r"""--[^\n]*|/\*.*?\*/|('(?:[^']|'')*'|"(?:[^"]|"")*"|:\w+)|(\w+|::|\S)""",
    re.DOTALL,
)


def method_changes(pair: StorePair) -> Iterator[Change]:
    # A fenced update takes what the update takes, and comes and goes with the fence.
    olds, news = (
        {m.name: m for m in store.methods if m is not _fenced(store)}
        for store in (pair.old, pair.new)
    )
    for name, now in news.items():
        was = olds.pop(name, None)
        if was is None:
            yield store_change(Rule.OPERATION_ADDED, now.place, "is new")
        elif was.input_type and now.input_type:
            yield from _inputs(pair, was, now)
            if isinstance(now.action, Update):
                yield from _fence(pair)
        elif not (was.is_built_in and now.is_built_in):
            yield from _declared(pair, was, now)
    for was in olds.values():
        yield store_change(Rule.OPERATION_REMOVED, was.place, "is gone")


def _inputs(pair: StorePair, was: Method, now: Method) -> Iterator[Change]:
    (section,) = now.place
    kept = {pair.former(stored.field.name) for stored in pair.new.fields}
    existed = {stored.field.name for stored in pair.old.fields}
    before = {p.name: p for p in was.keywords}
    after = {pair.former(p.name): p for p in now.keywords}
    # A field that comes or goes with its place in a list is one change, not two.
    for name in (name for name in before if name not in after and name in kept):
        yield store_change(Rule.INPUT_REMOVED, (section, name), "is no longer taken")
    for name, parameter in ((n, p) for n, p in after.items() if n in existed):
        old, path = before.get(name), (section, parameter.name)
        if old is None:
            yield store_change(Rule.INPUT_ADDED, (section, name), "is now taken")
        if old and old.presence == "required":
            continue
        if parameter.presence == "required":
            yield store_change(Rule.INPUT_MADE_REQUIRED, path, "must now be given")
        elif _default(old) != _default(parameter):
            text = f"its default was {_default(old)} and is {_default(parameter)}"
            yield store_change(Rule.DEFAULT_CHANGED, path, text)


def _default(parameter: Parameter | None) -> str:
    if parameter and parameter.presence == "defaulted":
        return quoted(parameter.default)
    return "absent"


def _fenced(store: Store) -> Method | None:
    return store.method("updateFenced") if store.fence else None


def _fence(pair: StorePair) -> Iterator[Change]:
    was, now = _fenced(pair.old), _fenced(pair.new)
    names = (
        pair.old.fence and pair.old.fence.field.name,
        pair.new.fence and pair.former(pair.new.fence.field.name),
    )
    fences = [
        f"{quoted(name)} while {quoted(_clause(method, 'fenceWhere'))}"
        if method
        else "absent"
        for name, method in zip(names, (was, now), strict=True)
    ]
    if fences[0] != fences[1] and not (
        was and now and was.action.where == now.action.where
    ):
        text = "was {} and is {}".format(*fences).replace(' while ""', "")
        yield store_change(Rule.FENCE_CHANGED, ("update", "fence"), text)
    clears = [_clause(method, "fenceClearWhere") for method in (was, now) if method]
    if len(set(clears)) > 1:
        text = "was {} and is {}".format(*(c and quoted(c) or "absent" for c in clears))
        yield store_change(Rule.FENCE_CHANGED, ("update", "fenceClearWhere"), text)


def _declared(pair: StorePair, was: Method, now: Method) -> Iterator[Change]:
    path = was.place if now.is_built_in else now.place
    before, after = _signature(pair.old, was), _signature(pair.new, now)
    if not _serves_old_callers(pair, was, now):
        text = f"was {before} and is {after}"
        yield store_change(Rule.OPERATION_SIGNATURE_CHANGED, path, text)
    elif before != after:
        yield store_change(
            Rule.OPERATION_EXTENDED, path, f"was {before} and is {after}"
        )
    promised = {pair.former(field.name) for field in now.result.guarantees}
    promised |= {pair.former(s.field.name) for s in pair.new.fields if s.field.required}
    if lost := sorted({field.name for field in was.result.guarantees} - promised):
        text = f"no longer guarantees {', '.join(map(quoted, lost))}"
        yield store_change(Rule.OPERATION_SIGNATURE_CHANGED, path, text)
    olds, news = _behaviour(was), _behaviour(now)
    changed = [key for key in olds | news if olds.get(key) != news.get(key)]
    # A delete of one row has no batches, and a unique index can make it one.
    has_same_indexes = pair.old.table.indexes == pair.new.table.indexes
    actions = _without_dependents(was.action), _without_dependents(now.action)
    if actions[0] == actions[1]:
        # The clauses are spelled otherwise, and mean the same.
        changed = [key for key in changed if key not in (*was.clauses, *now.clauses)]
    elif isinstance(actions[0], Delete) and not changed and has_same_indexes:
        batches = replace(actions[0], in_batches=not actions[0].in_batches)
        changed = ["inBatches"] if batches == actions[1] else []
    if changed:
        text = f"has another {' and '.join(map(quoted, changed))}"
        yield store_change(Rule.OPERATION_BEHAVIOUR_CHANGED, path, text, [olds, news])


def _without_dependents(action: Action) -> Action:
    return replace(action, dependents=()) if isinstance(action, Delete) else action


def _own_parameters(store: Store, method: Method) -> tuple[Parameter, ...]:
    """Without the key, which every command takes and which is compared by itself."""
    is_command = isinstance(method.action, Update)
    return method.parameters[len(store.key) if is_command else 0 :]


def _serves_old_callers(pair: StorePair, was: Method, now: Method) -> bool:
    if isinstance(was.action, Update) != isinstance(now.action, Update):
        return False
    before = {p.name: p for p in _own_parameters(pair.old, was)}
    after = {
        p.name if p.name in before else pair.former(p.name): p
        for p in _own_parameters(pair.new, now)
    }
    order = [[n for n, p in side.items() if p.positional] for side in (before, after)]
    # TypeScript takes the keywords after the last positional parameter.
    has_keywords = was.keywords or (isinstance(was.action, Select) and was.action.page)
    fields = [m.result.field and m.result.field.field.name for m in (was, now)]
    gives_the_same = (was.result.form, fields[0]) == (
        now.result.form,
        fields[1] and pair.former(fields[1]),
    )
    return (
        (was.result.form == "nothing" or gives_the_same)
        and order[0] == (order[1] if has_keywords else order[1][: len(order[0])])
        and all(_takes_all(after.get(name), old) for name, old in before.items())
        and all(p.presence != "required" for n, p in after.items() if n not in before)
    )


def _takes_all(new: Parameter | None, old: Parameter) -> bool:
    return (
        new is not None
        and new.positional == old.positional
        and (new.kind == old.kind or (old.kind, new.kind) == ("integer", "real"))
        and (new.presence != "required" or old.presence == "required")
        and (
            new.minimum is None
            or (old.minimum is not None and new.minimum <= old.minimum)
        )
    )


def _signature(store: Store, method: Method) -> str:
    """Accepted ids hold a digest of this text, so it names only what is not the usual."""
    result, parameters = method.result, _own_parameters(store, method)
    kind, usual_form = {
        Select: (result.form, result.form),
        Update: ("command", "one"),
        Insert: ("insert", "nothing"),
        Delete: ("delete", "count"),
    }[type(method.action)]
    listed = sorted(
        f"{p.name}{'?' * (p.presence != 'required')}: {p.kind}"
        + ("" if p.minimum is None else f" >= {p.minimum}")
        for p in parameters
    )
    text = f"{kind}({', '.join(listed)})"
    is_lookup = isinstance(method.action, Select) and len(parameters) == 1
    positional = [p.name for p in parameters if p.positional]
    if bool(positional) != is_lookup:
        text += f" with {', '.join(positional) or 'none'} by position"
    if result.field:
        return f"{text} giving {quoted(result.field.field.name)}"
    given = {"one": "the record", "changed": "a boolean", "count": "a count"}
    is_usual = result.form == usual_form
    return text if is_usual else f"{text} giving {given.get(result.form, result.form)}"


def _behaviour(method: Method) -> dict[str, Json]:
    found: dict[str, Json] = {
        k: _clause(method, k) for k in ("set", "where", "orderBy")
    }
    found["onInvalidRow"] = method.result.skips_invalid_rows
    if isinstance(method.action, Insert):
        found["onConflict"] = method.action.replaces
        found["replaceWhere"] = _clause(method, "replaceWhere")
    if method.result.default is not None:
        found["default"] = quoted(method.result.default)
    return found


def _clause(method: Method, key: str) -> str:
    """Its text without comments, spacing and letter case, as accepted ids have it."""
    words = _SQL_WORD.findall(method.clauses.get(key, ""))
    return " ".join(filter(None, (kept or word.lower() for kept, word in words)))
