"""Read a schema once, into the IR."""

from dataclasses import replace
from pathlib import Path

from ..errors import SchemaError, quoted
from ..ir import Record
from ..ir.project import Project
from ..jsondata import Json
from ..names import RESERVED_TYPE_NAMES, Namespace, pascal_case, type_name
from . import keywords
from .bundle import Bundle, ref_target
from .conjunction import Conjunction, expand
from .shapes import ShapeBuilder
from .source import Reader, read_limited
from .store import check_store_without_types, parse_store, store_type_names


def load_project(path: Path, read: Reader = read_limited) -> Project:
    """Raises `SchemaError`, with all the mistakes that can be found at once."""
    record = load_record(path, read)
    return Project(path, record.definitions, (record,), ())


def load_record(path: Path, read: Reader = read_limited) -> Record:
    """Raises `SchemaError`, with all the mistakes that can be found at once."""
    return parse_record(Bundle(path, read))


def parse_record(bundle: Bundle) -> Record:
    name = _root_name(bundle) if bundle.is_sound else None
    record = _build(bundle, name) if name else None
    if record is None:
        check_store_without_types(bundle)
    if record is None or bundle.findings:
        findings = dict.fromkeys(bundle.findings)
        raise SchemaError(sorted(findings, key=lambda f: (f.file, f.line, f.column)))
    return record


def _build(bundle: Bundle, name: str) -> Record:
    contract = keywords.without(
        bundle.document, lambda k: k not in keywords.KNOWN or keywords.is_extension(k)
    )
    declaration = bundle.document.get("x-store")
    names = Namespace([name, *store_type_names(name, declaration)])
    builder = ShapeBuilder(bundle, contract, name, names)
    record = Record(
        name, builder.definitions, contract, builder.exact, bundle.source.path
    )
    if "x-store" not in bundle.document:
        return record
    return replace(record, store=parse_store(bundle, record, builder.judge, names))


def _root_name(bundle: Bundle) -> str | None:
    document = bundle.document
    if Conjunction.of(document, [()]).types != {"object"}:
        bundle.report(("type",), 'A record is an object. Set "type": "object".')
        return None
    title = _title(document)
    if title is None:
        bundle.report((), 'The schema needs a "title": it names the model.')
        return "Record"
    if RESERVED_TYPE_NAMES.fullmatch(pascal_case(title)):
        message = f"The generated code has its own use for {quoted(title)}."
        bundle.report(("title",), f"{message} Choose another title.")
    return type_name(title)


def _title(document: Json) -> str | None:
    if "title" in document or "$ref" not in document:
        return document.get("title")  # type: ignore[no-any-return]
    target = ref_target(document["$ref"])
    return str(expand(document, [target])[target].get("title", target[-1]))
