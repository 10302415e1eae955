"""Start the example's processes, ask one question, and stop them."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parent
NODE = ["node", "--import", "tsx"]


def free_port() -> str:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return str(listener.getsockname()[1])


class Example:
    def __init__(self, database: str) -> None:
        self.has_queue = database.startswith("postgres")
        self.environment = os.environ | {
            "DATABASE_URL": database if self.has_queue else os.path.abspath(database),
            "PORT": free_port(),
            "SERVICE_PORT": free_port(),
            "PYTHONPATH": str(HERE.parents[1] / "generated/python"),
        }

    @contextmanager
    def start(self, part: str) -> Iterator[subprocess.Popen[bytes]]:
        uvicorn = ["-m", "uvicorn", "service:app", "--log-level=warning"]
        service_port = self.environment["SERVICE_PORT"]
        command, port = {
            "service": (
                [sys.executable, *uvicorn, "--port", service_port],
                service_port,
            ),
            "worker": ([sys.executable, "worker.py"], None),
            "server": ([*NODE, "server.ts"], self.environment["PORT"]),
        }[part]
        # In a session of its own, so that Ctrl-C reaches the client alone.
        with subprocess.Popen(
            command, cwd=HERE, env=self.environment, start_new_session=True
        ) as process:
            try:
                while port and not _is_listening(port):
                    if process.poll() is not None:
                        raise SystemExit(f"The {part} did not start.")
                    time.sleep(0.05)
                yield process
            finally:
                process.terminate()

    def ask(
        self, *arguments: str, stdout: int | None = None
    ) -> subprocess.Popen[bytes]:
        command = [*NODE, "client.ts", *arguments]
        return subprocess.Popen(command, cwd=HERE, env=self.environment, stdout=stdout)


def _is_listening(port: str) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(port))) == 0


def main(database: str = "chat.db", *question: str) -> int:
    example = Example(database)
    with ExitStack() as running:
        for part in ["service", "server", *["worker"] * example.has_queue]:
            running.enter_context(example.start(part))
        client = example.ask(*question)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return client.wait()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
