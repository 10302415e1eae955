# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""What is particular to TanStack AI."""

from ._drive import adrive, drive
from ._lease import RunStopped
from ._run import AsyncRun, Run
from ._threads import delete_thread

__all__ = [
    "AsyncRun",
    "Run",
    "RunStopped",
    "adrive",
    "delete_thread",
    "drive",
]
