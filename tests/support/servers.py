"""PostgreSQL and PgBouncer servers that belong to the caller, on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

from .waiting import eventually

PASSWORD = "s3cret-pw"
# Neither server runs as root.
AS_USER = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}


def find_program(name):
    versions = Path("/usr/lib/postgresql").glob("*/bin")
    newest_first = sorted(versions, key=lambda path: -float(path.parent.name))
    folders = [*map(str, newest_first), os.environ["PATH"], "/usr/sbin"]
    return shutil.which(name, path=os.pathsep.join(folders))


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


class Server:
    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="runstore-"))
        if AS_USER:
            shutil.chown(self.folder, AS_USER["user"])

    def url(self, database="postgres"):
        return f"postgresql://tester:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Server):
    """Its collation is not bytewise, as on most real servers."""

    def __init__(self):
        super().__init__()
        self._numbers = itertools.count()
        (self.folder / "password").write_text(PASSWORD)
        options = "-U tester --pwfile=password -A md5 -E UTF8 --no-sync --no-locale"
        collation = "--locale-provider=icu --icu-locale=en"
        self._run("initdb", "-D", "data", *options.split(), *collation.split())

    def _run(self, program, *arguments):
        command = [find_program(program), *arguments]
        done = subprocess.run(
            command,
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
            **AS_USER,
        )
        assert done.returncode == 0, done.stdout + done.stderr

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -N 200"
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", mode)

    def new_database(self):
        """The URL of an empty database."""
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class PgBouncer(Server):
    """Transaction mode, and otherwise default settings."""

    def __init__(self, postgres):
        super().__init__()
        self._postgres = postgres
        (self.folder / "users").write_text(f'"tester" "{PASSWORD}"\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = md5\nauth_file = users\n"
            "pool_mode = transaction\nlogfile = log\n"
        )

    def new_database(self):
        return self.url(self._postgres.new_database().rpartition("/")[2])

    def start(self):
        command = [find_program("pgbouncer"), "--quiet", "pgbouncer.ini"]
        self._process = subprocess.Popen(command, cwd=self.folder, **AS_USER)
        eventually(self._is_listening)

    def _is_listening(self):
        assert self._process.poll() is None, "PgBouncer did not start."
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        self._process.kill()
        self._process.wait()
