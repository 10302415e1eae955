"""What a project gets that has only some of the stores, or has changed them."""

import importlib
import json
import tarfile

import pytest
from support import ROOT
from support.node import type_errors
from support.projects import (
    import_package,
    run_python,
    write_files,
    write_schema,
)

import runstore_gen


def released_run_schema():
    with tarfile.open(ROOT / "tests/compatibility/released.tar.gz") as archive:
        (name,) = [
            n
            for n in archive.getnames()
            if n.endswith("/schema/run_record.schema.json")
        ]
        return json.load(archive.extractfile(name))


def shipped(*names):
    return {
        n: json.loads((ROOT / f"schema/{n}.schema.json").read_bytes()) for n in names
    }


def changed():
    """A released run schema, and a team's own fields, names and methods."""
    schemas = shipped(
        "thread_record", "interrupt_record", "metadata_record", "stream_batch"
    )
    schemas["run_record"] = released_run_schema()
    del schemas["run_record"]["x-store"]["deletes"]
    for schema in schemas.values():
        schema["properties"]["tenant"] = {"type": "string", "x-own": True}
    names = {"attribute": "talks", "table": "talks", "columns": {"threadId": "order"}}
    schemas["thread_record"]["x-store"] |= names
    schemas["metadata_record"]["required"].append("tenant")
    for insert in schemas["metadata_record"]["x-store"]["inserts"].values():
        insert["fields"].append("tenant")
    return schemas


def unrelated():
    store = {"name": "MessageStore", "table": "mail", "key": "threadId"}
    fields = {"required": ["threadId"], "properties": {"threadId": {"type": "string"}}}
    return {"mail": {"title": "Mail", "type": "object", **fields, "x-store": store}}


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    root = tmp_path_factory.mktemp("projects")
    for name, schemas in {
        "changed": changed(),
        "messages": shipped("thread_record"),
        "locks": shipped("lock_record"),
        "unrelated": unrelated(),
    }.items():
        for file, schema in schemas.items():
            write_schema(root / name, schema, f"schema/{file}.schema.json")
        targets = ["python", "typescript"]
        files = runstore_gen.generate(root / name / "schema", targets=targets)
        write_files(root / name, files)
    return root


def load(projects, name):
    package = import_package(projects / name / "python/runstore")
    return package, importlib.import_module(f"{package.__name__}.tanstack")


def test_each_gets_only_what_it_can_use(projects):
    def exports(name):
        return (projects / name / "typescript/src/tanstack/index.ts").read_text()

    assert not list((projects / "unrelated").rglob("tanstack"))
    assert "locks" in exports("locks") and "locks" not in exports("messages")
    assert "durability" in exports("changed") and "durability" not in exports("locks")
    package, _ = load(projects, "changed")
    assert hasattr(package.InterruptStore, "commit_batch")
    assert not hasattr(package.MetadataStore, "set_if")


def test_each_type_checks(projects):
    assert type_errors(projects, lib=["es2022", "dom"]) == ""
    cache = f"--cache-dir={projects / 'mypy'}"
    run_python(
        "-m", "mypy", "--strict", cache, "runstore", cwd=projects / "changed/python"
    )


def test_delete_thread_follows_a_teams_schemas(projects, url):
    package, tanstack = load(projects, "changed")
    with package.Stores.open(url) as stores:
        stores.chat_runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        stores.streams.append("r", [{"type": "CUSTOM"}])
        stores.talks.save_thread("t", [])
        tanstack.delete_thread(stores, "t")
        left = [
            stores.chat_runs.get("r"),
            stores.streams.last_batch("r"),
            stores.talks.get("t"),
        ]
        assert left == [None] * 3


def test_delete_thread_needs_no_runs(projects):
    package, tanstack = load(projects, "messages")
    with package.Stores.open(":memory:") as stores:
        stores.messages.save_thread("t", [])
        tanstack.delete_thread(stores, "t")
        assert stores.messages.get("t") is None
