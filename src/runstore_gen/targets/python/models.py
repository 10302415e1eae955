"""`models.py`: classes by datamodel-code-generator, and the aliases that they use."""

import warnings
from collections import defaultdict
from collections.abc import Iterator

from datamodel_code_generator import DataModelType, InputFileType, generate
from datamodel_code_generator.format import PythonVersion

from ...ir import Record
from ...ir import shapes as ir
from ...jsondata import Json, JsonPath, pointer
from ...resources import TEMPLATES
from ..job import Job
from ..prose import wrapped
from .formatting import Code, call, docstring, importable, literal, module
from .hints import model_hint
from .placement import placed

_IMPORTS = importable(
    {
        "typing": "TYPE_CHECKING Annotated Literal TypeAlias",
        "pydantic": "ConfigDict Field",
        "typing_extensions": "TypeAliasType",
        "._contract": "CONTRACT",
        "._runtime.record": "BaseRecord",
        "._runtime.values": "MISSING Bounds Impossible Integer JsonValue Number "
        "Omittable OmittableOrNull Tagged Uncoerced",
    }
)


def render(job: Job) -> dict[str, str]:
    record = job.record
    aliases, quoted = _aliases(record)
    body = job.render(
        "python/models.py.j2",
        root=record.name,
        aliases=aliases,
        classes=_classes(record),
        results=list(_results(record)),
        recursive=_incomplete_classes(record),
    )
    text = module(job.header, f"`{record.name}` and its parts.", body, _IMPORTS, quoted)
    return placed(job, {"models.py": text})


def contract_call(method: str, schemas: tuple[JsonPath, ...]) -> Code:
    return call(f"CONTRACT.{method}", *("#" + pointer(path) for path in schemas))


def _aliases(record: Record) -> tuple[list[str], list[str]]:
    """Their lines, and the hints that had to be quoted since they name a later type."""
    lines, quoted = [], []
    defined: set[str] = set()
    for name, alias in record.definitions.items():
        if isinstance(alias.shape, ir.Object):
            continue
        hint = model_hint(record, alias.shape)
        if defined.issuperset(ir.references(alias.shape)):
            lines.append(f"{name}: TypeAlias = {hint}")
        else:
            lines.append(f"{name} = {call('TypeAliasType', name, hint)}")
            quoted.append(hint)
        lines.append(docstring(alias.description) + "\n")
        defined.add(name)
    return lines, quoted


def _classes(record: Record) -> str:
    schemas: dict[str, Json] = {}
    bodies: defaultdict[str, dict[str, Json]] = defaultdict(dict)
    for name, definition in record.definitions.items():
        if isinstance(shape := definition.shape, ir.Object):
            schemas[name] = {
                "type": "object",
                **_described(definition.description),
                "properties": {
                    field.python_name: {
                        "declaration": _declaration(record, field),
                        **_described(field.description),
                    }
                    for field in shape.fields
                },
                "additionalProperties": False,
            }
            bodies[name]["body_lines"] = list(_body_lines(record, definition, shape))
    with warnings.catch_warnings():
        # Advance notice to declare its jinja2 extra, which we do.
        warnings.filterwarnings("ignore", "Jinja2 will become optional")
        code = generate(
            {"$defs": schemas},
            input_file_type=InputFileType.JsonSchema,
            output_model_type=DataModelType.PydanticV2BaseModel,
            target_python_version=PythonVersion.PY_311,
            base_class="runtime.BaseRecord",
            custom_template_dir=TEMPLATES / "python/datamodel",
            extra_template_data=bodies,
            field_extra_keys={"declaration"},
            # Every name is decided already.
            custom_class_name_generator=str,
            aliases={name: name for s in schemas.values() for name in s["properties"]},
            skip_root_model=True,
            use_schema_description=True,
            use_field_description=True,
            use_single_line_docstring=True,
            disable_timestamp=True,
            formatters=[],
        )
    text = str(code)
    return text[text.index("\nclass ") :]


def _described(description: str) -> dict[str, str]:
    text = "\n".join(wrapped(description, 78))
    # On one line, formatters disagree about a quote beside the closing ones.
    text += "\n" if text.endswith(('"', "\\")) else ""
    return {"description": text} if text else {}


def _body_lines(
    record: Record, definition: ir.Definition, shape: ir.Object
) -> Iterator[str]:
    if shape.extra == ir.Nothing():
        yield 'model_config = ConfigDict(extra="forbid")'
    elif shape.extra != ir.Anything():
        yield f"if not TYPE_CHECKING:\n        __pydantic_extra__: dict[str, {model_hint(record, shape.extra)}]"
    if not record.exact:
        yield f"_conforms = {contract_call('rule', definition.schemas)}"


def _without_null(record: Record, shape: ir.Shape) -> ir.Shape:
    """Where a rule such as `not` forbids null, `None` must still mean absent alone."""
    match record.resolve(shape):
        case ir.Anything():
            return ir.ANY_BUT_NULL
        case ir.Null():
            return ir.Nothing()
        case ir.Union(members):
            kept = tuple(_without_null(record, member) for member in members)
            return shape if kept == members else ir.Union(kept)
    return shape


def _declaration(record: Record, field: ir.Field) -> str:
    shape = field.shape if field.nullable else _without_null(record, field.shape)
    hint, default = model_hint(record, shape), ""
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


def _results(record: Record) -> Iterator[dict[str, object]]:
    for operation in record.store.operations if record.store else ():
        if operation.result_type:
            fields = [
                f"{f.python_name}: {model_hint(record, f.shape)}"
                for f in operation.guarantees
            ]
            yield {
                "name": operation.result_type,
                "method": operation.python_name,
                "fields": fields,
            }


def _incomplete_classes(record: Record) -> list[str]:
    """The classes that reach a type which is defined after them."""
    complete: set[str] = set()
    incomplete = []
    for name, definition in record.definitions.items():
        if complete.issuperset(ir.references(definition.shape)):
            complete.add(name)
        elif isinstance(definition.shape, ir.Object):
            incomplete.append(name)
    return incomplete
