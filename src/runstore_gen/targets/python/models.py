"""`models.py`: classes by datamodel-code-generator, and the aliases that they use."""

from collections import defaultdict
from collections.abc import Iterator

from ...contracts import assertions_only
from ...ir import shapes as ir
from ...ir.project import Project
from ...jsondata import Json, JsonPath, compact, pointer
from ..class_layout import Classes
from ..job import Job
from ..prose import wrapped
from .formatting import Code, call, docstring, importable, literal, module
from .hints import map_hint, model_hint
from .placement import placed

_FORMS = "BaseRoot FromArray OrAnyJson OrUnknownKey keep_unknown_keys on_first_use"
# pydantic builds a type by recursion, with up to 30 frames for each level.
_MAX_RECURSION = 24
# It also writes an alias out wherever it is used.
_MAX_EXPANSION = 1_000
_IMPORTS = importable(
    {
        "typing": "TYPE_CHECKING Annotated Literal TypeAlias",
        "pydantic": "ConfigDict Field",
        "typing_extensions": "TypeAliasType",
        "._contract": "CONTRACT",
        "._forms": _FORMS,
        "._runtime.record": "BaseRecord",
        "._runtime.values": "MISSING Bounds Impossible Integer JsonValue Number "
        "Omittable OmittableOrNull Tagged Uncoerced",
    }
)


def render(job: Job, classes: str) -> dict[str, str]:
    """`classes` is the laid-out form of `classes_of(job.project)`."""
    project = job.project
    aliases, quoted = _aliases(project)
    incomplete = _incomplete_classes(project)
    is_long_cycle = len(incomplete) > _MAX_RECURSION
    body = job.render(
        "python/models.py.j2",
        aliases=aliases,
        classes=classes,
        results=list(_results(project)),
        stand_ins=_stand_ins(project) if is_long_cycle else [],
        recursive=[] if is_long_cycle else incomplete,
    )
    records = project.records
    summary = (
        "The records and their parts."
        if len(records) > 1
        else f"`{records[0].name}` and its parts."
    )
    files = {"models.py": module(job.header, summary, body, _IMPORTS, quoted)}
    if "\nfrom ._forms import" in files["models.py"]:
        files["_forms.py"] = job.copy("python/runstore/_forms.py", "#")
    return placed(job, files if project.exact else files | _contract_files(job))


def contract_call(method: str, schemas: tuple[JsonPath, ...], record: str) -> Code:
    """A check of places in that record's contract."""
    return call(f"CONTRACT.{method}", record, *("#" + pointer(p) for p in schemas))


def _contract_files(job: Job) -> dict[str, str]:
    texts = {
        record.name: compact(assertions_only(record.contract))
        for record in job.project.records
        if not record.exact
    }
    summary = "The schemas, for the rules that types cannot carry."
    body = f"CONTRACT = {call('Contract', texts)}\n"
    imports = importable({"._runtime.contract": "Contract"})
    runtime = "_runtime/contract.py"
    return {
        "_contract.py": module(job.header, summary, body, imports),
        runtime: job.copy(f"python/runstore/{runtime}", "#"),
    }


def _is_class(definition: ir.Definition) -> bool:
    is_record = definition.name == definition.record
    return is_record or isinstance(definition.shape, ir.Object)


def _aliases(project: Project) -> tuple[list[str], list[str]]:
    """Their lines, and the hints that had to be quoted since they name a later type."""
    lines, quoted = [], []
    defined: set[str] = set()
    depths, sizes = dict[str, int](), dict[str, int]()
    for name, alias in project.definitions.items():
        if _is_class(alias):
            continue
        hint = model_hint(project, alias.shape)
        if defined.issuperset(ir.references(alias.shape)):
            lines.append(f"{name}: TypeAlias = {hint}")
        else:
            lines.append(f"{name} = {call('TypeAliasType', name, hint)}")
            quoted.append(hint)
        lines.append(docstring(alias.description) + "\n")
        defined.add(name)
        inner = [other for other in ir.references(alias.shape) if other in sizes]
        depths[name] = 1 + max((depths[other] for other in inner), default=0)
        sizes[name] = len(list(ir.walk(alias.shape))) + sum(
            sizes[other] for other in inner
        )
        if depths[name] == _MAX_RECURSION or sizes[name] > _MAX_EXPANSION:
            stand_in = call("on_first_use", name, Code(f"lambda hint={name}: hint"))
            lines.append(f"if not TYPE_CHECKING:\n    {name} = {stand_in}\n")
            depths[name] = sizes[name] = 0
    return lines, quoted


def classes_of(project: Project) -> Classes:
    schemas: dict[str, Json] = {}
    bodies: defaultdict[str, dict[str, Json]] = defaultdict(dict)
    for name, definition in project.definitions.items():
        if _is_class(definition):
            schemas[name] = {
                "type": "object",
                **_described(definition.description),
                "properties": _properties(project, definition.shape),
                "additionalProperties": False,
            }
            is_object = isinstance(definition.shape, ir.Object)
            bodies[name]["base"] = "BaseRecord" if is_object else "BaseRoot"
            bodies[name]["body_lines"] = list(_body_lines(project, definition))
    return Classes(schemas, dict(bodies))


def _described(description: str) -> dict[str, str]:
    text = "\n".join(wrapped(description, 78))
    # On one line, formatters disagree about a quote beside the closing ones.
    text += "\n" if text.endswith(('"', "\\")) else ""
    return {"description": text} if text else {}


def _properties(project: Project, shape: ir.Shape) -> Json:
    if not isinstance(shape, ir.Object):
        return {"root": {"declaration": model_hint(project, shape)}}
    return {
        field.python_name: {
            "declaration": _declaration(project, field),
            **_described(field.description),
        }
        for field in shape.fields
    }


def _body_lines(project: Project, definition: ir.Definition) -> Iterator[str]:
    if isinstance(shape := definition.shape, ir.Object):
        if shape.extra == ir.Nothing():
            yield 'model_config = ConfigDict(extra="forbid")'
        elif shape.extra != ir.Anything():
            hint = map_hint(project, shape.extra, shape.is_partial)
            yield f"if not TYPE_CHECKING:\n        __pydantic_extra__: {hint}"
        if any(field.is_conditional for field in shape.fields):
            yield "_keeps_unknown_keys = keep_unknown_keys()"
    if not project.record(definition.record).exact:
        rule = contract_call("rule", definition.schemas, definition.record)
        yield f"_conforms = {rule}"


def _without_null(project: Project, shape: ir.Shape) -> ir.Shape:
    """Where a rule such as `not` forbids null, `None` must still mean absent alone."""
    match project.resolve(shape):
        case ir.Anything():
            return ir.ANY_BUT_NULL
        case ir.Null():
            return ir.Nothing()
        case ir.Union(members):
            kept = tuple(_without_null(project, member) for member in members)
            return shape if kept == members else ir.Union(kept)
    return shape


def _declaration(project: Project, field: ir.Field) -> str:
    shape = field.shape if field.nullable else _without_null(project, field.shape)
    hint, default = model_hint(project, shape), ""
    if field.is_conditional:
        hint = f"Annotated[{hint}, OrUnknownKey]"
    if not field.required:
        wrapper = "OmittableOrNull" if field.nullable else "Omittable"
        hint, default = (
            f"{wrapper}[{hint}]",
            " = MISSING" if field.nullable else " = None",
        )
    # Inside Annotated, where type checkers do not take the alias for the keyword.
    if field.name != field.python_name:
        hint = f"Annotated[{hint}, Field(alias={literal(field.name)})]"
    return hint + default


def _results(project: Project) -> Iterator[dict[str, object]]:
    for store in project.stores:
        for method in store.methods:
            if method.result.type_name:
                fields = [
                    f"{f.python_name}: {model_hint(project, f.shape)}"
                    for f in method.result.guarantees
                ]
                yield {
                    "name": method.result.type_name,
                    "record": store.record,
                    "method": method.python_name,
                    "fields": fields,
                }


def _incomplete_classes(project: Project) -> list[str]:
    """The classes that reach a type which is defined after them."""
    complete: set[str] = set()
    incomplete = []
    for name, definition in project.definitions.items():
        if complete.issuperset(ir.references(definition.shape)):
            complete.add(name)
        elif _is_class(definition):
            incomplete.append(name)
    return incomplete


def _stand_ins(project: Project) -> list[str]:
    """Each class is then complete at once, as the later ones are there by name."""
    order = {name: number for number, name in enumerate(project.definitions)}
    later = {
        other: None
        for name, definition in project.definitions.items()
        for other in ir.references(definition.shape)
        if order[other] > order[name] and _is_class(project.definitions[other])
    }
    return [f"{n} = {call('on_first_use', n, Code(f'lambda: {n}'))}" for n in later]
