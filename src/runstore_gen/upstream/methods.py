"""Find where a store's methods fall short of upstream's interface."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from ..diff.view import Document, View
from ..diff.wording import described
from ..ir.methods import Method
from ..ir.stores import Store
from ..jsondata import Json, JsonPath
from .drift import OWN_REQUIRED, Drift, Pair, is_own, optionality, record_drift
from .package import Upstream
from .signatures import (
    Signature,
    in_full,
    is_one_object,
    keys_of,
    our_signature,
    parameter_types,
    takes_fields,
    their_signature,
)


def store_drift(
    ours: Document, store: Store, upstream: Upstream, written: Collection[str]
) -> Iterator[Drift]:
    """`written` names the methods that the project gets from plain source."""
    record = Pair(ours.at(()), upstream.document.at(()))
    for name, overloads in (upstream.methods or {}).items():
        method = store.method(name)
        if name in written:
            known = upstream.counterpart.written[name]
            found = [in_full(upstream.document, each) for each in overloads]
            if found != [known]:
                message = f"{name}: upstream has {' and '.join(found)}; the generated code was written for {known}."
                yield Drift("written-method", message, ("x-store",), record)
        elif method is None:
            wanted = (
                str(their_signature(upstream.document, o, None)) for o in overloads
            )
            shown = " and ".join(wanted) or "which is not a function"
            message = f"{name}: upstream has this method, {shown}; x-store does not."
            yield Drift("method-missing", message, ("x-store",), record, name)
        elif unmet := unmet_overload(record.ours, method, upstream):
            message = f"{name}: upstream has {unmet[0]}; x-store gives {unmet[1]}."
            yield Drift("method-signature", message, ("x-store", *method.place), record)
        elif takes_fields(method) and overloads:
            types = parameter_types(upstream.document, overloads[0])
            yield from _field_drift(record, method, types[len(method.positional)])


def unmet_overload(
    record: View, method: Method, upstream: Upstream
) -> tuple[Signature, Signature] | None:
    """The first of upstream's signatures that a method does not serve, and its own."""
    overloads: Json = (upstream.methods or {})[method.name]
    fields_at = len(method.positional) if takes_fields(method) else None
    for overload in overloads:
        types = parameter_types(upstream.document, overload)
        keys = {key for view in types if is_one_object(view) for key in keys_of(view)}
        wanted = their_signature(upstream.document, overload, fields_at)
        offered = our_signature(record, method, keys)
        if not offered.serves(wanted, method.name in upstream.counterpart.hints):
            return wanted, offered
    return None


def _field_drift(record: Pair, method: Method, given: View) -> Iterator[Drift]:
    taken = {parameter.name: parameter for parameter in method.keywords}
    for name in dict.fromkeys([*taken, *given.names]):
        parameter = taken.get(name)
        is_needed = parameter is not None and parameter.presence == "required"
        is_ours = is_own(record.ours.child(name)) or (
            parameter and not parameter.stored
        )
        kept, passed = record.theirs.child(name), given.child(name)
        if parameter is None:
            code, text = (
                "input-missing",
                "upstream takes this field; the list lacks it.",
            )
        elif is_ours:
            if not is_needed or name in given.required:
                continue
            code, text = "own-required", OWN_REQUIRED
        elif name not in given.names:
            code, text = "input-extra", "upstream does not take this field."
        elif name in record.theirs.names and record_drift(kept, passed):
            code = "input-type"
            text = f"upstream takes another type ({described(passed)}) than its record holds."
        elif is_needed != (name in given.required):
            code, text = "input-optionality", optionality(name in given.required)
        else:
            continue
        place: JsonPath = ("x-store", *method.place, "fields")
        place += (list(taken).index(name),) if parameter else ()
        message = f"{'.'.join(map(str, method.place))}.{name}: {text}"
        drift = Drift(code, message, place, record, (method.place, name))
        # A store that asks for less than upstream promises still serves every caller.
        is_harmless = code == "input-optionality" and not is_needed
        yield replace(drift, level="notice") if is_harmless else drift
