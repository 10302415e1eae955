"""On seeded random changes, a migration is refused or every record reads back equal."""

import copy
import itertools
import random
from collections import Counter

import jsonschema
import pytest
from support.databases import run_script
from support.migrating import Project, assert_is_like_the_ddl, put, read
from support.projects import python_package
from support.randomness import same_json

VALUES = [
    None,
    True,
    False,
    0,
    3,
    -2,
    0.1 + 0.2,
    "",
    "a",
    "b",
    "5",
    "it's \0",
    [],
    ["a"],
]
VALUES += [{}, {"k": 1}, {"k": "a"}]
TYPES = [
    *({"type": name} for name in ("string", "integer", "number", "boolean")),
    *({"type": [name, "null"]} for name in ("string", "integer", "number", "boolean")),
    *({"enum": members} for members in (["a"], ["a", "b"], [0, 3], [True], ["a", 0])),
    {"type": "integer", "minimum": 0},
    {"type": "string", "minLength": 1},
    {"type": "array", "items": {"type": "string"}},
    {"type": "object", "properties": {"k": {"type": "integer"}}},
    {"type": "object", "properties": {"k": {}}, "required": ["k"]},
    {},
]
# Any text is a column's name, and never SQL or a slot.
COLUMNS = ["order", 'a "b" {c}', "tasks", "é%s;--"]


def valid(schema, values):
    return list(filter(jsonschema.Draft202012Validator(schema).is_valid, values))


def test_records_are_kept_or_the_change_is_refused(url, tmp_path, cli, monkeypatch):
    rng, outcomes = random.Random(0), Counter()
    overlapping = [
        (before, after)
        for before, after in itertools.permutations(TYPES, 2)
        if valid(after, valid(before, VALUES))
    ]
    for number, (before, after) in enumerate(rng.sample(overlapping, 40)):
        folder = tmp_path / str(number)
        folder.mkdir()
        monkeypatch.chdir(folder)
        schema = {
            "title": "Task",
            "type": "object",
            "required": ["id"],
            "properties": {"id": {"type": "integer"}, "old": before},
            "x-store": {"name": "Tasks", "table": "tasks", "key": "id"},
        }
        schema["x-store"]["columns"] = {"old": rng.choice(COLUMNS)}
        project = Project(folder, cli, schema)
        old_schema = copy.deepcopy(project.schema)
        del project.properties["old"]
        project.properties["new"] = after | {"x-renamed-from": "old"}
        project.store["columns"] = {"new": rng.choice(COLUMNS)}
        if project.attempt("change").status:
            outcomes["asked"] += 1
            continue

        new, old = project.generate(), python_package(folder / "old", old_schema)
        old.Store = old.Tasks
        values = valid(before, VALUES)
        put(old, url, [{"id": key, "old": value} for key, value in enumerate(values)])
        if len(valid(after, values)) == len(values):
            new.Store.migrate(url)
            expected = [{"id": key, "new": value} for key, value in enumerate(values)]
            assert same_json(read(new, url, range(len(values))), expected)
            assert_is_like_the_ddl(new, url)
            outcomes["kept"] += 1
        else:
            with pytest.raises(new.MigrationError, match="stored rows"):
                new.Store.migrate(url)
            outcomes["refused"] += 1
        run_script(url, "DROP TABLE tasks; DROP TABLE IF EXISTS runstore_migrations")
    assert len(outcomes) == 3, outcomes
