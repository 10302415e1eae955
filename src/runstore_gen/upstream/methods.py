"""Find where `x-store` falls short of upstream's store type."""

from collections.abc import Iterator
from dataclasses import replace

from ..diff.view import Document, View
from ..diff.wording import described
from ..jsondata import Json, JsonPath
from .drift import Drift, Pair, is_own, optionality, record_drift
from .package import Upstream

SECTIONS = ("queries", "commands", "deletes")

_FIELDS = "{ fields }"
# The methods with a parameter whose fields a list in `x-store` gives, and its position.
_LISTS = {"createOrResume": ("create", 0), "update": ("update", 1)}


def store_drift(ours: Document, upstream: Upstream) -> Iterator[Drift]:
    record = Pair(ours.at(()), upstream.document.at(()))
    if "x-store" not in ours.value:
        message = 'The schema has no "x-store", so only the record was compared.'
        yield Drift("no-store", message, (), record, level="notice")
        return
    declared = signatures(ours)
    for name, overloads in upstream.methods.items():
        place, mine = declared.get(name, (("x-store",), None))
        wanted = [_signature(upstream.document, name, each) for each in overloads]
        if mine is None:
            message = f"{name}: upstream has this method, {' and '.join(wanted) or 'which is not a function'}; x-store does not."
            yield Drift("method-missing", message, place, record, (name, wanted))
        elif unmet := [w for w in wanted if not satisfies(mine, w)]:
            message = f"{name}: upstream has {unmet[0]}; x-store gives {mine}."
            yield Drift("method-signature", message, place, record)
        elif name in _LISTS and overloads:
            section, position = _LISTS[name]
            given = _type(upstream.document, overloads[0]["parameters"][position])
            yield from _list_drift(record, section, given.unlisted("object")[0])


def satisfies(ours: str, theirs: str) -> bool:
    """Where upstream returns nothing, our method may return anything."""
    return ours == theirs or (
        theirs.endswith("=> void") and ours.startswith(theirs.removesuffix("void"))
    )


def signatures(document: Document) -> dict[str, tuple[JsonPath, str]]:
    """The methods that a schema's store has, with their places."""
    store = document.value["x-store"]
    key = described(document.at(()).child(store["key"]))
    found: dict[str, tuple[JsonPath, str]] = {
        "get": (("x-store", "key"), f"({key}) => record | null"),
        "createOrResume": (("x-store", "create"), f"({_FIELDS}) => record"),
        "update": (("x-store", "update"), f"({key}, {_FIELDS}) => boolean"),
    }
    if "fence" in store["update"]:
        signature = f"({key}, number, {_FIELDS}) => boolean"
        found["updateFenced"] = (("x-store", "update", "fence"), signature)
    for section in SECTIONS:
        for name, body in store.get(section, {}).items():
            types = {
                parameter: "number" if type_ == "integer" else type_
                for parameter, type_ in body.get("params", {}).items()
            }
            parameters = [key] if section == "commands" else []
            if section == "queries" and len(types) == 1:
                parameters += types.values()
            elif types:
                parameters.append(_braced(types))
            returns = "Array<record>" if body.get("returns") == "many" else None
            returns = "number" if section == "deletes" else returns or "record | null"
            signature = f"({', '.join(parameters)}) => {returns}"
            found[name] = (("x-store", section, name), signature)
    return found


def _braced(types: dict[str, str]) -> str:
    return "{ " + ", ".join(f"{name}: {types[name]}" for name in sorted(types)) + " }"


def _type(document: Document, parameter: Json) -> View:
    return document.at(("$defs", parameter["definition"]))


def _signature(document: Document, name: str, signature: Json) -> str:
    parameters = []
    for position, parameter in enumerate(signature["parameters"]):
        view = _type(document, parameter)
        text = described(view)
        if text == "object" and len(view.variants) == 1:
            text = _braced(
                {
                    key + "?" * (key not in view.required): described(view.child(key))
                    for key in view.names
                }
            )
            text = _FIELDS if name in _LISTS and _LISTS[name][1] == position else text
        parameters.append("optional " * parameter["optional"] + text)
    returns = described(document.at(("$defs", signature["returns"])))
    return f"({', '.join(parameters)}) => {'void' if returns == 'never' else returns}"


def _list_drift(record: Pair, section: str, given: View) -> Iterator[Drift]:
    declared = record.ours.document.value["x-store"][section]
    listed = declared["fields"]
    for name in dict.fromkeys([*listed, *given.names]):
        if is_own(record.ours.child(name)):
            continue
        place: JsonPath = ("x-store", section, "fields")
        place += (listed.index(name),) if name in listed else ()
        is_needed = (
            section == "create"
            and name in record.ours.required
            and name not in declared.get("defaults", {})
        )
        kept, taken = record.theirs.child(name), given.child(name)
        if name not in listed:
            code, text = "missing", "upstream takes this field; the list lacks it."
        elif name not in given.names:
            code, text = "extra", "upstream does not take this field."
        elif name in record.theirs.names and record_drift(kept, taken):
            code = "type"
            text = f"upstream takes another type ({described(taken)}) than its record holds."
        elif is_needed != (name in given.required):
            code, text = "optionality", optionality(name in given.required)
        else:
            continue
        message = f"{section}.{name}: {text}"
        drift = Drift(f"input-{code}", message, place, record, (section, name))
        # A store that asks for less than upstream promises still serves every caller.
        is_harmless = code == "optionality" and not is_needed
        yield replace(drift, level="notice") if is_harmless else drift


def all_drift(ours: Document, upstream: Upstream) -> list[Drift]:
    found = record_drift(ours.at(()), upstream.document.at(()))
    return [*found, *store_drift(ours, upstream)]
