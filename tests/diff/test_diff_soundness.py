"""On random pairs of schemas, a change that is called safe has no counterexample."""

import copy
import itertools
import json
import random
from collections import Counter
from pathlib import Path

import jsonschema
import jsonschema_rs
import pytest

from runstore_gen import SchemaError
from runstore_gen.diff.compare import compare
from runstore_gen.diff.rules import Party
from runstore_gen.parse import keywords, load_project

NAMES = ["a", "b", "c", "xa"]
SCALARS = [None, True, False, 0, 1, 2, 3, -1, 1.5, "", "a", "b", "ab", "xyz"]
TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"]
PAIRS = 250


def some(rng, pool, most=3):
    return rng.sample(pool, rng.randint(1, most))


def draw_keyword(rng, depth, wanted=None):
    def inner():
        return draw_schema(rng, depth - 1)

    def several():
        return [inner() for _ in range(rng.randint(1, 3))]

    size = rng.randint(0, 2)
    choices = {
        "type": lambda: some(rng, TYPES),
        "enum": lambda: some(rng, [*SCALARS, [], {"a": 1}], 4),
        "const": lambda: rng.choice(SCALARS),
        "required": lambda: some(rng, NAMES, 2),
        "properties": lambda: {name: inner() for name in some(rng, NAMES)},
        "patternProperties": lambda: {rng.choice(["^x", "a"]): inner()},
        "dependentRequired": lambda: {rng.choice(NAMES): some(rng, NAMES, 1)},
        "dependentSchemas": lambda: {rng.choice(NAMES): inner()},
        "pattern": lambda: rng.choice(["^a", "b$"]),
        "multipleOf": lambda: size + 1,
        "uniqueItems": lambda: size > 0,
        "$ref": lambda: rng.choice(["#", "#/$defs/One", "#/$defs/Two"]),
    }
    for keyword in ("anyOf", "oneOf", "allOf", "prefixItems"):
        choices[keyword] = several
    for keyword in ("additionalProperties", "items", "not", "if", "then", "else"):
        choices[keyword] = inner
    for keyword in ("contains", "propertyNames"):
        choices[keyword] = inner
    for keyword in ("unevaluatedProperties", "unevaluatedItems"):
        choices[keyword] = lambda: rng.choice([False, inner()])
    for noun in ("Length", "Items", "Properties", "Contains"):
        choices[f"min{noun}"] = choices[f"max{noun}"] = lambda: size
    for keyword in ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"):
        choices[keyword] = lambda: rng.choice([0, 1, 1.5, 2])
    keyword = wanted or rng.choice(list(choices))
    return {keyword: choices[keyword]()}


def draw_schema(rng, depth):
    roll = rng.random()
    if depth <= 0 or roll < 0.3:
        plain = [{"type": rng.choice(TYPES)}, {"enum": some(rng, SCALARS)}]
        return rng.choice([*plain, *plain, {}, {"$ref": "#/$defs/One"}, False])
    if roll < 0.55:
        schema = draw_object(rng, depth)
    elif roll < 0.65:
        schema = {"type": "array", "items": draw_schema(rng, depth - 1)}
    elif roll < 0.75:
        branches = [
            draw_object(rng, depth - 1, tag) for tag in some(rng, ["a", "b"], 2)
        ]
        schema = {rng.choice(["anyOf", "oneOf"]): branches}
    else:
        schema = draw_keyword(rng, depth)
    return schema | (draw_keyword(rng, depth) if rng.random() < 0.4 else {})


def draw_object(rng, depth, tag=None):
    properties = {name: draw_schema(rng, depth - 1) for name in some(rng, NAMES, 2)}
    schema = {"type": "object", "properties": properties}
    if tag:
        properties["c"], schema["required"] = {"const": tag}, ["c"]
    return schema


def mutate(rng, schema):
    nodes = [node for _, node in keywords.walk(schema)]
    node = rng.choice(nodes)
    editable = [k for k in node if node is not schema or k == "properties"]
    holders = [
        node[k] for k in editable if isinstance(node[k], dict | list) and node[k]
    ]
    roll = rng.random()
    if roll < 0.3 and holders:
        holder = rng.choice(holders)
        del holder[rng.choice(list(holder) if isinstance(holder, dict) else [0, -1])]
    elif roll < 0.5 and editable:
        del node[rng.choice(editable)]
    elif roll < 0.65 and "properties" in node:
        node["properties"][rng.choice(NAMES)] = draw_schema(rng, 1)
    else:
        node.update(draw_keyword(rng, 2))


def draw_value(rng, root, schema, depth=3):
    """A value that leans towards a schema, and now and then strays from it."""
    if not isinstance(schema, dict) or depth < 0 or rng.random() < 0.1:
        scalar = rng.choice(SCALARS)
        return rng.choice(
            [scalar] * 4 + [[scalar], [], {}, {rng.choice(NAMES): scalar}]
        )
    leads = [
        s for step, s in keywords.subschemas(schema) if step[0] in keywords.IN_PLACE
    ]
    if "$ref" in schema:
        leads.append(root["$defs"].get(schema["$ref"].rpartition("/")[2], root))
    if leads and rng.random() < 0.7:
        return draw_value(rng, root, rng.choice(leads), depth - 0.5)
    if "enum" in schema or "const" in schema:
        return rng.choice(schema.get("enum") or [schema.get("const")])
    types = schema.get("type", TYPES)
    type_ = types if isinstance(types, str) else rng.choice(types)
    if type_ == "object":
        known = schema.get("properties", {})
        return {
            name: draw_value(rng, root, known.get(name), depth - 1)
            for name in NAMES
            if name in schema.get("required", ())
            or rng.random() < (0.55 if name in known else 0.15)
        }
    if type_ == "array":
        count = rng.randint(0, 3)
        return [
            draw_value(rng, root, schema.get("items"), depth - 1) for _ in range(count)
        ]
    is_type = jsonschema.Draft202012Validator.TYPE_CHECKER.is_type
    return rng.choice([value for value in SCALARS if is_type(value, type_)])


def loaded(schema):
    return load_project(Path("schema.json"), lambda _: json.dumps(schema).encode())


def draw_pair(rng):
    while True:
        definitions = {"One": draw_object(rng, 2), "Two": draw_schema(rng, 2)}
        old = {"title": "Thing", **draw_object(rng, 3), "$defs": definitions}
        new = copy.deepcopy(old)
        for _ in range(rng.choice([1, 1, 1, 2, 3])):
            mutate(rng, new)
        try:
            return (old, loaded(old)), (new, loaded(new))
        except SchemaError:
            continue


def check_pair(rng, tally):
    sides = draw_pair(rng)
    for (old, old_record), (new, new_record) in (sides, sides[::-1]):
        changes = compare(old_record, new_record)
        broken = {party for change in changes for party in change.breaks}
        assert all(change.breaks <= change.rule.breaks for change in changes)
        tally.update(change.rule.id for change in changes)
        for party, source, target in (
            (Party.READERS, new, old),
            (Party.WRITERS, old, new),
        ):
            if party in broken:
                continue
            tally["called safe"] += bool(changes)
            writer, reader = map(jsonschema.Draft202012Validator, (source, target))
            for _ in range(25):
                value = draw_value(rng, source, rng.choice([source, source, target]))
                if writer.is_valid(value):
                    tally["records"] += 1
                    assert reader.is_valid(value), json.dumps([party, old, new, value])


@pytest.mark.parametrize("seed", range(3))
def test_a_change_called_safe_has_no_counterexample(seed):
    rng, tally = random.Random(seed), Counter()
    for _ in range(PAIRS):
        check_pair(rng, tally)
    # Calling everything breaking would be sound too, and of no use.
    assert tally["called safe"] > PAIRS / 2
    assert tally["records"] > PAIRS * 10
    assert len(tally) > 18


FEW = [None, 1, 2, "a", "ab"]
SMALL_VALUES = [
    *SCALARS,
    *(list(items) for n in range(3) for items in itertools.product(FEW, repeat=n)),
    *(
        dict(zip(names, values))
        for n in range(3)
        for names in itertools.combinations(NAMES, n)
        for values in itertools.product(FEW, repeat=n)
    ),
]
# Keywords whose meaning depends on each other.
FAMILIES = [
    ["properties", "patternProperties", "additionalProperties"],
    ["properties", "unevaluatedProperties", "allOf"],
    ["prefixItems", "unevaluatedItems", "contains"],
    ["prefixItems", "items"],
    ["contains", "minContains", "maxContains"],
    ["if", "then", "else"],
    ["oneOf"],
]


@pytest.mark.parametrize("family", FAMILIES, ids="+".join)
def test_keywords_that_interact_are_sound_on_every_small_value(family):
    rng, called_safe = random.Random(0), 0
    for _ in range(100):
        old = {k: v for name in family for k, v in draw_keyword(rng, 1, name).items()}
        name = rng.choice(family)
        new = old | draw_keyword(rng, 1, name)
        if rng.random() < 0.5:
            new = copy.deepcopy(old)
            mutate(rng, {"properties": {"value": new}})
        schemas = [
            {"title": "Thing", "type": "object", "properties": {"a": value}}
            | {"$defs": {"One": {"type": "string"}, "Two": {}}}
            for value in (old, new)
        ]
        try:
            changes = compare(*map(loaded, schemas))
        except SchemaError:
            continue
        before, after = (
            {i for i, value in enumerate(SMALL_VALUES) if judge.is_valid({"a": value})}
            for judge in map(jsonschema_rs.Draft202012Validator, schemas)
        )
        broken = {party for change in changes for party in change.breaks}
        assert Party.READERS in broken or after <= before, (old, new)
        assert Party.WRITERS in broken or before <= after, (old, new)
        called_safe += len(broken & {Party.READERS, Party.WRITERS}) < 2
    assert called_safe > 10
