"""`diff` on folders of records, on branches, and on every form of `x-store`."""

import copy
import json
import shutil
from pathlib import Path

import pytest
from support import ROOT
from support.projects import write_schema
from support.repositories import commit, git

TEXT = {"type": "string"}
JOB = {
    "title": "Job",
    "type": "object",
    "required": ["id", "state"],
    "properties": {"id": TEXT, "state": TEXT, "note": TEXT},
    "x-store": {
        "name": "JobStore",
        "attribute": "jobs",
        "table": "jobs",
        "key": "id",
        "create": {"fields": ["id", "state"]},
        "update": {"fields": ["note"]},
        "deletes": {"drop": {"byKey": True}},
    },
}
STEP = {
    "title": "Step",
    "type": "object",
    "required": ["job", "number", "state"],
    "properties": {
        "job": TEXT,
        "number": {"type": "integer"},
        "state": TEXT,
        "note": TEXT,
    },
    "x-store": {
        "name": "StepStore",
        "table": "steps",
        "key": ["job", "number"],
        "indexes": {"steps_state": {"fields": ["job", "state"], "unique": True}},
        "queries": {
            "stateOf": {"byKey": True, "returns": "one", "field": "state"},
            "after": {
                "params": {
                    "job": "string",
                    "number": {"type": "integer", "minimum": 1},
                },
                "where": "job = :job AND number > :number",
                "returns": "many",
            },
        },
        "inserts": {
            "put": {"fields": ["job", "number", "state"], "onConflict": "ignore"}
        },
        "deletes": {"purge": {"where": "state = 'done'"}},
    },
}


def save(**records):
    for name, schema in records.items():
        write_schema(Path(), schema, f"schema/{name}.json")


def settings(schema="schema", accept=()):
    text = f'[tool.runstore-gen]\nschema = "{schema}"\naccept = {json.dumps(accept)}\n'
    Path("pyproject.toml").write_text(text)


def changed(schema, path, value):
    """A copy with another value at a dotted path, or with none there for None."""
    schema = holder = copy.deepcopy(schema)
    *steps, last = path.split(".")
    for step in steps:
        holder = holder.setdefault(step, {})
    holder[last] = value
    if value is None:
        del holder[last]
    return schema


def changes(cli, *sides):
    done = cli("diff", *sides, "--format=json")
    report = json.loads(done.out)
    assert done.status == bool(report["accept"]), done.out
    return {(c["rule"], c["record"], not c["notice"]) for c in report["changes"]}


@pytest.fixture
def project(cli, tmp_path):
    save(job=JOB, step=STEP)
    settings()
    commit(tmp_path)
    git("branch", "-M", "main")
    return tmp_path


SIGNATURE, BEHAVIOUR = "operation-signature-changed", "operation-behaviour-changed"


@pytest.mark.parametrize(
    ("path", "value", "rule", "fails"),
    [
        ("key", ["number", "job"], "key-changed", True),
        ("deleteWith", {"jobs": ["job"]}, "delete-with-changed", True),
        ("attribute", "parts", "attribute-changed", True),
        ("create", {"fields": ["job", "number", "state"]}, "operation-added", False),
        ("inserts.put", None, "operation-removed", True),
        ("inserts.put.onConflict", "replace", BEHAVIOUR, True),
        ("inserts.put.returns", "boolean", "operation-extended", False),
        ("inserts.put.positional", ["job"], SIGNATURE, True),
        ("inserts.put.fields", ["job", "number", "state", "note"], "operation-extended", False),
        ("queries.stateOf.field", None, SIGNATURE, True),
        ("queries.stateOf.default", "new", BEHAVIOUR, True),
        ("queries.after.returns", "count", SIGNATURE, True),
        ("queries.after.params.number.minimum", 2, SIGNATURE, True),
        ("queries.after.params.number.minimum", 0, "operation-extended", False),
        ("queries.after.where", "job = :job AND number >= :number", BEHAVIOUR, True),
        ("queries.after.where", '("job" = :job) AND (number > :number)', None, False),
        ("queries.get", {"byKey": True, "returns": "one", "field": "state"}, SIGNATURE, True),
        ("deletes.purge.inBatches", False, BEHAVIOUR, True),
        ("indexes.more", {"fields": ["note"], "descending": ["note"]}, "index-added", False),
        ("indexes.more", {"fields": ["state"], "unique": True}, "unique-index-added", True),
        ("indexes.more", {"fields": ["job", "number"], "unique": True}, "index-added", False),
    ],
)  # fmt: skip
def test_each_form_of_a_store(cli, path, value, rule, fails):
    save(job=JOB, step=STEP)
    shutil.copytree("schema", "before")
    save(step=changed(STEP, f"x-store.{path}", value))
    found = changes(cli, "before", "schema")
    if rule == "key-changed":
        found.remove((SIGNATURE, "Step", True))
    assert found == ({(rule, "Step", fails)} if rule else set())


def test_records_that_come_and_go(cli, project):
    Path("schema/step.json").unlink()
    save(tag={"title": "Tag", "type": "object"})
    assert changes(cli, "HEAD") == {
        ("record-added", "Tag", False),
        ("record-removed", "Step", True),
        ("store-removed", "Step", True),
    }
    assert "Step: is gone." in cli("diff", "HEAD").out


def test_a_record_is_followed_to_another_file_and_title(cli, project):
    Path("schema/step.json").unlink()
    save(part=STEP | {"title": "Part"})
    assert changes(cli, "HEAD") == {("export-removed", "Part", True)}


def test_one_file_becomes_a_folder_and_its_accepted_ids_still_count(cli, tmp_path):
    save(job=JOB)
    settings("schema/job.json")
    commit(tmp_path)
    save(job=changed(JOB, "properties.note.maxLength", 9))
    accept = json.loads(cli("diff", "HEAD", "--format=json").out)["accept"]
    save(step=STEP)
    settings("schema", accept)
    done = cli("diff", "HEAD")
    assert done.status == 0, done.out
    assert "schema/job.json:" in done.out and "Job.note: maxLength" in done.out
    assert ("store-added", "Step", False) in changes(cli, "HEAD")


def test_an_id_accepts_a_change_in_one_record_only(cli, project):
    save(job=changed(JOB, "properties.note.maxLength", 9))
    settings("schema", json.loads(cli("diff", "HEAD", "--format=json").out)["accept"])
    assert cli("diff", "HEAD").status == 0
    save(step=changed(STEP, "properties.note.maxLength", 9))
    assert cli("diff", "HEAD").status == 1


def test_the_ids_that_0_1_0_printed_are_the_same(cli):
    fixtures = Path(__file__).with_name("rules")
    for id_ in fixtures.joinpath("released-ids.txt").read_text().split():
        folder = fixtures / id_.partition(":")[0]
        done = cli(
            "diff", folder / "before.json", folder / "after.json", "--format=json"
        )
        assert [change["id"] for change in json.loads(done.out)["changes"]] == [id_]


@pytest.mark.parametrize(
    ("holder", "fails"),
    [
        ({}, False),
        ({"additionalProperties": True}, False),
        ({"additionalProperties": False}, True),
        ({"additionalProperties": {"type": ["string", "null"]}}, True),
    ],
)
def test_a_new_optional_field_fails_only_where_unknown_keys_had_a_rule(
    cli, holder, fails
):
    old = changed(JOB, "properties.details", {"type": "object", **holder})
    write_schema(Path(), old, "old.json")
    write_schema(
        Path(), changed(old, "properties.details.properties.team", TEXT), "new.json"
    )
    assert changes(cli, "old.json", "new.json") == {("property-added", "Job", fails)}


def test_a_branch_that_is_behind_is_compared_with_the_merge_base(cli, project):
    git("branch", "behind")
    save(job=changed(JOB, "properties.theirs", TEXT))
    commit(project)
    git("checkout", "behind")
    save(step=changed(STEP, "properties.ours", TEXT))
    ours = {("property-added", "Step", False)}
    assert changes(cli, "main") == ours
    commit(project)
    assert changes(cli, "main") == changes(cli, "main", "HEAD") == ours
    assert "the merge base with main" in cli("diff", "main").out
    removal = ("property-removed", "Job", True)
    assert removal in changes(cli, "main", "--no-merge-base")
    assert changes(cli, "main", "main~1") == {removal}
    git("merge", "--no-commit", "main")
    assert changes(cli, "main") == ours


def test_it_fails_on_an_edit_of_a_migration_that_the_base_has(cli, project):
    assert cli("migration", "initial").status == 0
    commit(project)
    path = Path("schema/migrations/sqlite/0001_initial.sql")
    text = path.read_text()
    path.write_bytes(f"-- Ours.\n{text}".replace("\n", "\r\n").encode())
    save(job=changed(JOB, "properties.more", TEXT))
    assert cli("migration", "more").status == cli("diff", "HEAD").status == 0
    path.write_text(f"{text}\nCREATE INDEX mine ON jobs (note);\n")
    done = cli("diff", "HEAD")
    assert (done.status, f"{path}: This migration was edited." in done.out) == (1, True)
    path.unlink()
    assert ("migration-edited", "", True) in changes(cli, "HEAD")


def test_the_shipped_folder_equals_itself(cli):
    assert changes(cli, ROOT / "schema", ROOT / "schema") == set()
