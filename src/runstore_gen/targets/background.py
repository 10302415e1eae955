"""Do one piece of work on another core."""

import gc
import os
import pickle
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

_T = TypeVar("_T")


@contextmanager
def in_background(work: Callable[[], _T]) -> Iterator[Callable[[], _T]]:
    """Gives a function that waits for the result. Where a fork is unsafe, it does the work."""
    if sys.platform != "linux" or threading.active_count() > 1:
        yield work
        return
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            # It lives briefly, and collecting would copy the pages that it shares.
            gc.disable()
            os.close(reading)
            with open(writing, "wb") as output:
                output.write(pickle.dumps(work()))
        finally:
            os._exit(0)
    os.close(writing)
    try:
        with open(reading, "rb") as pipe:
            # Work that failed is done again here, so that its error is raised here.
            yield lambda: pickle.loads(data) if (data := pipe.read()) else work()
    finally:
        os.waitpid(child, 0)
