# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP037, UP040, UP046, RUF100
"""What passes between an operation, which does no I/O, and the driver that runs it."""

from collections.abc import Generator, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypeVar

from ..errors import StoreClosedError

T = TypeVar("T")

Mode: TypeAlias = Literal["read", "write", "script"]
Request: TypeAlias = tuple[Mode, str, Sequence[Any]]
Reply: TypeAlias = tuple[list[Any], int]
"""The rows, and how many changed."""
Plan: TypeAlias = Generator[Request, Reply, T]


class Driver(Protocol):
    def execute(self, mode: Mode, sql: str, parameters: Sequence[Any]) -> Reply: ...

    def close(self) -> None: ...


class AsyncDriver(Protocol):
    async def execute(
        self, mode: Mode, sql: str, parameters: Sequence[Any]
    ) -> Reply: ...

    async def close(self) -> None: ...


def closed_error() -> StoreClosedError:
    return StoreClosedError("The store is closed. Open a new one.")
