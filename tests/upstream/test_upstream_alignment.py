"""Seeded properties of `--write`, on types as the compiler script gives them."""

import copy
import json
import random

import pytest
from support.projects import write_schema

from runstore_gen.diff.compare import compare
from runstore_gen.diff.view import Document
from runstore_gen.parse import keywords, load_project
from runstore_gen.upstream.align import align
from runstore_gen.upstream.counterparts import counterpart_of
from runstore_gen.upstream.jsontext import edited
from runstore_gen.upstream.package import Upstream


def aligned_to(project, release):
    counterpart = counterpart_of(project, project.records[0])
    return align(project, {"RunRecord": Upstream(counterpart, Document(release))})


def draw_object(rng, depth):
    names = rng.sample("abcd", rng.randint(1, 3))
    properties = {name: draw_type(rng, depth - 1) for name in names}
    required = [name for name in names if rng.random() < 0.3]
    return {"type": "object", "properties": properties, "required": required}


def draw_type(rng, depth):
    scalars = [{"type": type_} for type_ in ("string", "number", "boolean", "null")]
    members = {"enum": rng.sample("wxyz", rng.randint(1, 3))}
    named = {"$ref": rng.choice(["#/$defs/One", "#/$defs/Two", "#/$defs/Few", "#"])}
    if depth <= 0 or rng.random() < 0.4:
        return rng.choice([*scalars, members, named, named, {}])
    array = {"type": "array", "items": draw_type(rng, depth - 1)}
    table = {"type": "object", "additionalProperties": draw_type(rng, depth - 1)}
    nested = draw_object(rng, depth)
    union = {"anyOf": rng.sample([*scalars[1:], members, array, nested], 2)}
    return rng.choice([array, table, nested, nested, union, union])


def draw_release(rng):
    definitions = {"One": draw_object(rng, 2), "Two": draw_object(rng, 2)}
    definitions["Few"] = {"enum": rng.sample("wxyz", 2)}
    return {"title": "RunRecord", **draw_object(rng, 3), "$defs": definitions}


def draw_next_release(rng, release):
    release = copy.deepcopy(release)
    for _ in range(rng.randint(1, 4)):
        node = rng.choice([n for _, n in keywords.walk(release) if "properties" in n])
        name = rng.choice("abcd")
        if rng.random() < 0.3 and len(node["properties"]) > 1:
            node["properties"].pop(name, None)
        else:
            node["properties"][name] = draw_type(rng, 2)
        node["required"] = [name for name in node["properties"] if rng.random() < 0.3]
    release["$defs"]["Few"] = {"enum": rng.sample("wxyz", 2)}
    return release


@pytest.mark.parametrize("seed", [*range(60), 264, 314])
def test_the_written_schema_allows_what_upstream_allows(tmp_path, seed):
    rng = random.Random(seed)
    old = draw_release(rng)
    new = draw_next_release(rng, old)
    path = write_schema(tmp_path, old)
    aligned = aligned_to(load_project(path), new)
    assert aligned.advice["RunRecord"] == {}
    path.write_text(aligned.texts.get(path) or path.read_text())
    changes = compare(
        load_project(path), load_project(write_schema(tmp_path, new, "new.json"))
    )
    assert [c for c in changes if c.breaks and c.rule.id != "export-removed"] == []


def test_a_recursive_type_that_upstream_splits_is_left_to_a_person(tmp_path):
    def release(left, right):
        def chain(name, label):
            properties = {"next": {"$ref": f"#/$defs/{name}"}, "label": {"type": label}}
            return {"type": "object", "properties": properties}

        return {
            "title": "RunRecord",
            "type": "object",
            "properties": {"left": {"$ref": left}, "right": {"$ref": right}},
            "$defs": {"One": chain("One", "string"), "Two": chain("Two", "number")},
        }

    old, new = (
        release("#/$defs/One", "#/$defs/One"),
        release("#/$defs/One", "#/$defs/Two"),
    )
    record = load_project(write_schema(tmp_path, old))
    aligned = aligned_to(record, new)
    assert aligned.texts == {}
    (advice,) = aligned.advice["RunRecord"].values()
    assert "Give it a definition of its own." in advice


@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_an_edited_text_holds_the_new_value_in_the_old_layout(indent):
    rng = random.Random(0)
    for _ in range(60):
        old = draw_release(rng) | {'é "\\,:': [[], {}, 1.0, "]"]}
        new = draw_next_release(rng, old)
        text, expected = (json.dumps(value, indent=indent) for value in (old, new))
        assert edited(text, old) == text
        assert json.dumps(json.loads(edited(text, new)), indent=indent) == expected
        assert indent is None or edited(text, new) == expected
