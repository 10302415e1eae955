"""Our methods and upstream's, spelled alike so that they can be compared."""

import string
from dataclasses import dataclass

from ..diff.view import TYPES, Document, Each, View
from ..diff.wording import FOREIGN, described
from ..ir.methods import Method, Parameter
from ..jsondata import Json

FIELDS = "{ fields }"
"""An object of the record's own fields. These are compared one by one."""

_KINDS = {"text": "string", "integer": "number", "real": "number", "boolean": "boolean"}
_MAX_VARIANTS = 8
_MAX_DEPTH = 3


@dataclass(frozen=True)
class Signature:
    parameters: tuple[str, ...]
    results: tuple[str, ...]
    """The alternatives of a union."""

    def __str__(self) -> str:
        return f"({', '.join(self.parameters)}) => {' | '.join(self.results)}"

    def serves(self, wanted: "Signature", ignores_hints: bool = False) -> bool:
        """Whether every call that `wanted` allows works, and gives what it promises."""
        theirs = wanted.parameters[: len(self.parameters) if ignores_hints else None]
        takes = len(theirs) <= len(self.parameters) and all(
            mine.removeprefix("optional ") == other or mine == other
            for mine, other in zip(self.parameters, theirs, strict=False)
        )
        rest = self.parameters[len(theirs) :]
        is_free = wanted.results in (("void",), ("unknown",))
        gives = is_free or set(self.results) <= set(wanted.results)
        return takes and gives and all(each.startswith("optional ") for each in rest)


def takes_fields(method: Method) -> bool:
    """Whether its keywords are a list of fields in `x-store`."""
    is_insert = method.place[:1] == ("inserts",)
    return bool(method.input_type) or (is_insert and not method.positional)


def our_signature(record: View, method: Method, keys: set[str]) -> Signature:
    """Optional keywords appear only if they are among `keys`, those that upstream passes."""

    def type_of(parameter: Parameter) -> str:
        if parameter.stored and parameter.kind == "json":
            return _named(record.child(parameter.stored.field.name))
        return _KINDS.get(parameter.kind, "unknown")

    parameters = [
        "optional " * (p.presence != "required") + type_of(p) for p in method.positional
    ]
    keywords = {
        p.name + "?" * (f"{p.name}?" in keys and p.presence != "required"): type_of(p)
        for p in method.keywords
        if p.presence == "required" or {p.name, f"{p.name}?"} & keys
    }
    if takes_fields(method):
        parameters.append(FIELDS)
    elif keywords:
        is_optional = all(p.presence != "required" for p in method.keywords)
        parameters.append("optional " * is_optional + _braced(keywords))
    result = method.result
    held = _named(record.child(result.field.field.name)) if result.field else "record"
    may_be_absent = not result.is_certain and result.default is None
    results = {
        "one": (held, "null") if may_be_absent else (held,),
        "many": (f"Array<{held}>",),
        "count": ("number",),
        "changed": ("boolean",),
        "nothing": ("void",),
    }
    return Signature(tuple(parameters), results[result.form])


def parameter_types(document: Document, overload: Json) -> list[View]:
    return [document.at(("$defs", p["definition"])) for p in overload["parameters"]]


def keys_of(view: View) -> dict[str, View]:
    """An object's properties, with `?` after the optional ones."""
    return {n + "?" * (n not in view.required): view.child(n) for n in view.names}


def is_one_object(view: View) -> bool:
    return view.types == ["object"] and len(view.variants) == 1 and bool(view.names)


def their_signature(
    document: Document, overload: Json, fields_at: int | None
) -> Signature:
    parameters = []
    for position, view in enumerate(parameter_types(document, overload)):
        text = _named(view)
        if is_one_object(view):
            types = {key: _named(held) for key, held in keys_of(view).items()}
            text = FIELDS if position == fields_at else _braced(types)
        parameters.append(
            "optional " * overload["parameters"][position]["optional"] + text
        )
    returned = document.at(("$defs", overload["returns"]))
    if len(returned.types) == len(TYPES):
        return Signature(tuple(parameters), ("unknown",))
    variants = sorted(returned.variants, key=lambda variant: variant.types == ["null"])
    results = dict.fromkeys(map(_named, variants))
    return Signature(tuple(parameters), tuple(results) or ("void",))


def in_full(document: Document, overload: Json) -> str:
    """With the fields of its objects, for a method that no record describes."""
    parameters = [
        "optional " * parameter["optional"] + _structure(view)
        for parameter, view in zip(
            overload["parameters"], parameter_types(document, overload), strict=True
        )
    ]
    result = _structure(document.at(("$defs", overload["returns"])))
    return f"({', '.join(parameters)}) => {result or 'void'}"


def _braced(types: dict[str, str]) -> str:
    return "{ " + ", ".join(f"{name}: {types[name]}" for name in sorted(types)) + " }"


def _named(view: View) -> str:
    """A list of a named type has that name, since the type is compared by itself."""
    text = described(view).replace("integer", "number")
    refs = view.child(Each.ITEM).values("$ref")
    if text == "Array<object>" and refs:
        # Each instance of a generic type is a definition, with a number after its name.
        return f"Array<{refs[0].rpartition('/')[2].rstrip(string.digits)}>"
    return text


def _structure(view: View, depth: int = 0) -> str:
    if len(view.types) == len(TYPES) and not view.values(FOREIGN):
        return "unknown"
    is_brief = len(view.variants) > _MAX_VARIANTS or depth > _MAX_DEPTH
    parts = set()
    for variant in view.variants:
        if foreign := variant.values(FOREIGN):
            is_function = foreign[0].startswith(("(", "<"))
            parts.add("function" if is_function else foreign[0].partition("<")[0])
        elif variant.types == ["array"] and not is_brief:
            parts.add(f"Array<{_structure(variant.child(Each.ITEM), depth + 1)}>")
        elif is_one_object(variant) and not is_brief:
            keys = keys_of(variant).items()
            parts.add(_braced({key: _structure(held, depth + 1) for key, held in keys}))
        else:
            parts.add(described(variant))
    return " | ".join(sorted(parts))
