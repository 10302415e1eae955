"""What the figures were measured on."""

import os
import platform
import re
import sqlite3
import tempfile
import textwrap
from pathlib import Path

from support.projects import run
from support.servers import find_program

from .timing import timed


def describe() -> str:
    cpus = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpus.read_text() if cpus.exists() else "")
    postgres = run(find_program("postgres"), "--version").stdout.split()[2]
    return textwrap.fill(
        f"{os.cpu_count()} cores of {model[1] if model else platform.machine()} on "
        f"{platform.system()}, with a disk that syncs in {_sync_seconds() * 1000:.2f} ms. "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, Node "
        f"{run('node', '--version').stdout.strip()[1:]}, and PostgreSQL {postgres} on "
        "loopback with its default durability.",
        100,
    )


def _sync_seconds() -> float:
    with tempfile.TemporaryFile(buffering=0) as file:

        def sync(_: int) -> None:
            os.pwrite(file.fileno(), os.urandom(4096), 0)
            os.fsync(file.fileno())

        return timed({"sync": sync}, rounds=9, repeat=20)["sync"]
