import os
from types import SimpleNamespace

import pytest
from support.schemas import SUITE
from support.servers import PgBouncer, Postgres, find_program

from runstore_gen.cli import main


def needs(program, package):
    if not find_program(program):
        pytest.skip(
            f"{program} is missing: apt-get install {package}, or brew install it"
        )


@pytest.fixture(scope="session")
def postgres():
    needs("initdb", "postgresql")
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def pgbouncer(postgres):
    needs("pgbouncer", "pgbouncer")
    with PgBouncer(postgres) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    """An empty database of each kind. Parametrize indirectly to add "pgbouncer"."""
    if request.param == "sqlite":
        return str(tmp_path / "runs.db")
    server = "pgbouncer" if request.param == "pgbouncer" else "postgres"
    return request.getfixturevalue(server).new_database()


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs `runstore-gen` in this process, starting in `tmp_path`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)

    def run(*arguments):
        capsys.readouterr()
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as exit_:
            status = exit_.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


def pytest_report_header():
    if not SUITE.is_dir():
        return f"The JSON Schema Test Suite is not in {SUITE}: its test is deselected."


def pytest_collection_modifyitems(config, items):
    if not SUITE.is_dir():
        needing = [i for i in items if i.get_closest_marker("json_schema_test_suite")]
        config.hook.pytest_deselected(items=needing)
        items[:] = [item for item in items if item not in needing]


def pytest_sessionfinish(session):
    """In CI a skipped test is a failure: it means that something was not installed."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
