import json
import re
from pathlib import Path

import pytest
from support import ROOT
from support.projects import run_record_schema, write_schema

from runstore_gen.diff.compare import compare
from runstore_gen.diff.rules import Party, Rule
from runstore_gen.parse import load_project

FIXTURES = Path(__file__).with_name("rules")
READERS, WRITERS, ROWS, CALLERS = Party
TEXT = {"type": "string"}
# These need more than a file on each side. See test_diff_projects.py.
OF_PROJECTS = {
    "record-added",
    "record-removed",
    "delete-with-changed",
    "migration-edited",
}


@pytest.mark.parametrize(
    "rule", [r for r in Rule if r.id not in OF_PROJECTS], ids=lambda rule: rule.id
)
def test_each_rule_on_its_fixture(cli, rule):
    folder = FIXTURES / rule.id
    done = cli("diff", folder / "before.json", folder / "after.json", "--format=json")
    (change,) = json.loads(done.out)["changes"]
    whom = ", ".join(change["breaks"]) or "nobody"
    assert change["rule"] == rule.id
    assert (
        f"{change['subject']} breaks {whom}\n" == (folder / "expected.txt").read_text()
    )
    assert set(change["breaks"]) <= rule.breaks
    is_notice = rule.id in ("property-added", "index-added") or not change["breaks"]
    assert (done.status, change["notice"]) == (int(not is_notice), is_notice)


def test_the_manual_lists_every_rule_and_whom_it_may_break():
    page = (ROOT / "docs/diff.md").read_text("utf-8")
    rows = re.findall(r"^\| `([a-z-]+)` \|.*\| ([^|]+) \|$", page, re.MULTILINE)
    listed = {id_: {p for p in Party if p.split()[1] in whom} for id_, whom in rows}
    assert listed == {rule.id: rule.breaks for rule in Rule}


@pytest.fixture
def changes(tmp_path):
    def between(old, new):
        old, new = (
            load_project(write_schema(tmp_path, schema, name))
            for schema, name in ((old, "old.json"), (new, "new.json"))
        )
        return [(c.rule.id, c.subject, c.parties) for c in compare(old, new)]

    return between


def holding(value, **definitions):
    properties = {"value": value}
    return {
        "title": "Job",
        "type": "object",
        "properties": properties,
        "$defs": definitions,
    }


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (TEXT, {**TEXT, "description": "Words.", "format": "email", "x-own": True}),
        (TEXT, {"allOf": [{"$ref": "#/$defs/Text"}, {"minLength": 0}]}),
        ({"enum": ["a", "b"]}, {"oneOf": [{"const": "b"}, {"const": "a"}]}),
        ({"type": ["string", "null"]}, {"anyOf": [{"type": "null"}, TEXT]}),
        ({"type": "boolean"}, {"enum": [True, False]}),
        ({"type": "integer", "minimum": 1}, {"type": "integer", "exclusiveMinimum": 0}),
        ({"anyOf": [{"const": "a"}, TEXT]}, {"anyOf": [{"enum": ["a", "b"]}, TEXT]}),
        ({"type": "array"}, {"type": "array", "uniqueItems": False, "items": {}}),
    ],
)
def test_another_spelling_is_no_change(changes, old, new):
    assert changes(holding(old, Text=TEXT), holding(new, Text=TEXT)) == []


@pytest.mark.parametrize(
    ("holder", "subject", "broken"),
    [
        (None, "team", [WRITERS]),
        ("RunError", "error.team", [WRITERS]),
        ("TokenUsage", "usage.team", [WRITERS, ROWS]),
    ],
)
def test_only_json_columns_can_already_hold_a_new_key(changes, holder, subject, broken):
    new = run_record_schema()
    (new["$defs"][holder] if holder else new)["properties"]["team"] = TEXT
    assert changes(run_record_schema(), new) == [("property-added", subject, broken)]


def test_a_new_key_of_a_closed_object_breaks_only_its_readers(changes):
    old = {**holding(TEXT), "additionalProperties": False}
    new = {**old, "properties": {"value": TEXT, "more": TEXT}}
    assert changes(old, new) == [("property-added", "more", [READERS])]


def test_a_shared_definition_is_reported_at_every_field(changes):
    new = run_record_schema()
    new["$defs"]["EpochMillis"]["minimum"] = 0
    found = changes(run_record_schema(), new)
    assert {rule for rule, _, _ in found} == {"bound-tightened"}
    assert [subject for _, subject, _ in found] == [
        "startedAt",
        "finishedAt",
        "detachedSince",
        "leaseExpiresAt",
        "checkpoint.at",
    ]


def test_a_wider_branch_of_one_of_may_narrow_the_whole(changes):
    old, new = (
        holding({**TEXT, "oneOf": [{"maxLength": most}, {"minLength": 3}]})
        for most in (2, 4)
    )
    assert ("unknown-change", "value", [READERS, WRITERS, ROWS]) in changes(old, new)


def test_a_recursive_type_is_followed_into_itself(changes):
    def tree(label):
        node = {"$ref": "#/$defs/Node"}
        properties = {"label": label, "children": {"type": "array", "items": node}}
        return holding(node, Node={"type": "object", "properties": properties})

    found = changes(tree(TEXT), tree({"type": ["string", "null"]}))
    assert found == [
        ("type-widened", "value.label", [READERS]),
        ("type-widened", "value.children[].label", [READERS]),
    ]


def test_a_rename_does_not_hide_a_new_type(changes):
    new = holding(TEXT)
    new["properties"] = {"size": {"type": "integer", "x-renamed-from": "value"}}
    rules = [rule for rule, _, _ in changes(holding(TEXT), new)]
    assert rules == ["property-renamed", "type-changed"]


def test_too_many_variants_count_as_breaking(changes):
    def product(least):
        choices = [{"anyOf": [{"minLength": n}, {"maxLength": n}]} for n in range(30)]
        return holding({**TEXT, "minLength": least, "allOf": choices})

    found = changes(product(1), product(2))
    assert found == [("unknown-change", "value", [READERS, WRITERS, ROWS])]


def test_the_layout_of_sql_is_no_change(changes):
    new = run_record_schema()
    new["x-store"]["queries"]["listByThread"]["where"] = "THREAD_ID=:threadId -- mine"
    assert changes(run_record_schema(), new) == []
