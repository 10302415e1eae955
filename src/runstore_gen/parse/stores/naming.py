"""The names that stores take in the generated packages and in the database."""

from collections.abc import Sequence

from ...jsondata import Json, JsonPath
from ...names import RESERVED_TYPE_NAMES, python_name
from .draft import MEMBERS_OF_STORES, Draft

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


def store_type_names(record_name: str, declaration: Json) -> list[str]:
    """The names that a store adds to the generated packages."""
    if not isinstance(declaration, dict):
        return []
    name = str(declaration.get("name"))
    return [name, f"Async{name}", f"{record_name}Create", f"{record_name}Patch"]


def check_name_conflicts(drafts: Sequence[Draft], records: set[str]) -> None:
    classes, attributes = records | _IMPORTED_BY_STORES, set(MEMBERS_OF_STORES)
    relations = {"runstore_migrations"}
    for draft in drafts:
        name, table = draft.declaration.value["name"], draft.layout.table
        if RESERVED_TYPE_NAMES.fullmatch(name):
            classes.add(name)
        _claim(draft, ("name",), name, classes, "generated type")
        attribute = python_name(draft.attribute)
        _claim(draft, ("attribute",), attribute, attributes, "member of Stores")
        _claim(draft, ("table",), table.name.lower(), relations, "table or index")
        for index in table.indexes:
            path = ("indexes", index.name)
            _claim(draft, path, index.name.lower(), relations, "table or index")


def _claim(draft: Draft, path: JsonPath, name: str, taken: set[str], kind: str) -> None:
    if name in taken:
        draft.declaration.report(path, f"is the name of another {kind}.")
    taken.add(name)
