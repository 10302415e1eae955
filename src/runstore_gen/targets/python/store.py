"""`store.py`: the typed methods of the sync and async stores."""

import re
from dataclasses import dataclass

from ...ir import Record
from ...ir import shapes as ir
from ...ir.methods import Method, Parameter, Select
from ...ir.stores import Store
from .. import tanstack
from ..job import Job
from .formatting import docstring, importable, literal, module
from .hints import input_hints, union

_IMPORTS = {
    "builtins": "import builtins",
    # No field or store can have a name that starts with _.
    "_stores": "from ._runtime import stores as _stores",
} | importable(
    {
        "collections.abc": "Iterable Mapping Sequence",
        "typing": "Literal",
        ".": "models",
        "._runtime.arguments": "UNCHANGED Unchanged",
        "._runtime.values": "MISSING Impossible JsonInput JsonValue Missing",
        "._spec": "SPECS",
    }
)
_SCALARS = {"text": "str", "integer": "int", "real": "float", "boolean": "bool"}
_CLEARING = (
    "`None` clears a field, or `MISSING` if it may be null. "
    "A keyword that is left out is left alone."
)
_PAGING = (
    "For a page, give `{limit}`, and as `{after}` the last record seen or its key."
)


@dataclass(frozen=True)
class _Method:
    name: str
    parameters: str
    arguments: str
    returns: str
    docstring: str


@dataclass(frozen=True)
class _Class:
    name: str
    bases: str
    record: str
    spec: str
    is_async: bool
    methods: list[_Method]


def render_store(job: Job) -> str:
    classes, imports = [], dict(_IMPORTS)
    for store in job.project.stores:
        record = job.project.record(store.record)
        methods = [_method(record, store, method) for method in store.methods]
        for prefix, base in (("", "SyncStore"), ("Async", "AsyncStore")):
            bases = [f"_stores.{base}[models.{record.name}]"]
            if extension := tanstack.extension(job.project, store):
                bases.insert(0, prefix + extension.python_mixin)
                imports |= importable({f".tanstack._{extension.module}": bases[0]})
            spec = literal(store.python_attribute)
            classes.append(
                _Class(
                    prefix + store.name,
                    ", ".join(bases),
                    record.name,
                    spec,
                    bool(prefix),
                    methods,
                )
            )
    body = job.render("python/store.py.j2", classes=classes)
    return module(job.header, "Each store, sync and async.", body, imports)


def _method(record: Record, store: Store, method: Method) -> _Method:
    def declared(parameters: tuple[Parameter, ...]) -> dict[str, str]:
        return {p.python_name: _parameter(record, store, p) for p in parameters}

    positional, keywords = declared(method.positional), declared(method.keywords)
    text = [method.description]
    if any(p.presence == "patch" for p in method.parameters):
        text.append(_CLEARING)
    if isinstance(method.action, Select) and (page := method.action.page):
        keywords[page.limit] = "int | None = None"
        keywords[page.after] = f"{_key(store)} | models.{record.name} | None = None"
        text.append(_PAGING.format(**vars(page)))
    parameters = [f"{name}: {hint}" for name, hint in (positional | keywords).items()]
    if keywords:
        parameters.insert(len(positional), "*")
    returns = _returns(record, method)
    if store.method("list"):
        returns = re.sub(r"(?<![\w.])list\[", "builtins.list[", returns)
    return _Method(
        method.python_name,
        ", ".join(["self", *parameters]),
        ", ".join([literal(method.python_name), *positional, *keywords]),
        returns,
        docstring("\n\n".join(filter(None, text)), 8),
    )


def _key(store: Store) -> str:
    parts = [_SCALARS[each.columns[0].kind] for each in store.key]
    return f"tuple[{', '.join(parts)}]" if len(parts) > 1 else parts[0]


def _parameter(record: Record, store: Store, parameter: Parameter) -> str:
    if parameter.holds_keys:
        return f"Iterable[{_key(store)}]"
    field = parameter.stored.field if parameter.stored else None
    hints = input_hints(record, field.shape) if field else [_SCALARS[parameter.kind]]
    absent = "Missing" if field and field.nullable else "None"
    match parameter.presence:
        case "required":
            return union(hints)
        case "optional":
            return f"{union([*hints, absent])} = {'None' if absent == 'None' else 'MISSING'}"
    clearing = [] if field and field.required else [absent]
    return f"{union([*hints, 'Unchanged', *clearing])} = UNCHANGED"


def _returns(record: Record, method: Method) -> str:
    result = method.result
    one = f"models.{result.type_name or record.name}"
    if result.field:
        one = _output(record, result.field.field.shape)
    if result.form == "one":
        is_certain = result.is_certain or result.default is not None
        return one if is_certain or one.endswith("None") else f"{one} | None"
    return {"many": f"list[{one}]", "count": "int", "changed": "bool"}.get(
        result.form, "None"
    )


def _output(record: Record, shape: ir.Shape) -> str:
    """The type of a value that was read."""
    match shape:
        case ir.Ref(name):
            return f"models.{name}"
        case ir.Union(members):
            return union([_output(record, member) for member in members])
        case ir.Array(items):
            return f"list[{_output(record, items)}]"
        case ir.Map(values):
            return f"dict[str, {_output(record, values)}]"
        case ir.Anything():
            return "JsonValue"
    return union(input_hints(record, shape))
