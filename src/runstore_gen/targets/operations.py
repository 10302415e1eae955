"""What the operations of every store do, for docstrings and the reference page."""

from ..ir.store import Store

CREATE = "Create the record, or return the one that has this key, unchanged."
GET = "The record that has this key, if there is one."
UPDATE = "Change the given fields in one statement, and say whether a row changed."


def update_fenced(store: Store) -> str:
    fence = store.fence.field.name if store.fence else ""
    condition = f" and `{store.fence_where}`" if store.fence_where else ""
    return f"As `update`, but only while `{fence}` equals the given epoch{condition}."
