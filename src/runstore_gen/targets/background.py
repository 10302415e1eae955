"""Do one piece of work on another core."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack
from typing import Generic, Self, TypeVar

_In = TypeVar("_In")
_Out = TypeVar("_Out")


class Worker(Generic[_In, _Out]):
    """A process that starts at once, runs `prepare`, and then waits for its input.

    Where a fork is unwanted or unsafe, `result` does the work itself.
    """

    def __init__(
        self,
        work: Callable[[_In], _Out],
        may_fork: bool,
        prepare: Callable[[], object] = lambda: None,
    ) -> None:
        self._work = work
        self._resources = ExitStack()
        self.forks = (
            may_fork and sys.platform == "linux" and threading.active_count() == 1
        )
        if self.forks:
            self._fork(prepare)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def submit(self, given: _In) -> None:
        self._given = given
        if self.forks:
            # A file, since writing to a pipe would wait until the process has prepared.
            pickle.dump(given, self._input)
            self._input.seek(0)
            self._start.write(b"!")

    def result(self) -> _Out:
        # Work that failed is done again here, so that its error is raised here.
        data = self._output.read() if self.forks else b""
        return pickle.loads(data) if data else self._work(self._given)

    def _fork(self, prepare: Callable[[], object]) -> None:
        own = self._resources.enter_context
        self._input = own(open(os.memfd_create("input"), "w+b"))  # noqa: SIM115
        started, self._start, self._output, output = (
            own(open(end, mode, buffering=0))  # noqa: SIM115
            for _ in range(2)
            for end, mode in zip(os.pipe(), ("rb", "wb"), strict=True)
        )
        child = os.fork()
        if child == 0:
            try:
                self._start.close()
                self._output.close()
                prepare()
                if started.read(1):
                    result = self._work(pickle.load(self._input))
                    with open(output.fileno(), "wb") as buffered:
                        buffered.write(pickle.dumps(result))
            finally:
                os._exit(0)
        output.close()
        self._resources.callback(os.waitpid, child, 0)
        self._resources.callback(os.kill, child, signal.SIGKILL)
