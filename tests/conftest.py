from types import SimpleNamespace

import pytest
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
