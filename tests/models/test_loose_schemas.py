"""What people and tools write, though a strict reader would refuse it."""

import pytest
from support.judging import wrong_answers
from support.projects import write_files, write_schema
from support.schemas import record_schema

from runstore_gen import SchemaError
from runstore_gen.parse import load_record

# Each with a text that matches, and one that does not.
PATTERNS = {
    r"^[\w-.]+$": ("a-b.c", "a,b"),
    r"^[+-\d]+$": ("+-1", ","),
    r"^\${[a-z]{2}}$": ("${ab}", "${abc}"),
    r"^{{\p{L}+}}$": ("{{é}}", "{é}"),
    r"^\[[a-c]]$": ("[b]", "[-]"),
    r"^\<[\>\é]$": ("<é", "é"),
    r"^(?P<digit>\d)(?P=digit)$": ("11", "12"),
}


def test_loose_patterns_and_an_empty_tuple_get_right_verdicts(tmp_path):
    properties = {f"p{n}": {"pattern": each} for n, each in enumerate(PATTERNS)}
    values = {f"p{n}": texts for n, texts in enumerate(PATTERNS.values())}
    properties["empty"] = {"type": "array", "prefixItems": [], "items": False}
    values["empty"] = ([], [1])
    properties["map"] = {"patternProperties": {"}": {"minimum": 1}, r"\}": {}}}
    values["map"] = ({"}": 1}, {"}": 0})
    tests = [
        {"data": {key: value}, "valid": valid}
        for key, pair in values.items()
        for value, valid in zip(pair, (True, False), strict=True)
    ]
    schema = record_schema(properties)
    group = {"description": "loose", "schema": schema, "tests": tests}
    assert wrong_answers(tmp_path, [group]) == []


@pytest.mark.parametrize("pattern", ["[[:alpha:]]", "[]a]", "a{,3}", "[a-z&&[^b]]"])
def test_a_pattern_that_engines_read_differently_is_refused(tmp_path, pattern):
    path = write_schema(tmp_path, record_schema({"a": {"pattern": pattern}}))
    with pytest.raises(SchemaError, match="not an ECMAScript"):
        load_record(path)


def test_a_flag_in_a_pattern_is_explained(tmp_path):
    path = write_schema(tmp_path, record_schema({"a": {"pattern": "(?i)^a$"}}))
    with pytest.raises(SchemaError, match=r"no flags.*\[Aa\]"):
        load_record(path)


def test_a_file_beside_is_found_by_an_id_that_lacks_its_ending(tmp_path):
    files = {
        "order.yml": "$id: https://example.com/order\nproperties: {to: {$ref: place}}",
        "place.yml": "$id: https://example.com/place\nproperties: {city: {}}",
    }
    write_files(tmp_path, files)
    assert "Place" in load_record(tmp_path / "order.yml").definitions
    write_files(tmp_path, {"place.yml": "$id: https://example.com/other"})
    with pytest.raises(SchemaError, match='"place" cannot be read'):
        load_record(tmp_path / "order.yml")


@pytest.mark.parametrize("written", ["null", "[string, null]"])
def test_a_bare_null_type_in_yaml_is_explained(tmp_path, written):
    write_files(tmp_path, {"a.yaml": f"properties:\n  a:\n    type: {written}\n"})
    with pytest.raises(SchemaError, match=r'a.yaml:3:5: .* "null" in quotes'):
        load_record(tmp_path / "a.yaml")
