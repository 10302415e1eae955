# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""What is particular to TanStack AI."""

from ._chunks import Chunk, LogEntry
from ._drive import adrive, drive
from ._interrupts import InterruptCommitEntry
from ._lease import RunStopped
from ._metadata import SetResult, Versioned
from ._run import AsyncRun, Run
from ._threads import delete_thread

__all__ = [
    "AsyncRun",
    "Chunk",
    "InterruptCommitEntry",
    "LogEntry",
    "Run",
    "RunStopped",
    "SetResult",
    "Versioned",
    "adrive",
    "delete_thread",
    "drive",
]
