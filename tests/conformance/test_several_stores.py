"""Projects of several records, and the adapters of 0.1.0."""

import json
import sys
from pathlib import Path

import pytest
from support import SCHEMA
from support.conformance import conform, failed_ids, generated_adapter
from support.node import link_modules
from support.projects import extract_released, write_files

import runstore_gen

STOCK = {
    "title": "Stock",
    "type": "object",
    "required": ["shop", "item", "count"],
    "properties": {
        "shop": {"type": "string"},
        "item": {"type": "integer"},
        "count": {"type": "integer", "minimum": 0},
        "price": {"type": "number"},
        "note": {"type": "string"},
        "sold": {"type": "boolean"},
    },
    "x-store": {
        "name": "StockStore",
        "table": "stock",
        "key": ["shop", "item"],
        "update": {"fields": ["count", "price", "note", "sold"]},
        "inserts": {
            "put": {
                "fields": ["shop", "item", "count", "price", "note"],
                "onConflict": "replace",
                "replaceWhere": "count < 100",
                "returns": "boolean",
            }
        },
        "queries": {
            "byPrice": {
                "params": {
                    "shop": "string",
                    "least": {"type": "number", "optional": True},
                },
                "positional": ["shop", "least"],
                "where": "shop = :shop AND (:least IS NULL OR price >= :least)",
                "orderBy": "price DESC NULLS LAST, note",
                "returns": "many",
            },
            "transaction": {"byKey": True, "returns": "one"},
            "items": {"where": "NOT sold", "returns": "many", "field": "item"},
            "countLow": {
                "params": {"n": "integer"},
                "where": "count BETWEEN 1 AND :n AND note LIKE 'b%'",
                "returns": "count",
            },
            "countOf": {
                "byKey": True,
                "returns": "one",
                "field": "count",
                "default": 0,
            },
            "fullest": {
                "where": "count = (SELECT max(s.count) FROM stock AS s)",
                "returns": "one",
            },
        },
        "commands": {
            "take": {
                "params": {"n": {"type": "integer", "minimum": 1}},
                "set": "count = count - :n / 2, sold = CASE WHEN count > 9 THEN FALSE ELSE TRUE END",
                "where": "count >= :n / 2",
            }
        },
        "deletes": {"remove": {"byKey": True}, "clear": {"where": "sold"}},
    },
}
NOTE = {"title": "Note", "type": "object", "properties": {"text": {"type": "string"}}}


def generated(folder, schema):
    write_files(folder, runstore_gen.generate(schema))
    link_modules(folder)
    return folder / "fixtures/adapters"


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """The schemas, and the adapters."""
    folder = tmp_path_factory.mktemp("shop")
    metadata = (SCHEMA.parent / "metadata_record.schema.json").read_text()
    schemas = {"stock.json": json.dumps(STOCK), "note.json": json.dumps(NOTE)}
    write_files(folder / "schema", schemas | {"metadata.json": metadata})
    return folder / "schema", generated(folder, folder / "schema")


@pytest.mark.parametrize("kind", ["sync", "typescript"])
def test_every_form_of_method_gets_a_scenario_that_the_stores_pass(
    cli, shop, url, kind
):
    schema, adapters = shop
    command = generated_adapter(kind, url, folder=adapters)
    report = conform(cli, command, "--strict", "--record=stock", schema=schema)
    assert report["findings"] == []
    declared = STOCK["x-store"]
    methods = ["get", "getMany", "update"] + [
        name
        for section in ("inserts", "queries", "commands", "deletes")
        for name in declared[section]
    ]
    assert set(report["operations"]) == {"Stock.$parse"} | {
        f"stock.{name}" for name in methods
    }


@pytest.mark.parametrize(
    ("old", "new", "case"),
    [
        ("price DESC NULLS LAST", "price NULLS LAST", "byPrice/paging"),
        ("shop = :shop AND", "shop <> :shop AND", "byPrice/declared"),
        ('"NOT sold"', '"sold"', "items/declared"),
        ("AND note LIKE 'b%'", "", "countLow/declared"),
        ("max(s.count)", "min(s.count)", "fullest/declared"),
        ("count - :n / 2", "count + :n / 2", "take/declared"),
        ('"default": 0', '"default": 1', "countOf/declared"),
        ('"where": "sold"', '"where": "sold IS NOT NULL"', "clear/declared"),
        ("count < 100", "count < 0", "put/resume"),
    ],
)
def test_a_store_that_departs_from_the_declaration_fails(
    cli, tmp_path, shop, old, new, case
):
    schema, adapters = shop
    assert old in json.dumps(STOCK)
    schemas = {path.name: path.read_text() for path in schema.iterdir()}
    schemas["stock.json"] = schemas["stock.json"].replace(old, new)
    write_files(tmp_path / "schema", schemas)
    command = generated_adapter("sync", folder=adapters)
    report = conform(cli, command, f"--filter={case}", schema=tmp_path / "schema")
    assert failed_ids(report) == [f"stock/{case}"]


def test_a_lone_store_is_matched_to_its_record(cli, shop, monkeypatch):
    schema, adapters = shop
    program = (
        "import protocol, runstore\n"
        "protocol.serve(lambda: runstore.StockStore.open(':memory:'))"
    )
    monkeypatch.setenv("PYTHONPATH", f"{adapters}:{schema.parent / 'python'}")
    report = conform(cli, [sys.executable, "-c", program], schema=schema)
    passed = {name for name, counts in report["operations"].items() if counts["passed"]}
    assert report["ok"] and {name.partition(".")[0] for name in passed} == {"stock"}
    assert {"metadata.set", "Note.$parse"} < set(report["notOffered"])


def test_the_adapters_and_scenarios_of_the_first_release_pass(cli, tmp_path):
    extract_released(tmp_path)
    schema = Path("project/schema/run_record.schema.json")
    old = generated_adapter("sync", folder=Path("project/generated/fixtures/adapters"))
    new = generated_adapter("sync", folder=generated(tmp_path / "new", schema))
    for command, notices in ((old, ["no-get-many"]), (new, [])):
        report = conform(cli, command, "--strict", schema=schema)
        assert [finding["code"] for finding in report["findings"]] == notices
        assert report["ok"] and report["operations"]["claim"]["passed"] > 4
