"""Read the `x-store` blocks of a project into the IR."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...errors import did_you_mean, quoted
from ...ir.methods import Dependent, Method
from ...ir.shapes import Anything, Field
from ...ir.stores import Store
from ...jsondata import Json, JsonPath
from ...names import RESERVED_TYPE_NAMES, Namespace, python_name
from .. import keywords
from ..conjunction import expand
from .built_in import built_in_methods, parse_fence
from .context import Context
from .declaration import Declaration, Report, StoreSource
from .declared import SECTIONS, MethodReader
from .parameters import field_parameter
from .table import Layout, parse_layout

__all__ = [
    "StoreSource",
    "check_store_without_types",
    "parse_stores",
    "store_type_names",
]

_IMPORTED_BY_STORES = frozenset(
    {
        "Address",
        "Mapping",
        "Promise",
        "SPEC",
        "SPECS",
        "Sequence",
        "UNCHANGED",
        "Unchanged",
    }
)
_OF_EVERY_STORE = frozenset(
    {"open", "close", "migrate", "constructor", "then", "classmethod", "staticmethod"}
)
_OF_STORES = _OF_EVERY_STORE | {"transaction", "using"}
_REPLACEABLE = ("get", "get_many")
_PER_FIELD = {"$ref", "allOf", "type", "properties", "required", "additionalProperties"}


@dataclass(frozen=True)
class _Draft:
    source: StoreSource
    declaration: Declaration
    layout: Layout

    @property
    def attribute(self) -> str:
        name: str = self.declaration.value.get("attribute", self.layout.table.name)
        is_usable = name[0] != "_" and python_name(name) not in _OF_STORES
        return (
            name
            if is_usable or "attribute" in self.declaration.value
            else f"{python_name(name)}_store"
        )


def store_type_names(record_name: str, declaration: Json) -> list[str]:
    """The names that a store adds to the generated packages."""
    if not isinstance(declaration, dict):
        return []
    name = str(declaration.get("name"))
    return [name, f"Async{name}", f"{record_name}Create", f"{record_name}Patch"]


def parse_stores(
    sources: Sequence[StoreSource], type_names: Namespace
) -> tuple[Store, ...]:
    """All tables are laid out first, since a clause may read any of them."""
    drafts = [draft for source in sources if (draft := _draft(source))]
    _check_names(drafts, {source.record.name for source in sources})
    tables = tuple(draft.layout.table for draft in drafts)
    dependents = [pair for draft in drafts for pair in _dependents(draft, drafts)]
    stores = []
    for draft in drafts:
        own = tuple(each for owner, each in dependents if owner is draft)
        context = Context(
            draft.declaration, draft.layout, draft.source.judge, tables, own
        )
        stores.append(_store(draft, context, type_names))
    return tuple(stores)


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


def _draft(source: StoreSource) -> _Draft | None:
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
        return _Draft(source, declaration, layout)
    declaration.check_field_names()
    return None


def _check_names(drafts: Sequence[_Draft], records: set[str]) -> None:
    classes, attributes = records | _IMPORTED_BY_STORES, set(_OF_STORES)
    relations = {"runstore_migrations"}

    def claim(
        declaration: Declaration, path: JsonPath, name: str, taken: set[str], of: str
    ) -> None:
        if name in taken:
            declaration.report(path, f"is the name of {of}.")
        taken.add(name)

    for draft in drafts:
        declaration, table = draft.declaration, draft.layout.table
        name = declaration.value["name"]
        if RESERVED_TYPE_NAMES.fullmatch(name):
            classes.add(name)
        claim(declaration, ("name",), name, classes, "another generated type")
        claim(
            declaration,
            ("attribute",),
            python_name(draft.attribute),
            attributes,
            "another member of Stores",
        )
        claim(
            declaration,
            ("table",),
            table.name.lower(),
            relations,
            "another table or index",
        )
        for index in table.indexes:
            claim(
                declaration,
                ("indexes", index.name),
                index.name.lower(),
                relations,
                "another table or index",
            )


def _dependents(
    draft: _Draft, drafts: Sequence[_Draft]
) -> Iterator[tuple[_Draft, Dependent]]:
    declaration = draft.declaration
    others = [each for each in drafts if each is not draft]
    owners = {
        n: each
        for each in others
        for n in (each.attribute, each.declaration.value["name"])
    }
    for name, names in declaration.value.get("deleteWith", {}).items():
        path = ("deleteWith", name)
        held = [
            draft.layout.fields[field.name] for field in declaration.fields(path, names)
        ]
        if not (owner := owners.get(name)):
            declaration.report(
                path,
                f"is not another store of this project.{did_you_mean(name, owners)}",
            )
        elif "deleteWith" in owner.declaration.value:
            declaration.report(
                path, 'has a "deleteWith" of its own. Name the store that it names.'
            )
        elif [field_parameter(s).kind for s in held] != [
            s.columns[0].kind for s in owner.layout.key
        ]:
            declaration.report(path, "must list the fields that hold that store's key.")
        else:
            yield (
                owner,
                Dependent(
                    draft.layout.table.name, tuple(s.columns[0].name for s in held)
                ),
            )


def _store(draft: _Draft, context: Context, type_names: Namespace) -> Store:
    declaration, layout = draft.declaration, draft.layout
    fence = parse_fence(context)
    methods: dict[str, Method] = {
        m.python_name: m for m in built_in_methods(context, fence)
    }
    for section in SECTIONS:
        for name in declaration.value.get(section, {}):
            method = MethodReader(context, section, name).read(type_names)
            other = methods.get(method.python_name)
            is_replaced = (
                other and other.is_built_in and other.python_name in _REPLACEABLE
            )
            if (other and not is_replaced) or method.python_name in _OF_EVERY_STORE:
                declaration.report(
                    (section, name), "has the name of another method of the store."
                )
            methods[method.python_name] = method
    return Store(
        declaration.value["name"],
        draft.attribute,
        python_name(draft.attribute),
        layout.record.name,
        layout.table,
        tuple(layout.fields.values()),
        layout.key,
        tuple(methods.values()),
        fence,
        context.dependents,
    )
