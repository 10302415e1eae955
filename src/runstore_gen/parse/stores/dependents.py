"""`deleteWith`: rows that are deleted along with a row of another store."""

from collections.abc import Iterator, Sequence

from ...errors import did_you_mean
from ...ir.methods import Dependent
from .draft import Draft
from .parameters import field_parameter


def read_delete_with(
    draft: Draft, drafts: Sequence[Draft]
) -> Iterator[tuple[Draft, Dependent]]:
    """Each store that this one's rows are deleted with, and how it finds them."""
    declaration, layout = draft.declaration, draft.layout
    owners = {
        name: other
        for other in drafts
        if other is not draft
        for name in (other.attribute, other.declaration.value["name"])
    }
    for name, field_names in declaration.value.get("deleteWith", {}).items():
        path = ("deleteWith", name)
        held = [layout.fields[f.name] for f in declaration.fields(path, field_names)]
        kinds = [field_parameter(stored).kind for stored in held]
        if not (owner := owners.get(name)):
            hint = did_you_mean(name, owners)
            declaration.report(path, f"is not another store of this project.{hint}")
        elif "deleteWith" in owner.declaration.value:
            declaration.report(
                path, 'has a "deleteWith" of its own. Name the store that it names.'
            )
        elif kinds != [stored.columns[0].kind for stored in owner.layout.key]:
            declaration.report(path, "must list the fields that hold that store's key.")
        else:
            columns = tuple(stored.columns[0].name for stored in held)
            yield owner, Dependent(layout.table.name, columns)
