"""What people keep in DATABASE_URL, and that no mistake in it shows a password."""

import traceback

import pytest
from runstore import ConfigurationError, RunStore, Stores
from support import GENERATED
from support.databases import query
from support.projects import run_python
from support.servers import PASSWORD

RUN = {"run_id": "r", "thread_id": "t", "started_at": 1}
MISTAKES = [
    "mysql://me:{password}@{host}/runs",
    "postgresql:/me:{password}@{host}/runs",
    "postgresql//me:{password}@{host}/runs",
    "jdbc:postgresql://{host}/runs?password={password}",
    "//me:{password}@{host}/runs",
    "m:{password}@{host}/runs",
    '"postgresql://me:{password}@{host}/runs"',
    "postgresql://me:a@{password}@{host}/runs",
    "postgresql://me:{password}/a@{host}/runs",
    "postgresql://me:{password}%zz@{host}/runs",
    "postgresql://me:1/a?{password}=b@{host}/runs",
    "postgresql://me:{password}@{host}/runs?nonsense=1",
    "postgresql://me@{host}/runs&password={password}",
    "postgresql://me@{host}/runs;password={password}",
    "postgresql://me@{host}&password={password}",
    "postgresql://me@{host}/runs?sslmode=disable?password={password}",
    "postgresql://me@{host}/runs?schema=a?password={password}",
    "postgresql://me@{host}/runs?pgbouncer=true?password={password}",
    "postgresql://me@{host}/runs?password=a&{password}=b",
    "postgresql://me@{host}/runs?password=a&{password}",
    "postgresql://me;password={password}@{host}/runs",
    "host=/nowhere password={password}",
    "Server=db;Password={password}",
    "service=prod",
    "hostaddr=127.0.0.1",
    "$DATABASE_URL",
    "file:./dev.db",
    "sqlite://runs.db",
    "sqlite:///runs.db?mode=ro",
    "",
]


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_refused_without_its_password(
    mistake, postgres, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    location = mistake.format(password=PASSWORD, host=f"127.0.0.1:{postgres.port}")
    with pytest.raises(ConfigurationError) as caught:
        RunStore.open(location)
    assert PASSWORD not in "".join(traceback.format_exception(caught.value))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "arguments",
    [
        "{url}",
        "{url} migrate",
        "migrate {url} {url}",
        "migrate --url={url}",
        "migrate --table {url} runs.db",
        "migrate --schema {url} {url}",
        "migrate runs.db --at={url}",
        "migrate runs.db --dry-run={url}",
        "export runs {url}",
        "import runs.db runs {url}",
        "verify host=/nowhere password={password}",
    ],
)
def test_a_misplaced_url_on_the_command_line_is_not_printed(
    arguments, postgres, tmp_path
):
    words = arguments.format(url=postgres.url(), password=PASSWORD).split()
    path = {"PYTHONPATH": str(GENERATED / "python")}
    done = run_python("-m", "runstore", *words, cwd=tmp_path, env=path, ok=False)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    assert PASSWORD not in done.stdout + done.stderr


@pytest.mark.parametrize(
    "form",
    [
        "postgres{}",
        "postgresql+psycopg{}",
        "postgresql+psycopg2{}?sslmode=disable",
        "postgresql+asyncpg{}?ssl=disable",
        "postgresql{}?schema=public&pgbouncer=true&application_name=a%20b",
        " postgresql{}\n",
    ],
)
def test_other_tools_postgresql_urls_open(form, postgres):
    url = postgres.new_database()
    with RunStore.open(form.format(url.removeprefix("postgresql"))) as runs:
        runs.create_or_resume(**RUN)
    assert query(url, "SELECT run_id FROM public.chat_runs") == [("r",)]


def test_a_refused_parameter_is_named(postgres):
    for query_ in ("connection_limit=5", "password=a&connection_limit=5"):
        with pytest.raises(ConfigurationError, match="parameter 'connection_limit'"):
            RunStore.open(f"{postgres.url()}?{query_}")


def test_sqlite_urls_mean_what_they_do_to_sqlalchemy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    absolute = f"sqlite+aiosqlite:///{tmp_path}/b.db"
    for url in ("sqlite:///a.db", absolute, "sqlite://", "sqlite:///:memory:", "./c=d"):
        RunStore.open(url).close()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.db", "b.db", "c=d"]


@pytest.mark.parametrize("url", ["postgresql", "pgbouncer"], indirect=True)
def test_each_schema_has_its_own_tables(runs, url):
    query(url, 'CREATE SCHEMA "Tenant"')
    for location, options in [
        (url, {"schema": "Tenant"}),
        (f"{url}?schema=Tenant", {}),
    ]:
        assert Stores.migrate(location, **options) is not None
        with Stores.open(location, **options) as tenant:
            assert tenant.runs.get("r") is None
            tenant.runs.create_or_resume(**RUN | {"run_id": "mine"})
    assert query(url, 'SELECT run_id FROM "Tenant".chat_runs') == [("mine",)]
    assert runs.get("mine") is None
    for location in (f"{url}?schema=other", ":memory:"):
        with pytest.raises(ConfigurationError, match="schema"):
            Stores.open(location, schema="Tenant")
