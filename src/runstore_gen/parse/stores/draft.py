"""A store whose table is laid out and whose methods are not yet read."""

from dataclasses import dataclass

from ...errors import quoted
from ...ir.shapes import Anything, Field
from ...jsondata import Json
from ...names import python_name
from .. import keywords
from ..conjunction import expand
from .declaration import Declaration, Report, StoreSource
from .table import Layout, parse_layout

MEMBERS_OF_EVERY_STORE = frozenset(
    {"open", "close", "migrate", "constructor", "then", "classmethod", "staticmethod"}
)
MEMBERS_OF_STORES = MEMBERS_OF_EVERY_STORE | {"transaction", "using"}
_PER_FIELD = {"$ref", "allOf", "type", "properties", "required", "additionalProperties"}


@dataclass(frozen=True)
class Draft:
    source: StoreSource
    declaration: Declaration
    layout: Layout

    @property
    def attribute(self) -> str:
        if "attribute" in self.declaration.value:
            return str(self.declaration.value["attribute"])
        name = self.layout.table.name
        is_usable = name[0] != "_" and python_name(name) not in MEMBERS_OF_STORES
        return name if is_usable else f"{python_name(name)}_store"


def read_draft(source: StoreSource) -> Draft | None:
    for path, schema in expand(source.record.contract, [()]).items():
        for keyword in schema if isinstance(schema, dict) else ():
            if keyword in keywords.KNOWN - keywords.ANNOTATIONS - _PER_FIELD:
                message = (
                    f"A store cannot keep {quoted(keyword)} on the record itself: a patch "
                    "sees only its own fields. Move the rule into one property."
                )
                source.report((*path, keyword), message)
    declaration = Declaration(source.declaration, source.record.fields, source.report)
    if not declaration.check_form():
        return None
    if layout := parse_layout(declaration, source.record):
        return Draft(source, declaration, layout)
    declaration.check_field_names()
    return None


def check_store_without_types(root: Json, report: Report) -> None:
    """The mistakes in `x-store` that show even when the rest of the schema is broken."""
    names = root.get("properties")
    if (
        "x-store" in root
        and isinstance(names, dict)
        and not {"$ref", "allOf"} & {*root}
    ):
        fields = [Field(name, name, Anything(), False, False, "", ()) for name in names]
        declaration = Declaration(root["x-store"], fields, report)
        if declaration.check_form():
            declaration.check_field_names()
