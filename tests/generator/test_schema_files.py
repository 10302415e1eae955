"""Schemas as people bring them, sound or not."""

import json
from pathlib import Path

import pytest
from pydantic import ValidationError
from support import ROOT, SCHEMA
from support.projects import python_package, run_record_schema, snapshot, write_schema
from support.schemas import record_schema

import runstore_gen

REFUSED = sorted((ROOT / "tests/cases/refused").iterdir())
DRAFT_07 = "http://json-schema.org/draft-07/schema#"


@pytest.mark.parametrize("case", REFUSED, ids=lambda path: path.name)
def test_a_bad_schema_gets_every_error_located_and_changes_nothing(
    case, cli, tmp_path, monkeypatch
):
    monkeypatch.chdir(case)
    result = cli("generate", "--schema", "schema.json", "--out", tmp_path)
    assert (result.status, result.err) == (2, (case / "errors.txt").read_text())
    assert snapshot(tmp_path) == {}


def test_annotations_land_on_the_line_and_keep_text_as_text(cli, tmp_path, monkeypatch):
    write_schema(
        tmp_path / "a,b", record_schema({"a": {"type": "\n::warning::100%"}}), "s.json"
    )
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.chdir("a,b")
    (line,) = cli("check", "--schema", "s.json", "--format", "github").out.splitlines()
    assert line.startswith(
        '::error file=a%2Cb/s.json,line=7,col=7::"\\n::warning::100%25"'
    )


def test_bom_crlf_tabs_and_blank_lines_change_nothing(tmp_path):
    plain = write_schema(tmp_path / "plain", run_record_schema())
    saved = tmp_path / SCHEMA.name
    text = json.dumps(run_record_schema(), indent="\t").replace("\n", "\r\n\r\n")
    saved.write_bytes(text.encode("utf-8-sig"))
    assert runstore_gen.generate(saved) == runstore_gen.generate(plain)


def test_draft_07_with_a_root_that_is_a_ref_and_a_file_beside_it(tmp_path):
    money = {
        "type": "object",
        "required": ["cents"],
        "properties": {"cents": {"$ref": "#/definitions/Cents"}},
    }
    write_schema(
        tmp_path,
        {**money, "definitions": {"Cents": {"type": "integer"}}},
        "schema/parts/money.json",
    )
    order = {
        "type": "object",
        "dependencies": {"price": ["pair"]},
        "properties": {
            "price": {"$ref": "parts/money.json"},
            "pair": {
                "type": "array",
                "items": [{"type": "string"}],
                "additionalItems": False,
            },
            "next": {"$ref": "#/definitions/Order", "deprecated": "Use price."},
        },
    }
    schema = {
        "$schema": DRAFT_07,
        "$ref": "#/definitions/Order",
        "definitions": {"Order": order},
    }
    package = python_package(tmp_path, schema)
    loaded = package.Order.model_validate(
        {"price": {"cents": 1}, "pair": ["a"], "next": {}}
    )
    assert (type(loaded.price), type(loaded.next)) == (package.Money, package.Order)
    for wrong in (
        {"price": {"cents": 1}},
        {"pair": ["a", "b"]},
        {"pair": [], "price": {"cents": ""}},
    ):
        with pytest.raises(ValidationError):
            package.Order.model_validate({"next": wrong})


def test_only_a_schema_that_needs_a_validator_depends_on_one(tmp_path):
    def dependencies(schema):
        files = runstore_gen.generate(
            write_schema(tmp_path, schema), targets=["python"]
        )
        return "jsonschema" in "".join(files.values())

    assert not dependencies(run_record_schema())
    assert dependencies(record_schema({"a": {"pattern": "^a"}}))


def test_without_x_store_there_is_no_sql_and_no_store(tmp_path):
    files = runstore_gen.generate(write_schema(tmp_path, record_schema({"a": {}})))
    assert {Path(name).parts[0] for name in files} == {
        "python",
        "typescript",
        "contract",
        "fixtures",
        "README.md",
    }
    assert not any(Path(name).stem == "store" for name in files)


def test_schema_text_stays_text(tmp_path):
    text = (
        'a | b <img src=x> [l](u) `c|d` \0 \u202e \\N{x} \\u12 """ \r# h\n\n```\nend\\'
    )
    schema = record_schema(
        {text: {"description": text, "enum": [text]}}, description=text
    )
    package = python_package(
        tmp_path, schema | {"$defs": {"Alias": {"type": "string", "description": text}}}
    )
    assert "\\N{x} \\u12" in package.Thing.__doc__
    assert package.Thing.model_validate({text: text}).model_dump() == {text: text}
    page = runstore_gen.generate(write_schema(tmp_path, schema), targets=["docs"])[
        "README.md"
    ]
    (row,) = [line for line in page.split("\n") if line.startswith("| `")]
    assert row.replace("\\|", "").count("|") == 6
    assert "\na \\| b \\<img src=x\\> \\[l\\](u) `c\\|d` U+0000" in page


def test_a_field_with_no_known_sample_is_listed_until_it_has_an_example(tmp_path, cli):
    def fixtures(**more):
        rules = {"pattern": "^(?=.*9)(z)\\1.{2}$", "not": {"pattern": "^zz[^-]"}}
        schema = record_schema({"a": {"type": "string", **rules, **more}})
        files = runstore_gen.generate(
            write_schema(tmp_path, schema), targets=["fixtures"]
        )
        return json.loads(files["fixtures/valid.json"])

    assert fixtures()["uncovered"]["fields"] == ["Thing.a"]
    assert 'No valid value was found for "Thing.a"' in cli("generate").out
    assert {"a": "zz-9"} in [
        case["record"] for case in fixtures(examples=["zz-9"])["cases"]
    ]


def chain(length, *names):
    links = {
        f"D{n}": {
            "type": "object",
            "required": [*names],
            "properties": {k: {"$ref": f"#/$defs/D{n + 1}"} for k in names},
        }
        for n in range(length)
    }
    return record_schema(
        {"a": {"$ref": "#/$defs/D0"}}, **{"$defs": links | {f"D{length}": {}}}
    )


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (" " * 5_000_000, "4 MiB"),
        ('{"not":' * 150 + "{}" + "}" * 150, "100 levels"),
        ("[" * 100_000, "100 levels"),
        (
            json.dumps(record_schema({f"p{n}": {} for n in range(20_001)})),
            "20,000 subschemas",
        ),
        (json.dumps(chain(500, "a")), "300 links at most"),
    ],
    ids=["bytes", "depth", "brackets", "subschemas", "chain"],
)
def test_a_schema_past_a_limit_is_refused(tmp_path, text, limit):
    (tmp_path / "schema.json").write_text(text)
    with pytest.raises(runstore_gen.SchemaError, match=limit):
        runstore_gen.generate(tmp_path / "schema.json")


def test_a_schema_just_within_the_limits_works(tmp_path):
    schema = chain(298, "a", "b")
    assert runstore_gen.generate(write_schema(tmp_path, schema))
    assert python_package(tmp_path, schema).Thing.model_validate({}).a is None
