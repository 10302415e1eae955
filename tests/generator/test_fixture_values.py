"""Fixtures exist for schemas as people write them, and stay small whatever they ask."""

import base64
import json
import os

import jsonschema
import jsonschema_rs
import pytest
from support.projects import generate_into, run_python, write_schema
from support.schemas import record_schema

TEXT, INTEGER = {"type": "string"}, {"type": "integer"}
FORMATS = (
    *("date-time", "date", "time", "duration", "email", "idn-email", "hostname"),
    *("idn-hostname", "ipv4", "ipv6", "uri", "uri-reference", "iri", "iri-reference"),
    *("uri-template", "uuid", "json-pointer", "relative-json-pointer", "regex"),
)
PATTERNS = (
    r"^job-[0-9]{4}$",
    r"^[^\s@]+@[^\s@]+\.[^\s@]+$",
    r"^(?<year>\d{4})-(0[1-9]|1[0-2])/\k<year>$",
    r"^\p{Lu}\p{Script=Greek}+\u{1F680}$",
    r"^(?=.*[a-z])(?=.*[A-Z])(?=.*\d).{12,}$",
    r"^(?!test)\W[^a-zA-Z0-9]\-[\u4e00-\u9fff]{2}$",
    r"\bv\d+\b",
    r"^#[0-9a-f]{6}|none$",
)


def text(**rules):
    return TEXT | rules


def array(items, **rules):
    return {"type": "array", "items": items, **rules}


def closed(**rules):
    return {
        "type": "object",
        "minProperties": 2,
        "additionalProperties": False,
        **rules,
    }


JOB = text(pattern=PATTERNS[0])
DEMANDING = {
    **{f"format {name}": text(format=name) for name in FORMATS},
    **{f"pattern {n}": text(pattern=each) for n, each in enumerate(PATTERNS)},
    "long pattern": text(pattern="^[a-f]+$", minLength=40, maxLength=40),
    "open pattern": text(pattern="^sk_", minLength=20),
    "several patterns": text(allOf=[{"pattern": p} for p in (".*z$", "m-", "^a.*")]),
    "emoji": text(pattern=r"^(?=.*\p{Extended_Pictographic})[\p{Emoji}0-9]+$"),
    "long format": text(format="uri", minLength=60),
    "format and pattern": text(format="uri", pattern=r"^ftp://.+\.org/$"),
    "nullable format": {"anyOf": [text(format="date"), {"type": "null"}]},
    "items": array(array(JOB, minItems=1), minItems=1),
    "unique items": array(JOB, minItems=5, uniqueItems=True),
    "unique objects": array(
        {"type": "object", "properties": {"n": INTEGER}, "required": ["n"]},
        minItems=4,
        uniqueItems=True,
    ),
    "contains": array(TEXT, contains=JOB, minContains=2),
    "tuple": {
        "type": "array",
        "prefixItems": [JOB, text(format="uuid")],
        "minItems": 2,
    },
    "keys by pattern": closed(patternProperties={"^x-[A-Z]{3}$": JOB}),
    "key names": closed(propertyNames=JOB, additionalProperties=text(format="email")),
    "key formats": closed(propertyNames={"format": "uuid"}, additionalProperties=True),
    "multiple": {"type": "integer", "multipleOf": 7, "minimum": 1000},
    "fraction": {"type": "number", "exclusiveMinimum": 0.1, "exclusiveMaximum": 0.2},
    "condition": {
        "type": "object",
        "properties": {"kind": {"const": "job"}},
        "required": ["kind"],
        "if": {"properties": {"kind": {"const": "job"}}},
        "then": {"properties": {"id": JOB}, "required": ["id"]},
    },
    "one of": {
        "type": "object",
        "properties": {"a": JOB, "b": JOB, "c": JOB},
        "oneOf": [{"required": ["a"]}, {"required": ["b"]}],
        "dependentRequired": {"a": ["c"], "b": ["c"]},
    },
}


def fixtures(folder, schema):
    made = generate_into(folder, schema, ["fixtures"]) / "fixtures"
    return [json.loads((made / f"{n}.json").read_text()) for n in ("valid", "invalid")]


@pytest.mark.parametrize("name", DEMANDING)
def test_a_required_field_gets_values_that_pass_with_formats_asserted(tmp_path, name):
    schema = record_schema({"value": DEMANDING[name]}, required=["value"])
    valid, invalid = fixtures(tmp_path, schema)
    assert valid["cases"] and "uncovered" not in valid
    strict = jsonschema_rs.validator_for(schema, validate_formats=True)
    assert [c for c in valid["cases"] if not strict.is_valid(c["record"])] == []
    lax = jsonschema_rs.validator_for(schema, validate_formats=False)
    assert [c for c in invalid["cases"] if lax.is_valid(c["record"])] == []
    if name.startswith("format "):
        checker = jsonschema.Draft202012Validator.FORMAT_CHECKER
        for case in valid["cases"]:
            checker.check(case["record"]["value"], DEMANDING[name]["format"])


def test_encoded_fields_decode(tmp_path):
    properties = {
        "image": text(contentEncoding="base64", minLength=30),
        "packed": text(contentEncoding="base64", contentMediaType="application/json"),
        "inline": text(contentMediaType="application/json"),
        "digest": text(contentEncoding="base16", minLength=64, maxLength=64),
    }
    valid, _ = fixtures(tmp_path, record_schema(properties, required=[*properties]))
    assert valid["cases"]
    for record in (case["record"] for case in valid["cases"]):
        base64.b64decode(record["image"], validate=True)
        json.loads(base64.b64decode(record["packed"], validate=True))
        json.loads(record["inline"])
        assert len(base64.b16decode(record["digest"])) == 32


def test_derived_text_is_the_same_in_every_process(tmp_path):
    schema = write_schema(tmp_path, record_schema(DEMANDING))
    code = (
        "import sys, runstore_gen;"
        "print(runstore_gen.generate(sys.argv[1], targets=['fixtures']))"
    )
    first, second = (
        run_python("-c", code, schema, env=os.environ | {"PYTHONHASHSEED": seed}).stdout
        for seed in "12"
    )
    assert first == second and "job-" in first


def nested(levels, wrap, inner=TEXT):
    return nested(levels - 1, wrap, wrap(inner)) if levels else inner


def linked(count, keys):
    def link(number):
        inner = {"$ref": f"#/$defs/Link{number + 1}"} if number < count else TEXT
        properties = dict.fromkeys(keys, inner)
        return {"type": "object", "properties": properties, "required": [*keys]}

    return {f"Link{number}": link(number) for number in range(count + 1)}


WIDE = {f"field{number}": TEXT for number in range(1000)}
HUGE = {
    "eight levels of 20": (nested(8, lambda s: array(s, minItems=20)), {}),
    "two levels of 1000": (nested(2, lambda s: array(s, minItems=1000)), {}),
    "a billion items": (array(TEXT, minItems=10**9), {}),
    "long texts": (array(text(minLength=1000), minItems=1000), {}),
    "a long text": (text(minLength=10**9), {}),
    "a long pattern": (text(pattern="^((a{200}){200})b$"), {}),
    "many keys": ({"type": "object", "minProperties": 10**9}, {}),
    "maps": (nested(8, lambda s: closed(minProperties=20, additionalProperties=s)), {}),
    "unique": (nested(6, lambda s: array(s, minItems=20, uniqueItems=True)), {}),
    "doubling": ({"$ref": "#/$defs/Link0"}, linked(30, "ab")),
}


@pytest.mark.parametrize("name", HUGE)
def test_a_field_whose_least_value_is_huge_is_left_out(tmp_path, name):
    huge, definitions = HUGE[name]
    schema = record_schema({"huge": huge, "id": TEXT}, **{"$defs": definitions})
    valid, invalid = fixtures(tmp_path, schema)
    assert "Thing.huge" in valid["uncovered"]["fields"]
    assert {"id": "text"} in [case["record"] for case in valid["cases"]]
    assert len(json.dumps([valid, invalid])) < 300_000


def test_a_wide_record_has_a_megabyte_of_cases_at_most(tmp_path):
    valid, invalid = fixtures(tmp_path, record_schema(WIDE, required=[*WIDE]))
    assert valid["cases"] and invalid["cases"]
    assert len(json.dumps([valid, invalid])) < 1_100_000
    assert "incomplete" in valid


def test_a_long_chain_of_required_links_has_a_value(tmp_path):
    properties = {"a": {"$ref": "#/$defs/Link0"}}
    schema = record_schema(properties, required=["a"], **{"$defs": linked(120, "a")})
    valid, _ = fixtures(tmp_path, schema)
    assert valid["cases"]
