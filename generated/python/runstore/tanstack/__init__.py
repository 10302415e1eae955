# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""What is particular to TanStack AI."""

from ._threads import delete_thread

__all__ = [
    "delete_thread",
]
