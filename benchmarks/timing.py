"""Interleaved timing, and the ratios that come of it."""

import asyncio
import gc
import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import CoroutineType
from typing import Any

Call = Callable[[int], Any]
"""Takes the number of the call. It may return an awaitable."""


@dataclass(frozen=True)
class Ratio:
    """`ours` and `other` are costs, so the ratio is how many times cheaper ours is."""

    group: str
    work: str
    beside: str
    ours: float
    other: float
    target: float | None
    unit: str = "s"
    setting: str = ""
    """Such as the database. The page has a column for each."""
    is_shown: bool = True
    """Whether the page has it. A missed target is listed in any case."""

    @property
    def value(self) -> float:
        return self.other / self.ours

    @property
    def is_missed(self) -> bool:
        return self.target is not None and self.value < self.target


async def interleaved(
    calls: Mapping[str, Call], rounds: int, repeat: int
) -> dict[str, float]:
    """The median seconds a call. The contenders take turns, after a round of warming up."""
    samples: dict[str, list[float]] = {name: [] for name in calls}
    names = list(calls)
    # Or whoever set off a full collection would pay for every library that is loaded.
    gc.collect()
    gc.freeze()
    for round_ in range(rounds + 1):
        for name in names:
            call, start = calls[name], time.perf_counter()
            for number in range(round_ * repeat, (round_ + 1) * repeat):
                if isinstance(result := call(number), CoroutineType):
                    await result
            samples[name].append((time.perf_counter() - start) / repeat)
        names.reverse()
    return {name: statistics.median(times[1:]) for name, times in samples.items()}


def timed(calls: Mapping[str, Call], rounds: int, repeat: int = 1) -> dict[str, float]:
    return asyncio.run(interleaved(calls, rounds, repeat))
