"""Read the `x-store` blocks of a project into the IR."""

from collections.abc import Sequence

from ...ir.methods import Method
from ...ir.stores import Store
from ...names import Namespace, python_name
from .built_in import built_in_methods, parse_fence
from .context import Context
from .declaration import StoreSource
from .declared import SECTIONS, read_method
from .dependents import read_delete_with
from .draft import MEMBERS_OF_EVERY_STORE, Draft, check_store_without_types, read_draft
from .naming import check_name_conflicts, store_type_names

__all__ = [
    "StoreSource",
    "check_store_without_types",
    "parse_stores",
    "store_type_names",
]

_REPLACEABLE = ("get", "get_many")


def parse_stores(
    sources: Sequence[StoreSource], type_names: Namespace
) -> tuple[Store, ...]:
    """All tables are laid out first, since a clause may read any of them."""
    drafts = [draft for source in sources if (draft := read_draft(source))]
    check_name_conflicts(drafts, {source.record.name for source in sources})
    tables = tuple(draft.layout.table for draft in drafts)
    dependents = [pair for draft in drafts for pair in read_delete_with(draft, drafts)]
    stores = []
    for draft in drafts:
        own = tuple(each for owner, each in dependents if owner is draft)
        context = Context(
            draft.declaration, draft.layout, draft.source.judge, tables, own
        )
        stores.append(_store(draft, context, type_names))
    return tuple(stores)


def _store(draft: Draft, context: Context, type_names: Namespace) -> Store:
    declaration, layout = draft.declaration, draft.layout
    fence = parse_fence(context)
    methods: dict[str, Method] = {
        m.python_name: m for m in built_in_methods(context, fence)
    }
    for section in SECTIONS:
        for name in declaration.value.get(section, {}):
            method = read_method(context, section, name, type_names)
            other = methods.get(method.python_name)
            is_replaced = (
                other and other.is_built_in and other.python_name in _REPLACEABLE
            )
            if (
                other and not is_replaced
            ) or method.python_name in MEMBERS_OF_EVERY_STORE:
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
