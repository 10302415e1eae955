"""What 0.1.0 stored opens whole, and the projects that it started keep working.

`make_archive.py` says what `released.tar.gz` holds and how 0.1.0 made it.
"""

import json
import shutil

import pytest
import runstore
from support.databases import dialect_of, query, run_script
from support.projects import extract_released, import_package, snapshot

makers = pytest.mark.parametrize("maker", ["open", "migrate"])


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    return extract_released(tmp_path_factory.mktemp("released"))


@pytest.fixture
def upgraded(released, tmp_path, cli):
    """The released project's package, generated again by this version."""
    shutil.copytree(released / "project", tmp_path, dirs_exist_ok=True)
    done = cli("generate")
    assert done.status == 0, done.err
    return import_package(tmp_path / "generated/python/runstore")


def restore(released, name, url):
    """Returns the runs that the database holds."""
    if dialect_of(url) == "sqlite":
        shutil.copy(released / f"{name}.db", url)
    else:
        run_script(url, (released / f"{name}.sql").read_text("utf-8"))
    return json.loads((released / f"{name.partition('-')[0]}.json").read_text("utf-8"))


def stored(package, url):
    with package.RunStore.open(url) as runs:
        return [run.model_dump(mode="json") for run in runs.list_by_thread("t")]


def recorded(url):
    return set(query(url, "SELECT * FROM runstore_migrations"))


@makers
def test_a_database_opens_whole_before_and_after_migrate(maker, released, url):
    runs = restore(released, f"shipped-{maker}", url)
    assert len(runs) == 6
    assert stored(runstore, url) == runs
    before = recorded(url) if maker == "migrate" else set()
    runstore.RunStore.migrate(url)
    assert runstore.RunStore.migrate(url) == []
    assert before <= recorded(url)
    assert stored(runstore, url) == runs


def test_a_new_project_takes_over_a_database(released, url, tmp_path, cli):
    runs = restore(released, "shipped-migrate", url)
    assert [cli(command).status for command in ("init", "generate")] == [0, 0]
    package = import_package(tmp_path / "generated/python/runstore")
    package.RunStore.migrate(url)
    assert stored(package, url) == runs


def test_a_project_generates_and_checks(upgraded, released, tmp_path, cli):
    done = cli("check")
    assert done.status == 0, done.out + done.err
    assert cli("migration", "nothing").out == "The schema needs no migration.\n"
    before, after = (snapshot(f / "schema") for f in (released / "project", tmp_path))
    assert sorted(before.values()) == sorted(after.values())


@makers
def test_a_projects_checksums_still_match(maker, upgraded, released, url):
    runs = restore(released, f"own-{maker}", url)
    assert stored(upgraded, url) == runs
    assert upgraded.RunStore.migrate(url) == []
    assert stored(upgraded, url) == runs
    assert len(recorded(url)) == 2
    # The released package judges the checksums that are there now.
    old = import_package(released / "project/generated/python/runstore")
    assert old.RunStore.migrate(url) == []


@makers
def test_a_projects_own_migration_still_applies(maker, upgraded, released, url):
    runs = restore(released, f"shipped-{maker}", url)
    with pytest.raises(upgraded.TableError, match="tenant_id"):
        upgraded.RunStore.open(url)
    assert upgraded.RunStore.migrate(url)
    assert stored(upgraded, url) == [run | {"tenantId": "acme"} for run in runs]
