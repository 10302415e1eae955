"""Each form of method that `x-store` can declare, on both databases."""

import time

import pytest
from support.databases import query
from support.projects import import_package, write_files, write_schema

import runstore_gen

SHELF = {
    "title": "Shelf",
    "type": "object",
    "required": ["room", "number", "books", "changedAt"],
    "properties": {
        "room": {"type": "string"},
        "number": {"type": "integer"},
        "label": {"type": "string", "maxLength": 8},
        "books": {"type": "array", "items": {"type": "string"}},
        "changedAt": {"type": "integer"},
        "stamp": {"type": "string"},
    },
    "x-store": {
        "name": "ShelfStore",
        "table": "shelves",
        "key": ["room", "number"],
        "deleteWith": {"rooms": ["room"]},
        "indexes": {
            "shelves_label": {
                "fields": ["label"],
                "unique": True,
                "where": "label <> ''",
            },
            "shelves_changed": {
                "fields": ["room", "changedAt"],
                "descending": ["changedAt"],
            },
        },
        "inserts": {
            "put": {
                "fields": ["room", "number", "books", "label"],
                "positional": ["room", "number", "books"],
                "set": "changed_at = now(), stamp = random_id()",
                "onConflict": "replace",
            },
            "add": {
                "fields": ["room"],
                "set": "number = (SELECT COALESCE(max(o.number), 0) + 1 FROM shelves o "
                "WHERE o.room = :room), books_json = '[]', changed_at = 0",
                "where": "EXISTS (SELECT 1 FROM rooms WHERE name = :room)",
                "onConflict": "ignore",
                "returns": "one",
                "field": "number",
            },
        },
        "queries": {
            "books": {"byKey": True, "returns": "one", "field": "books", "default": []},
            "count": {
                "params": {"room": {"type": "string", "optional": True}},
                "where": ":room IS NULL OR room = :room",
                "returns": "count",
            },
            "numbers": {
                "params": {"room": "string"},
                "where": "room = :room",
                "returns": "many",
                "field": "number",
            },
            "since": {
                "params": {"after": "integer"},
                "where": "changed_at >= :after",
                "returns": "many",
                "onInvalidRow": "skip",
            },
        },
        "commands": {
            "restock": {
                "params": {"books": {"field": "books"}},
                "set": "books_json = :books",
                "returns": "boolean",
            },
            "extend": {"set": "label = label || 'xxxxxx'", "returns": "nothing"},
        },
        "deletes": {"remove": {"byKey": True}},
    },
}
ROOM = {
    "title": "Room",
    "type": "object",
    "required": ["name"],
    "properties": {"name": {"type": "string"}, "rank": {"type": "integer"}},
    "x-store": {
        "name": "RoomStore",
        "table": "rooms",
        "key": "name",
        "create": {"fields": ["name", "rank"]},
        "update": {"fields": ["rank"]},
        "queries": {
            "ranked": {"where": "rank > 0", "orderBy": "rank", "returns": "many"}
        },
        "deletes": {"dropRanked": {"where": "rank > 0"}},
    },
}


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    write_schema(folder, SHELF, "schema/shelf.schema.json")
    write_schema(folder, ROOM, "schema/room.schema.json")
    write_files(folder, runstore_gen.generate(folder / "schema", targets=["python"]))
    return import_package(folder / "python/runstore")


@pytest.fixture
def stores(package, url):
    with package.Stores.open(url) as opened:
        yield opened


def test_insert_or_replace_and_a_query_of_one_field(stores):
    shelves, before = stores.shelves, int(time.time() * 1000)
    assert shelves.books("a", 1) == []
    assert shelves.put("a", 1, ["x"], label="old") is None
    first = shelves.get("a", 1)
    assert before <= first.changed_at <= time.time() * 1000
    shelves.put("a", 1, ["y", "\0"])
    second = shelves.get("a", 1)
    assert (second.label, shelves.books("a", 1)) == (None, ["y", "\0"])
    assert len({first.stamp, second.stamp}) == 2
    assert len(second.stamp) == 32


def test_an_insert_with_a_condition_and_a_computed_key(stores):
    assert stores.shelves.add(room="a") is None
    stores.rooms.create_or_resume(name="a")
    assert [stores.shelves.add(room="a") for _ in range(2)] == [1, 2]


def test_counts_optional_parameters_and_deletes_by_key(stores):
    for key in (("a", 1), ("a", 2), ("b", 1)):
        stores.shelves.put(*key, [])
    assert (stores.shelves.count(), stores.shelves.count(room="a")) == (3, 2)
    assert [stores.shelves.remove("a", 1) for _ in range(2)] == [True, False]
    assert stores.shelves.numbers("a") == [2]


def test_get_many_keeps_the_order_asked(package, stores):
    keys = [("b", 2**53 - 1), ("a", 2), ('"é\\', 1)]
    for key in keys:
        stores.shelves.put(*key, [])
        stores.rooms.create_or_resume(name=key[0])
    asked = [keys[2], ("a", 1), keys[0], ("\ud800", 1), ("\0", 1), keys[2]]
    found = stores.shelves.get_many(asked)
    assert [(s.room, s.number) for s in found] == [keys[2], keys[0], keys[2]]
    assert [r.name for r in stores.rooms.get_many(iter(['"é\\', "c", "a"]))] == [
        '"é\\',
        "a",
    ]
    assert stores.rooms.get_many([]) == []
    for store, wrong in (
        (stores.rooms, "ab"),
        (stores.rooms, [1]),
        (stores.shelves, ["a"]),
    ):
        with pytest.raises(package.InvalidValueError, match="keys"):
            store.get_many(wrong)


def test_a_parameter_that_holds_a_field_has_its_rules(package, stores):
    stores.shelves.put("a", 1, [])
    assert stores.shelves.restock("a", 1, books=["x"]) is True
    assert stores.shelves.restock("a", 2, books=["x"]) is False
    for wrong in ([1], None):
        with pytest.raises(package.InvalidValueError, match="books"):
            stores.shelves.restock("a", 1, books=wrong)


def test_a_computed_value_that_breaks_the_schema_changes_nothing(package, stores):
    stores.shelves.put("a", 1, [], label="a")
    stores.shelves.extend("a", 1)
    with pytest.raises(package.InvalidValueError, match="label"):
        stores.shelves.extend("a", 1)
    assert stores.shelves.get("a", 1).label == "axxxxxx"


def test_a_unique_partial_index(package, stores):
    for number, label in enumerate(["", "", "x"]):
        stores.shelves.put("a", number, [], label=label)
    with pytest.raises(package.InvalidValueError):
        stores.shelves.put("b", 1, [], label="x")
    assert stores.shelves.count() == 3


def test_a_page_is_full_in_spite_of_skipped_rows(stores, url):
    for number in range(8):
        stores.shelves.put("a", number, [])
    query(url, "UPDATE shelves SET books_json = '[1]' WHERE number IN (1, 2, 3)")
    # The query has an `after` of its own, so the page's gets a number.
    page = stores.shelves.since(0, limit=2, after_2=("a", 0))
    assert [shelf.number for shelf in page] == [4, 5]
    assert stores.shelves.since(0, limit=0) == []


def test_a_page_never_silently_loses_its_place(package, stores):
    rooms = stores.rooms
    for rank, name in enumerate("abc", 1):
        rooms.create_or_resume(name=name, rank=rank)
    (first,) = rooms.ranked(limit=1)
    rooms.update("a", rank=None)
    assert [room.name for room in rooms.ranked(after=first)] == ["b", "c"]
    for gone in ("a", "z"):
        with pytest.raises(package.InvalidValueError, match="Pass the last record"):
            rooms.ranked(after=gone)
    with pytest.raises(package.InvalidValueError, match="limit"):
        rooms.ranked(limit=-1)


def test_a_delete_of_several_batches_takes_its_dependents(stores, url):
    numbers = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 21000)"
    query(url, f"{numbers} INSERT INTO rooms (name, rank) SELECT 'r' || i, i FROM n")
    query(
        url,
        "INSERT INTO shelves (room, number, books_json, changed_at) "
        "SELECT name, 1, '[]', 0 FROM rooms",
    )
    assert stores.rooms.drop_ranked() == 21000
    assert query(url, "SELECT room FROM shelves") == [("r0",)]
