"""What the tests of `drive` share. Their run is "r"."""

import time

import pytest

USAGE = {"promptTokens": 1, "completionTokens": 2, "totalTokens": 3}
THREAD = [{"role": "user", "content": "Hi"}]


def now():
    return time.time_ns() // 1_000_000


def chunk(delta):
    return {"type": "TEXT_MESSAGE_CONTENT", "messageId": "m", "delta": delta}


def log(stores):
    """The deltas and other types in the log, which must be closed."""
    return [
        e.chunk.get("delta", e.chunk["type"])
        for e in stores.streams.read("r", timeout=20)
    ]


def forever():
    for _ in range(3000):
        yield 0.01
    pytest.fail("The agent was not stopped.")


def never_called(run):
    pytest.fail("The agent was called.")
