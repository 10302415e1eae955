"""Scenarios and adapters for a schema that changes, and for other records."""

import json
from collections import Counter
from pathlib import Path

import pytest
from support import SCHEMA
from support.conformance import conform, generated_adapter
from support.node import link_modules
from support.projects import run_record_schema, write_files, write_schema
from support.upstream import aligned_schema_text

import runstore_gen

RUN_FILES = [
    path
    for path in (SCHEMA.parent / "scenarios").iterdir()
    if "store" not in json.loads(path.read_bytes())
]
KINDS = ["sync", "async", "typescript"]
GET = {"op": "get", "args": ["a"], "returns": None}
CASE = {"id": "one", "description": "One.", "steps": [GET]}
TICKET = {
    "title": "Ticket",
    "type": "object",
    "required": ["number", "class", "assignee", "version"],
    "properties": {
        "number": {"type": "integer", "minimum": 1},
        "class": {"enum": [1, 2, 3]},
        "assignee": {"type": ["string", "null"]},
        "version": {"type": "integer", "minimum": 0},
        "due-date": {"type": ["integer", "null"]},
        "unlisted": {"type": "boolean"},
        "slug": {"type": "string", "pattern": "^[a-z]+$", "maxLength": 8},
        "weight": {"type": "number", "exclusiveMinimum": 0},
        "labels": {"type": "object", "additionalProperties": {"type": "string"}},
        "place": {
            "type": "object",
            "required": ["floor"],
            "properties": {"floor": {"type": "integer"}, "tags": {"type": "array"}},
        },
    },
    "x-store": {
        "name": "Tickets",
        "table": "tickets",
        "key": "number",
        "columns": {"place": {}},
        "create": {
            "fields": ["number", "class", "assignee", "version", "due-date", "place"],
            "defaults": {"version": 0, "due-date": 7},
        },
        "update": {
            "fields": [
                *("class", "assignee", "version", "due-date", "unlisted"),
                *("slug", "weight", "labels", "place"),
            ],
            "fence": "version",
        },
        "indexes": {"by_slug": ["slug"]},
        "queries": {"all": {"returns": "many"}},
        "deletes": {"dropLight": {"where": "weight < 1"}},
    },
}


def project(folder, schema):
    """The schema, with RunRecord's scenarios beside it."""
    write_files(folder / "schema/scenarios", {p.name: p.read_text() for p in RUN_FILES})
    return write_schema(folder, schema)


def fixtures(schema):
    files = runstore_gen.generate(schema, targets=["fixtures"])
    return json.loads(files["fixtures/scenarios.json"])


def passing(cli, kinds, *options, folder="generated/fixtures/adapters", strict=True):
    """Generate the working folder's project, and see its stores pass."""
    assert cli("generate", *options).status == 0
    link_modules(Path.cwd())
    schema = "schema/run_record.schema.json"
    for kind in kinds:
        command = generated_adapter(kind, folder=Path(folder))
        report = conform(cli, command, *["--strict"] * strict, schema=schema)
        assert report["ok"], report["findings"]
    return report


def test_no_written_scenario_is_left_out_for_our_own_schema():
    written = [
        f"{path.stem}/{case['id']}"
        for path in RUN_FILES
        for case in json.loads(path.read_bytes())["cases"]
    ]
    document = fixtures(SCHEMA)
    assert document["leftOut"] == []
    assert set(written) < {case["id"] for case in document["cases"]}


def test_every_patch_field_is_set_and_cleared():
    schema = run_record_schema()
    cases = {case["id"]: case["steps"] for case in fixtures(SCHEMA)["cases"]}
    for name in schema["x-store"]["update"]["fields"]:
        steps = cases[f"update/field/{name}"]
        assert sum(name in step.get("named", ()) for step in steps) > 1
        assert (steps[-2].get("clear") == [name]) is (name not in schema["required"])
    given = [
        step["named"].get("result", 1)
        for step in cases["update/field/result"]
        if "named" in step
    ]
    assert {"null", "false", "0", '""', "[]", "{}"} <= set(map(json.dumps, given))


@pytest.mark.parametrize("default", ["main", None])
def test_a_required_field_and_new_names_keep_the_written_scenarios(
    cli, tmp_path, default
):
    schema = run_record_schema()
    schema["title"] = "Job"
    schema["properties"]["tenantId"] = {"type": "string"}
    schema["required"].append("tenantId")
    store = schema["x-store"]
    store["name"] = "Jobs"
    store["create"]["fields"].append("tenantId")
    if default:
        store["create"]["defaults"]["tenantId"] = default
    project(tmp_path, schema)
    report = passing(cli, ["sync", "typescript"], "--package", "my_jobs")
    assert report["findings"] == []
    assert report["operations"]["prune"]["passed"] == 4


def test_an_older_upstream_leaves_out_what_it_lacks(cli, tmp_path):
    schema = project(tmp_path, json.loads(aligned_schema_text("0.58.0")))
    report = passing(cli, ["sync"], strict=False)
    assert report["operations"]["listReclaimable"]["passed"] == 6
    assert {(f["code"], f["level"]) for f in report["findings"]} == {
        ("left-out", "notice")
    }
    assert (
        'housekeeping.json: "prune/cutoff" is left out: the store has no operation "prune".'
        in fixtures(schema)["leftOut"]
    )


def test_another_record_needs_no_code(cli, tmp_path):
    schema = write_schema(tmp_path, TICKET)
    steps = [
        {"op": "dropLight", "returns": 1},
        {"op": "all", "has": [{"number": 2, "assignee": None}]},
    ]
    given = [
        {"number": number, "class": 1, "assignee": None, "weight": number - 0.5}
        for number in (1, 2)
    ]
    document = {"key": "number", "cases": [CASE | {"given": given, "steps": steps}]}
    write_files(schema.parent, {"scenarios/tickets.json": json.dumps(document)})
    report = passing(cli, KINDS)
    assert {"dropLight", "all", "updateFenced"} < report["operations"].keys()
    assert "runId" not in json.dumps(fixtures(schema))


def test_a_record_without_a_store(cli, tmp_path):
    write_schema(tmp_path, {k: v for k, v in TICKET.items() if k != "x-store"})
    assert list(passing(cli, ["sync", "typescript"])["operations"]) == ["$parse"]


def test_the_adapters_find_packages_that_the_settings_moved(cli, tmp_path):
    write_schema(tmp_path, TICKET)
    Path("pyproject.toml").write_text(
        "[tool.runstore-gen.paths]\n"
        'python = "app/tickets"\ntypescript = "web/tickets"\nfixtures = "qa/a/b"\n'
    )
    assert passing(cli, ["sync", "typescript"], folder="qa/a/b/adapters")["passed"]


def with_file(tmp_path, content):
    schema = write_schema(tmp_path, run_record_schema())
    if not isinstance(content, str):
        content = json.dumps({"key": "runId", "cases": content}, indent=1)
    write_files(schema.parent, {"scenarios/mine.json": content})
    return schema


def steps(*given):
    return [CASE | {"steps": list(given)}]


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ('{\n"key": }', 2, "This is not valid JSON"),
        ("[]", 1, "This is malformed"),
        ('{"cases": []}', 1, 'This needs "store"'),
        (steps(), 7, "This is malformed"),
        (steps(GET | {"return": 1}), 14, 'Did you mean "returns"?'),
        (steps(GET | {"has": {}}), 8, "only one of"),
        (steps({"op": "get", "args": ["a"]}), 8, "This step checks nothing"),
        ([CASE | {"needs": ["order"]}], 17, '"order" is not one of'),
        ([CASE, CASE], 18, 'Another scenario has the id "one".'),
    ],
)
def test_a_mistake_gets_a_located_error(cli, tmp_path, content, line, message):
    with_file(tmp_path, content)
    done = cli("generate", "--target", "fixtures")
    assert done.status == 2
    assert done.err.startswith(f"schema/scenarios/mine.json:{line}:")
    assert message in done.err
    assert not Path("generated").exists()


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ({"op": "listByThred"}, 'Did you mean "listByThread"?'),
        ({"op": "update", "args": ["a"], "named": {"finishAt": 1}}, '"finishedAt"?'),
        ({"op": "update", "args": ["a"], "named": {"status": "x"}}, "cannot hold"),
        ({"op": "update", "args": ["a"], "clear": ["status"]}, 'no field "status"'),
        ({"op": "createOrResume", "named": {"threadId": "a"}}, 'needs "runId"'),
        (GET | {"args": []}, 'get takes ["runId"] in "args"'),
        (GET | {"clear": []}, 'take "clear"'),
        ({"op": "run.get", "args": ["a"]}, 'no store "run". Did you mean "runs"?'),
        ({"op": "prune", "named": {"before": 1}}, '["finishedBefore"] in "named"'),
        ({"op": "get", "args": ["a"], "has": {"owner": ""}}, 'no field "owner"'),
        ({"op": "get", "args": ["a"], "has": {}, "lacks": ["x"]}, 'no field "x"'),
    ],
)
def test_a_scenario_that_does_not_fit_is_left_out_with_a_note(tmp_path, step, reason):
    document = fixtures(with_file(tmp_path, steps(step)))
    [note] = document["leftOut"]
    assert note.startswith('mine.json: "one" is left out: ') and reason in note
    assert "mine/one" not in [case["id"] for case in document["cases"]]


def test_strict_fails_on_what_is_left_out_or_has_no_scenario(cli, tmp_path):
    schema = run_record_schema()
    where = "lease_expires_at > now()"
    schema["x-store"]["queries"]["listHeld"] = {"where": where, "returns": "many"}
    path = write_schema(tmp_path, schema)
    assert cli("generate", "--target=python", "--target=fixtures").status == 0
    command = generated_adapter("sync", folder=Path("generated/fixtures/adapters"))

    def verdicts(*cases):
        document = {"store": "runs", "cases": cases}
        write_files(path.parent, {"scenarios/mine.json": json.dumps(document)})
        filters = ("--filter=Held", "--filter=getMany")
        lenient = conform(cli, command, *filters, schema=path)
        strict = conform(cli, command, *filters, "--strict", schema=path)
        return lenient["ok"], strict["ok"], [f["code"] for f in strict["findings"]]

    held = CASE | {
        "id": "listHeld",
        "given": [{"runId": "a", "leaseExpiresAt": 2**50}],
        "steps": [{"op": "listHeld", "has": [{"runId": "a"}]}],
    }
    stale = CASE | {"id": "listHeld/old", "steps": [{"op": "listHold"}]}
    assert verdicts() == (True, False, ["no-scenario"])
    assert verdicts(held, stale) == (True, False, ["left-out"])
    assert verdicts(held) == (True, True, [])


def test_an_exact_record_is_expected_with_the_fields_that_were_filled_in(cli, tmp_path):
    schema = run_record_schema()
    schema["properties"]["ticket"] = {"type": "string", "pattern": "^[A-Z]{3}$"}
    schema["required"].append("ticket")
    schema["x-store"]["create"]["fields"].append("ticket")
    schema["x-store"]["indexes"]["one_ticket"] = {"fields": ["ticket"], "unique": True}
    path = project(tmp_path, schema)
    given = [{"runId": key, "threadId": "t", "startedAt": 1} for key in "ab"]
    exact = [run | {"status": "running"} for run in given]
    step = {"op": "listByThread", "args": ["t"], "returns": exact}
    document = {"key": "runId", "cases": [CASE | {"given": given, "steps": [step]}]}
    write_files(path.parent, {"scenarios/mine.json": json.dumps(document)})
    assert passing(cli, ["sync"])["findings"] == []


def test_an_optional_field_changes_few_lines(tmp_path):
    def lines(schema):
        files = runstore_gen.generate(project(tmp_path, schema), targets=["fixtures"])
        names = [name for name in files if "scenarios" in name or "names" in name]
        return Counter(line for name in names for line in files[name].splitlines())

    schema = run_record_schema()
    before = lines(schema)
    schema["properties"]["costCentre"] = {"type": "string"}
    schema["x-store"]["update"]["fields"].append("costCentre")
    assert 10 < (lines(schema) - before).total() < 40
