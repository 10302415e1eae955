"""`copy`, `export`, `import` and `verify`."""

import json
import os
import pty
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from runstore import RunStore, Stores
from runstore._runtime.commands import loading, main
from support import GENERATED
from support.databases import connect, dialect_of, query

ODD = "a\0b\t\\N\r\n\u2028😀\x1bjson:%s'\""
RESULTS = [None, 1.0, 0.1, 2**70, "", ODD, {ODD: [None, {"b": 1, "a": 2}]}, []]
RUN = {"threadId": "t", "status": "running", "startedAt": 1}
STORES = ("runs", "messages", "metadata")


@pytest.fixture
def command(monkeypatch, capsysbinary):
    monkeypatch.setattr(loading, "_ROWS_IN_A_BATCH", 3)

    def run(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["runstore", *map(str, arguments)])
        assert main() == status, capsysbinary.readouterr()
        out, err = capsysbinary.readouterr()
        return SimpleNamespace(out=out.decode(), err=err.decode())

    return run


@pytest.fixture(params=["sqlite", "postgresql"])
def other(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "other.db")
    return request.getfixturevalue("postgres").new_database()


def fill(url):
    with Stores.open(url) as stores, stores.transaction() as tx:
        for number, result in enumerate(RESULTS):
            id_ = f"r{number}'%s\\"
            tx.runs.create_or_resume(run_id=id_, thread_id="t", started_at=2**53 - 1)
            tx.runs.update(id_, result=result, cancel_requested=number % 2 == 0)
            tx.metadata.set(f"n{number % 2}", f"k{number // 2}", {"value": result})
        tx.runs.update(id_, sandbox_key=ODD, error={"message": ODD})
        tx.messages.save_thread("t", [{"role": "user", "content": ODD, "own": 1}])


def stored(url):
    """Each column as text, so that 1.0 differs from 1 and null from absent."""
    found = []
    for table in ("chat_runs", "chat_threads", "chat_metadata"):
        with closing(connect(url)) as connection:
            names = [
                c[0] for c in connection.execute(f"SELECT * FROM {table}").description
            ]
        casts = [
            f"CAST({n} AS {'integer' if n == 'cancel_requested' else 'text'})"
            for n in names
        ]
        found.append(
            sorted(query(url, f"SELECT {', '.join(casts)} FROM {table}"), key=str)
        )
    return found


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def test_copy_keeps_every_field_and_can_run_again(command, url, other):
    fill(url)
    assert "runs: 8 added\n" in command("copy", url, other).out
    assert stored(other) == stored(url)
    again = command("copy", url, other)
    assert "metadata: 0 added, 8 there already\n" in again.out
    assert (again.err, stored(other)) == ("", stored(url))


def test_copy_overwrites_nothing_and_says_what_differs(command, runs, url, other):
    runs.create_or_resume(run_id="new", thread_id="t", started_at=1)
    query(url, "ALTER TABLE chat_runs ADD COLUMN tenant text")
    with RunStore.open(other) as target:
        mine = target.create_or_resume(run_id="r", thread_id="mine", started_at=1)
        done = command("copy", url, other)
        assert (target.get("r"), target.get("new")) == (mine, runs.get("new"))
    assert "runs: 1 added, 1 different, and left as they were\n" in done.out
    for words in ("runs 'r': a different record", "left out: tenant", "No table for"):
        assert words in done.err


def test_copy_reads_one_snapshot(command, url, other, monkeypatch):
    fill(url)
    before, load = stored(url), loading.Loader.load

    def load_while_the_app_writes(*arguments):
        for table in ("chat_runs", "chat_threads", "chat_metadata"):
            query(url, f"DELETE FROM {table}")
        return load(*arguments)

    monkeypatch.setattr(loading.Loader, "load", load_while_the_app_writes)
    command("copy", url, other)
    assert stored(other) == before


def test_an_invalid_row_is_named_and_stops_a_copy(command, url, other):
    fill(url)
    assert "runs: 8 read, 0 invalid\n" in command("verify", url).out
    query(url, "UPDATE chat_runs SET usage_json = '{}' WHERE run_id > 'r6'")
    found = command("verify", url, status=1).out
    assert [
        line.split("'")[0][-2:] for line in found.splitlines() if "usage" in line
    ] == ["r6", "r7"]
    assert "runs: 8 read, 2 invalid\n" in found
    Stores.open(other).close()
    assert "Nothing was changed" in command("copy", url, other, status=1).err
    assert stored(other) == [[], [], []]
    exported = command("export", url, "runs", status=1)
    assert (exported.out.count("\n"), exported.err.count("Left out")) == (6, 2)


def test_what_another_program_wrote_to_sqlite_reaches_postgresql(
    command, tmp_path, postgres
):
    source, target = tmp_path / "runs.db", postgres.new_database()
    with RunStore.open(source) as runs:
        runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        query(source, "UPDATE chat_runs SET name = 'a' || char(0) || 'b'")
        command("copy", source, target)
        with RunStore.open(target) as copied:
            assert copied.get("r") == runs.get("r")
            assert copied.get("r").name == "a\0b"


def test_export_and_import_keep_every_field(command, url, other, tmp_path):
    fill(url)
    for store in STORES:
        text = command("export", url, store).out
        # As an editor on Windows may save it.
        saved = "\ufeff" + text.replace("\n", "\r\n\r\n").rstrip()
        (tmp_path / "file").write_bytes(saved.encode())
        command("import", other, store, tmp_path / "file")
        assert "0 added" in command("import", other, store, tmp_path / "file").out
        assert command("export", other, store).out == text
    assert stored(other) == stored(url)


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        (lines(RUN | {"runId": "x", "status": "done"}), "status"),
        (lines(RUN | {"runId": "x", "tenant": "a"}), "no column for 'tenant'"),
        (lines(RUN | {"runId": "x" * 2000}), "1,024 bytes"),
        (lines(RUN | {"runId": "x", "sandboxKey": "k0"}), "refused a value"),
        ('{"runId": "x", "thre', "Invalid JSON"),
        ("[]\n", "object"),
    ],
)
def test_import_names_a_bad_line_and_changes_nothing(
    command, runs, url, tmp_path, bad, reason
):
    query(url, "CREATE UNIQUE INDEX one_each ON chat_runs (sandbox_key)")
    good = [RUN | {"runId": f"g{n}", "sandboxKey": f"k{n}"} for n in range(7)]
    (tmp_path / "file").write_text(lines(*good) + "\n" + bad)
    error = command("import", url, "runs", tmp_path / "file", status=1).err
    assert (error.startswith("line 9"), reason in error) == (True, True), error
    assert query(url, "SELECT run_id FROM chat_runs") == [("r",)]


def test_import_keeps_the_first_record_with_a_key(command, url, tmp_path):
    records = [RUN | {"runId": id_, "startedAt": n} for n, id_ in enumerate("aabca")]
    (tmp_path / "file").write_text(lines(*records))
    done = command("import", url, "runs", tmp_path / "file")
    assert [line[:6] for line in done.err.splitlines()] == ["line 2", "line 5"]
    assert query(url, "SELECT started_at FROM chat_runs ORDER BY 1") == [
        (0,),
        (2,),
        (3,),
    ]


def test_nothing_to_read_is_an_error(command, url, tmp_path):
    words = "no file" if dialect_of(url) == "sqlite" else "no table"
    for arguments in (["verify", url], ["copy", url, tmp_path / "to.db"]):
        assert words in command(*arguments, status=2).err
    assert "must be one of" in command("export", url, "run", status=2).err
    assert "No such file" in command("import", url, "runs", "absent", status=2).err
    assert list(tmp_path.iterdir()) == []


def test_schema_and_table_choose_the_tables(command, tmp_path, postgres):
    source, target = tmp_path / "runs.db", postgres.new_database()
    query(target, "CREATE SCHEMA tenant")
    with RunStore.open(source, table="my_runs") as runs:
        runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
    command("copy", source, target, "--schema", "tenant", "--table", "runs=my_runs")
    assert query(target, "SELECT run_id FROM tenant.my_runs") == [("r",)]


def test_an_import_shows_progress_on_a_terminal_and_survives_a_kill(
    command, runs, url, tmp_path
):
    text = lines(*(RUN | {"runId": f"k{n}"} for n in range(6000)))
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "runstore", "import", url, "runs", "-"],
        cwd=GENERATED / "python",
        stdin=subprocess.PIPE,
        stderr=terminal,
    ) as process:
        # The pipe holds far less, so a whole batch has been written when this returns.
        process.stdin.write((text + "\n" * 200_000).encode())
        process.stdin.flush()
        assert b"\rruns: 1" in os.read(screen, 100)
        process.kill()
    os.close(screen), os.close(terminal)
    assert query(url, "SELECT count(*) FROM chat_runs") == [(1,)]
    (tmp_path / "file").write_text(text[: text.index('"k20"')].rpartition("\n")[0])
    assert command("import", url, "runs", tmp_path / "file").out == "runs: 20 added\n"
