"""The process under test: one JSON line in, one JSON line out."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue
from typing import IO

from ..errors import UsageError, quoted
from ..jsondata import Json

MAX_REPLY_BYTES = 16 * 1024 * 1024

_STDERR_LINES = 20
_GRACE_SECONDS = 2
_PASSWORD = re.compile(r"(://[^\s:/@]*:)\S*(?=@)|(password=)[^\s&]*")


class Breakdown(Exception):
    """The adapter crashed, hung or broke the protocol. The run cannot go on."""


def without_passwords(text: str) -> str:
    return _PASSWORD.sub(r"\1\2***", text)


class Adapter:
    def __init__(
        self, command: Sequence[str], timeout: float, environment: Mapping[str, str]
    ) -> None:
        try:
            # In a group of its own, so that a launcher's children end with it.
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env={**os.environ, **environment},
                start_new_session=True,
            )
        except OSError as error:
            program = quoted(without_passwords(command[0]))
            raise UsageError(f"Cannot start {program}: {error.strerror}.") from None
        self._timeout = timeout
        self._is_closed = False
        self._ids = count(1)
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._stderr: deque[bytes] = deque(maxlen=_STDERR_LINES)
        # Pipes block, so threads serve them and only the wait has a deadline.
        self._listener = threading.Thread(
            target=self._listen, args=[self._process.stderr], daemon=True
        )
        self._listener.start()
        pipes = [self._process.stdin, self._process.stdout]
        threading.Thread(target=self._exchange_lines, args=pipes, daemon=True).start()

    def _listen(self, stderr: IO[bytes]) -> None:
        with stderr:
            while line := stderr.readline(2000):
                self._stderr.append(line)

    def _exchange_lines(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        with stdout:
            while request := self._requests.get():
                with suppress(OSError):
                    stdin.write(request)
                    stdin.flush()
                self._replies.put(stdout.readline(MAX_REPLY_BYTES))
            with suppress(OSError):
                stdin.close()
            while stdout.read(1 << 16):
                pass

    @property
    def stderr(self) -> str:
        """Its last lines. Complete once the adapter is closed."""
        return b"".join(list(self._stderr)).decode(errors="replace").rstrip()

    def ask(self, request: Mapping[str, Json]) -> Json:
        """The reply, which has either `result` or `error`."""
        id_ = next(self._ids)
        self._requests.put(json.dumps({"id": id_, **request}).encode() + b"\n")
        try:
            line = self._replies.get(timeout=self._timeout)
        except Empty:
            raise Breakdown(
                f"The adapter gave no reply in {self._timeout:g} s. It must end each "
                "reply with a newline and flush it. If it is slow, raise --timeout."
            ) from None
        if not line:
            raise Breakdown(f"The adapter {self._exit_reason()} before it replied.")
        return _reply(line, id_)

    def _exit_reason(self) -> str:
        if not self._has_ended(_GRACE_SECONDS):
            return "closed its output"
        status = self._process.returncode
        return f"died of signal {-status}" if status < 0 else f"exited with {status}"

    def _has_ended(self, seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        return self._process.returncode is not None

    def finish(self) -> None:
        """End its input, upon which it must clean up and exit with 0."""
        self._requests.put(b"")
        if not self._has_ended(self._timeout):
            raise Breakdown("The adapter did not exit at the end of its input.")
        if self._process.returncode:
            raise Breakdown(
                f"The adapter {self._exit_reason()} at the end of its input."
            )

    def close(self) -> None:
        """End it in any state, gently at first so that it can drop its table."""
        if self._is_closed:
            return
        self._is_closed = True
        self._requests.put(b"")
        if not self._has_ended(min(_GRACE_SECONDS, self._timeout)):
            self._signal(force=False)
            self._has_ended(_GRACE_SECONDS)
        self._signal(force=True)
        self._process.wait()
        self._listener.join(_GRACE_SECONDS)

    def _signal(self, force: bool) -> None:
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(
                    self._process.pid, signal.SIGKILL if force else signal.SIGTERM
                )


def _reply(line: bytes, id_: int) -> Json:
    try:
        reply = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        problem = "is not JSON. Send logs to standard error"
        if len(line) == MAX_REPLY_BYTES:
            problem = f"is over {MAX_REPLY_BYTES >> 20} MiB"
    else:
        match reply:
            case {"id": found, "result": _} if found == id_ and "error" not in reply:
                return reply
            case {"id": found, "error": {"name": str(), "message": str()}} if (
                found == id_ and "result" not in reply
            ):
                return reply
        problem = (
            f'is not a reply. It needs "id": {id_}, and either "result" or an "error" '
            'with "name" and "message"'
        )
    shown = without_passwords(line[:2000].decode(errors="replace").strip())[:200]
    raise Breakdown(f"The adapter printed a line that {problem}: {quoted(shown)}")
