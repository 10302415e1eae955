# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""What passes between a plan, which does no I/O, and the connection that runs it."""

from collections.abc import Generator, Sequence
from time import monotonic
from typing import Any, Literal, TypeAlias, TypeVar

from ..errors import StoreClosedError, UnavailableError

T = TypeVar("T")

Mode: TypeAlias = Literal["read", "write", "script", "tentative", "batch"]
"""A "write" commits by itself. A "tentative" write and the rest of its plan commit when
the plan returns. A "batch" commits what came before, and is a write of the same kind
with a new deadline."""
Request: TypeAlias = tuple[Mode, str, Sequence[Any]]
Reply: TypeAlias = tuple[list[Any], int]
"""The rows, and how many changed."""
Plan: TypeAlias = Generator[Request, Reply, T]

POLL_SECONDS = 0.05
"""How often a call that waits looks whether it was cancelled."""
CANCEL_SECONDS = 0.25
"""How long after its deadline a call waits to learn what became of its statement."""


class Call:
    """The deadline of one call. Another thread may cancel it."""

    __slots__ = ("cancelled", "deadline", "has_written", "timeout")

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self.deadline = monotonic() + timeout
        self.cancelled = False
        self.has_written = False
        """Set before the last check ahead of a write that cannot be taken back."""

    def is_over(self) -> bool:
        return self.cancelled or monotonic() > self.deadline

    def time_left(self) -> float:
        return max(self.deadline - monotonic(), 0.001)

    def check(self, cause: str = "it waited behind the store's other calls") -> None:
        if self.cancelled or monotonic() > self.deadline:
            raise self.timed_out(cause)

    def timed_out(self, cause: str, may_have_applied: bool = False) -> UnavailableError:
        message = f"The call did not end within {self.timeout:g} s: {cause}."
        return UnavailableError(message, may_have_applied=may_have_applied)


def closed_error() -> StoreClosedError:
    return StoreClosedError("The store is closed. Open a new one.")
