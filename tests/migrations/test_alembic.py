"""Apps whose SQLAlchemy and Alembic own the database."""

import importlib

import pytest
import runstore
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from runstore import sqlalchemy_table
from support import GENERATED
from support.databases import dialect_of, engine_for, query, run_script
from support.migrating import TASKS, Project, put, read

CONVENTION = {
    "ck": "ck_%(table_name)s_%(constraint_name)s",
    "ix": "ix_%(constraint_name)s",
}


def differences(url, metadata):
    with engine_for(url).connect() as connection:
        return compare_metadata(MigrationContext.configure(connection), metadata)


def tables_of(package):
    return importlib.import_module(f"{package.__name__}.sqlalchemy_table")


@pytest.mark.parametrize("maker", ["open", "migrate", "ddl", "sqlalchemy"])
def test_autogenerate_finds_nothing_to_do(maker, url):
    if maker == "ddl":
        run_script(url, (GENERATED / f"sql/{dialect_of(url)}.sql").read_text("utf-8"))
    elif maker == "sqlalchemy":
        sqlalchemy_table.metadata.create_all(engine_for(url))
    elif maker == "migrate":
        runstore.Stores.migrate(url)
    runstore.Stores.open(url, create=maker == "open").close()
    assert differences(url, sqlalchemy_table.metadata) == []


def test_tables_take_the_apps_names(url):
    metadata, names = sa.MetaData(), {"messages": "transcripts"}
    assert (
        sqlalchemy_table.define_tables(metadata, names)["messages"].name
        == "transcripts"
    )
    assert sqlalchemy_table.define_table(metadata, "old_runs").name == "old_runs"
    metadata.create_all(engine_for(url))
    runstore.Stores.open(url, table=names, create=False).close()
    runstore.RunStore.open(url, table="old_runs", create=False).close()
    assert differences(url, metadata) == []


@pytest.mark.parametrize("name", ["state_check", "ck_tasks_state_check"])
def test_a_naming_convention_does_not_keep_an_old_check(name, url, tmp_path, cli):
    project, metadata = (
        Project(tmp_path, cli),
        sa.MetaData(naming_convention=CONVENTION),
    )
    old = project.generate()
    table = tables_of(old).define_table(metadata)
    (check,) = (c for c in table.constraints if c.name == "state_check")
    # The second is what the convention made of it under 0.1.0.
    check.name = sa.schema.conv(name)
    metadata.create_all(engine_for(url))
    put(old, url)
    project.properties["state"]["enum"].append("new")
    project.migration("new_state")
    new = project.generate()
    new.Store.migrate(url)
    assert read(new, url) == TASKS
    query(url, "UPDATE tasks SET state = 'new'")
    with pytest.raises(Exception, match="state_check"):
        query(url, "UPDATE tasks SET state = 'zzz'")


def test_defaults_and_every_kind_of_index_match(url, tmp_path, cli):
    project = Project(tmp_path, cli)
    project.properties["tenant"] = {"type": "string"}
    project.schema["required"].append("tenant")
    project.defaults = {"tenant": "a:b"}
    project.store["indexes"] |= {
        "latest": {"fields": ["state", "tries"], "descending": ["tries"]},
        "sorted": {"fields": ["state", "note"], "bytewise": ["note"]},
        "one_open": {
            "fields": ["note"],
            "unique": True,
            "where": "state = 'open' AND note <> ':x'",
        },
    }
    project.migration("more", "--fill", "tenant=a:b")
    package = project.generate()
    metadata = tables_of(package).metadata
    for make in (
        package.Store.migrate,
        lambda url: metadata.create_all(engine_for(url)),
    ):
        make(url)
        assert differences(url, metadata) == []
        insert = "INSERT INTO tasks (id, state, note) VALUES ('{}', '{}', 'n')"
        run_script(url, f"{insert.format('a', 'open')}; {insert.format('b', 'done')}")
        with pytest.raises(Exception, match="(?i)unique"):
            query(url, insert.format("c", "open"))
        assert query(url, "SELECT DISTINCT tenant FROM tasks") == [("a:b",)]
        query(url, "DROP TABLE tasks")
