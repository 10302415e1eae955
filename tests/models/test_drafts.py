"""Each draft, and each way to refer to a schema, keeps its own meaning."""

import json
import random
from pathlib import Path

import jsonschema
import jsonschema_rs
import pytest
from support.randomness import as_in_javascript, random_schema, random_value
from support.schemas import SUITE, record_schema

from runstore_gen import SchemaError
from runstore_gen.parse import keywords, load_project

DRAFTS = {
    "4": "http://json-schema.org/draft-04/schema#",
    "6": "http://json-schema.org/draft-06/schema#",
    "7": "https://json-schema.org/draft-07/schema",
    "2019": "https://json-schema.org/draft/2019-09/schema",
    "2020": "https://json-schema.org/draft/2020-12/schema",
}
TEXT, INTEGER = {"type": "string"}, {"type": "integer"}


def load(schema, name="thing.json", **beside):
    """Each file is JSON, or is given as text."""
    files = {name.partition("#")[0]: schema} | {
        f"{k}.json": v for k, v in beside.items()
    }

    def read(path):
        if path.name not in files:
            raise FileNotFoundError(2, "No such file")
        given = files[path.name]
        return (given if isinstance(given, str) else json.dumps(given)).encode()

    return load_project(Path(name), read)


def accepted(project, *values):
    judge = jsonschema_rs.validator_for(project.records[0].contract)
    return [value for value in values if judge.is_valid({"a": value})]


def having(schema, draft=None, **more):
    declared = {"$schema": DRAFTS[draft]} if draft else {}
    return {**declared, "type": "object", "properties": {"a": schema}, **more}


def refusal(*arguments, **beside):
    with pytest.raises(SchemaError) as caught:
        load(*arguments, **beside)
    return str(caught.value)


def in_older_forms(schema, draft, rng):
    def respell(node, _):
        if "prefixItems" in node:
            rest = {"additionalItems": node["items"]} if "items" in node else {}
            node |= {"items": node.pop("prefixItems"), **rest}
        if "dependentRequired" in node:
            node["dependencies"] = node.pop("dependentRequired")
        for flag, bound in (
            ("exclusiveMinimum", "minimum"),
            ("exclusiveMaximum", "maximum"),
        ):
            if draft == "4" and flag in node:
                node |= {bound: node[flag], flag: rng.random() < 0.7}
        if rng.random() < 0.15:
            node["$ref"] = "#/definitions/Short"
        return node

    return keywords.rewrite(schema, respell)


@pytest.mark.parametrize("draft", ["4", "6", "7"])
def test_random_schemas_mean_what_their_draft_says(draft):
    rng, verdicts = random.Random(3), []
    for _ in range(150):
        part = in_older_forms(random_schema(rng, typed_only=False), draft, rng)
        schema = having(part, draft, definitions={"Short": {"maxLength": 1}})
        reference = getattr(jsonschema, f"Draft{draft}Validator")(schema)
        if not reference.is_valid({}) or "$defs" in json.dumps(part):
            continue
        if not type(reference)(reference.META_SCHEMA).is_valid(schema):
            continue
        values = as_in_javascript(json.dumps([random_value(rng, 2) for _ in range(25)]))
        expected = [value for value in values if reference.is_valid({"a": value})]
        assert accepted(load(schema), *values) == expected, schema
        verdicts += [value in expected for value in values]
    assert len(verdicts) > 1000 and 0.2 < sum(verdicts) / len(verdicts) < 0.9


@pytest.mark.parametrize(
    ("draft", "applies"),
    [("4", False), ("7", False), ("2019", True), ("2020", True), (None, True)],
)
def test_a_rule_beside_a_ref(draft, applies):
    rule = {"$ref": "#/definitions/Text", "maxLength": 1, "description": "Kept."}
    project = load(having(rule, draft, definitions={"Text": TEXT}))
    assert accepted(project, "a", "ab", 1) == ["a"] + ["ab"] * (not applies)
    assert project.records[0].fields[0].description == "Kept."
    notices = [
        'ignores "maxLength" beside "$ref"' in n.message for n in project.notices
    ]
    assert notices == [True] * (not applies)


def test_a_keyword_of_a_later_draft_is_ignored_with_a_notice():
    project = load(having({"const": 1}, "4"))
    assert accepted(project, 1, 2) == [1, 2]
    assert 'Draft-04 ignores "const"' in project.notices[0].message


def test_older_and_newer_forms_mix_where_no_draft_is_named():
    bounded = {"minimum": 0, "exclusiveMinimum": True}
    schema = having({"items": [bounded, {"const": "x"}], "unevaluatedItems": False})
    assert accepted(load(schema), [1, "x"], [0], [1, "y"], [1, "x", 2]) == [[1, "x"]]


def test_contains_evaluates_no_item_in_2019():
    rule = {"contains": TEXT, "unevaluatedItems": INTEGER}
    assert accepted(load(having(rule, "2020")), ["a", 1]) == [["a", 1]]
    assert accepted(load(having(rule, "2019")), ["a", 1]) == []


@pytest.mark.parametrize(
    ("rule", "more"),
    [
        ({"$ref": "#n"}, {"$defs": {"X": {"$anchor": "n", **INTEGER}}}),
        (
            {"$ref": "#n"},
            {"$schema": DRAFTS["4"], "definitions": {"X": {"id": "#n", **INTEGER}}},
        ),
        ({"$ref": "urn:n"}, {"$defs": {"group": {"X": {"$id": "urn:n", **INTEGER}}}}),
        (
            {"$ref": "#/$defs/g/item"},
            {"$defs": {"g": {"item": INTEGER, "title": TEXT}}},
        ),
        ({"$ref": "#/defs/0"}, {"defs": {"0": INTEGER}}),
        ({"$ref": "#/x-list/1"}, {"x-list": [TEXT, INTEGER]}),
        ({"$ref": "https://example.com/n.json"}, {}),
        ({"$ref": "n.json"}, {"$id": "https://example.com/thing.json"}),
        ({"$dynamicRef": "#n"}, {"$defs": {"X": {"$dynamicAnchor": "n", **INTEGER}}}),
        (
            {
                "$ref": "http://json-schema.org/draft-07/schema#/definitions/nonNegativeInteger"
            },
            {},
        ),
    ],
)
def test_a_ref_may_lead_anywhere(rule, more):
    beside = {"$id": "https://example.com/n.json", **INTEGER}
    assert accepted(load(having(rule, **more), n=beside), 1, "1") == [1]


@pytest.mark.json_schema_test_suite
def test_the_official_groups_on_ids_and_anchors():
    def is_self_contained(group):
        return (
            "metaschema" not in group["description"]
            and "remote" not in group["description"]
        )

    groups = [
        group
        for name in ("ref", "anchor")
        for group in json.loads((SUITE / f"{name}.json").read_bytes())
        if is_self_contained(group)
    ]
    assert len(groups) > 35
    for group in groups:
        project = load(having({"$ref": "subject.json"}), subject=group["schema"])
        valid = [test["data"] for test in group["tests"] if test["valid"]]
        assert accepted(project, *(t["data"] for t in group["tests"])) == valid


@pytest.mark.parametrize(
    "word",
    [
        "example",
        "id",
        "discriminator",
        "markdownDescription",
        "enumDescriptions",
        "enumNames",
        "tsType",
        "$type",
        "deprecationMessage",
        "defaultSnippets",
        "propertyOrder",
        "errorMessage",
        "xml",
        "name",
        "note",
    ],
)
def test_a_keyword_that_asserts_nothing_is_left_out(word):
    project = load(having({word: "x", **TEXT}))
    assert project.records[0].contract["properties"]["a"] == TEXT
    assert project.notices == ()


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("tpye", "type"),
        ("Required", "required"),
        ("max_length", "maxLength"),
        ("minimun", "minimum"),
        ("additionalProperty", "additionalProperties"),
        ("ref", "$ref"),
        ("descripton", "description"),
        ("enums", "enum"),
    ],
)
def test_a_near_miss_is_refused(word, meant):
    assert f'Did you mean "{meant}"?' in refusal(having({word: 1}))


def test_a_misplaced_property_gets_a_notice():
    (notice,) = load(having({"type": "object", "city": TEXT})).notices
    assert 'move it under "properties"' in notice.message


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("order_line.schema.json", "OrderLine"),
        ("swa-cli.config.yml", "SwaCliConfig"),
        ("field.json", "FieldType"),
    ],
)
def test_with_no_title_the_file_names_the_model(file, name):
    record = load(having(TEXT), file).records[0]
    assert (record.name, record.contract["title"]) == (name, name)


def test_a_record_that_names_no_type_is_an_object_but_a_ref_to_it_is_not():
    project = load({"properties": {"a": {"$ref": "#"}, "n": INTEGER}})
    assert accepted(project, 5, {"n": 1}, {"n": "1"}) == [5, {"n": 1}]
    assert not jsonschema_rs.is_valid(project.records[0].contract, 5)


def test_yaml_has_the_scalars_of_its_version_1_2():
    text = (
        "\ufefftype: object\r\nproperties:\r\n  base: &base {description: Shared}\r\n"
        "  a:\r\n    <<: *base\r\n"
        "    enum: [on, no, 2024-01-01, 1e3, 010, '1', 1:30, ~, true]\r\n  200: {}\r\n"
    )
    properties = load(text, "thing.yaml").records[0].contract["properties"]
    values = ["on", "no", "2024-01-01", 1000.0, 10, "1", "1:30", None, True]
    assert properties["a"] == {"description": "Shared", "enum": values}
    assert "200" in properties


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("title: é😀\nproperties:\n  a:\n    minLenght: 1", '4:5: "minLenght" is not'),
        ("type: object\nproperties:\n  a: [\n", "4:1: This is not valid YAML"),
        ("type: object\ntype: array", '2:1: "type" is given twice'),
        ("maximum: .inf", "1:10: .inf is not a finite number"),
        ("a: 1\n---\nb: 2", "2:1: A file may hold one YAML document only"),
        ("a: !!python/name:os.getcwd ''", "1:4: JSON has no value for the tag"),
        ("a: &a [*a]", "1:8: *a has no anchor"),
        ("a: 1\nb: \0", "2:4: This is not valid YAML"),
        ("", "1:1: A schema is a JSON object"),
        ("[" * 150 + "]" * 150, "100 levels"),
        (
            "a0: &a0 [1]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "500,000 values",
        ),
    ],
    ids=range(11),
)
def test_a_mistake_in_yaml_is_at_its_line(text, error):
    assert error in refusal(text, "thing.yaml")


OPENAPI = """
openapi: {version}
info: {{title: Pets, version: "1"}}
paths: {{}}
components:
  schemas:
    Pet:
      type: object
      discriminator: {{propertyName: a}}
      properties:
        a: {{$ref: "#/components/schemas/Name"}}
        parent: {{$ref: "#/components/schemas/Pet"}}
    Name: {name}
    Unused: {{type: file}}
"""


@pytest.mark.parametrize(
    ("version", "name"),
    [
        ("3.1.0", "{type: [string, 'null']}"),
        ("3.0.3", "{type: string, nullable: true}"),
    ],
)
def test_a_component_of_an_openapi_file(version, name):
    text = OPENAPI.format(version=version, name=name)
    project = load(text, "api.yaml#/components/schemas/Pet")
    assert sorted(project.definitions) == ["Name", "Pet"]
    assert accepted(project, "a", None, 1) == ["a", None]
    assert "api.yaml#/components/schemas/Name" in refusal(text, "api.yaml")
    assert 'Did you mean "Pet"?' in refusal(text, "api.yaml#/components/schemas/Pets")


def test_nullable_is_refused_where_it_would_be_ignored():
    assert "OpenAPI 3.0" in refusal(record_schema({"a": {"nullable": True, **TEXT}}))
