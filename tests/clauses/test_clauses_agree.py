"""Drawn clauses on drawn rows: SQLite, PostgreSQL with an ICU collation, and SQL as written."""

import random
import sqlite3
from contextlib import ExitStack, closing

import pytest
from support.projects import python_package

TEXTS = [
    "",
    "a",
    "B",
    "ab",
    "Ab",
    "aB%",
    "é",
    "Z",
    "a_b",
    "a\\b",
    "[a]*",
    " a ",
    "😀",
    "ｚ",
]
INTEGERS = [0, 1, -1, 2, 3, -7, 10, 2**31 - 1]
REALS = [0.0, 0.5, -0.5, 1.5, 2.5, -2.5, 3.0, 0.1, 1e10]
PATTERNS = ["a%", "A%", "%b", "_", "a_b", "a\\b", "[a]*", "%\\%", "%", "_b%"]
PARAMETERS = {"ps": "string", "pn": "integer", "px": "number", "pb": "boolean"}

# Each letter in braces is drawn again: b a condition, s text, n an integer, x a number.
GRAMMAR = {
    "b": [
        *(f"{{{k}}} {sign} {{{k}}}" for k in "snx" for sign in ("=", "<>", "<", ">=")),
        *("{n} <= {x}", "{b} = {b}", "{b} AND {b}", "{b} OR {b}", "NOT {b}"),
        *(
            "{s} IS NULL",
            "{n} IS NOT NULL",
            "{s} IS {s}",
            "{n} IS NOT {n}",
            "{b} IS TRUE",
        ),
        *("{n} IN ({n}, {n})", "{s} NOT IN ({s}, {s})", "{s} BETWEEN {s} AND {s}"),
        *("{s} LIKE {pattern}", "{s} NOT LIKE {s}", "{s} LIKE '%!%' ESCAPE '!'"),
        *(
            "({n}, {s}) > ({n}, {s})",
            "({s}, {n}) <= ({s}, {n})",
            "({n}, {s}) <> ({n}, {s})",
        ),
        *("ok = 1", "{n} == 3", "{s} GLOB 'a?*'", "j_json IS NULL"),
        "EXISTS (SELECT 1 FROM things o WHERE o.t > things.t AND o.n = things.m)",
        "{s} IN (SELECT o.s FROM things o WHERE o.n > 1)",
        "({n}, {s}) IN (SELECT o.m, o.t FROM things o)",
        "({n}, {s}) NOT IN (SELECT o.m, o.t FROM things o WHERE o.n > 1)",
        "(n, s) >= (SELECT o.m, o.t FROM things o WHERE o.id = things.t)",
        "id IN (SELECT o.id FROM things o ORDER BY o.id LIMIT :pn)",
        "id NOT IN (SELECT o.id FROM things o ORDER BY o.id DESC LIMIT 5 OFFSET :pn)",
        "EXISTS (SELECT 1 FROM things o JOIN things p ON p.id = o.t AND p.n > things.m)",
        "{s} IN (SELECT p.id FROM things o LEFT JOIN things p ON p.id = o.t WHERE o.ok)",
        (
            "id IN (SELECT p.t FROM things o, things p WHERE o.n = p.m "
            "ORDER BY o.id DESC, p.id LIMIT 4)"
        ),
        "n IN (SELECT max(n) FROM things GROUP BY ok)",
        "m IN (SELECT o.m FROM things o GROUP BY o.m HAVING count(*) > things.n)",
        "EXISTS (SELECT 1 FROM things o GROUP BY o.ok, o.s HAVING min(o.t) < things.t)",
        "id IN (SELECT o.id AS n FROM things o ORDER BY n DESC LIMIT 3)",
        *("{n} IN (VALUES (1), (3))", "n >= '2'"),
    ],
    "s": [
        *("{s} || {s}", "{s} || {n}", "COALESCE({s}, {s})", "NULLIF({s}, {s})"),
        *("CASE WHEN {b} THEN {s} ELSE {s} END", "substr({s}, 2)", "substr({s}, 1, 1)"),
        *("trim({s})", "rtrim({s}, 'b ')", "replace({s}, 'a', {s})", "MIN({s}, {s})"),
        "(SELECT max(o.t) FROM things o WHERE o.n < things.n)",
        "(SELECT o.s FROM things o WHERE o.id = things.t)",
        "(SELECT p.s FROM things o JOIN things p ON p.id = o.t WHERE o.id = things.s)",
        (
            "(SELECT o.t FROM things o WHERE o.t <> things.s GROUP BY o.t "
            "ORDER BY count(*) DESC, o.t LIMIT 1)"
        ),
    ],
    "n": [
        *(
            "{n} + {n}",
            "{n} - {n}",
            "{n} / {divisor}",
            "{n} % {divisor}",
            "- {n}",
            "{n} * 3",
        ),
        *("{n} & {n}", "{n} | {n}", "~ {n}", "{n} >> 33", "{n} >> 1", "{n} << 2"),
        *("sign({x})", "CAST(floor({x}) AS bigint)"),
        "(SELECT count(*) FILTER (WHERE o.ok) FROM things o WHERE o.n < things.n)",
        *("abs({n})", "length({s})", "IFNULL({n}, 0)", "MAX({n}, 1)"),
        *(
            "CASE {s} WHEN 'a' THEN {n} END",
            "CAST(ROUND({x}) AS bigint)",
            "CAST({b} AS integer)",
        ),
        "(SELECT count(*) FROM things o WHERE o.s < things.s)",
        "(SELECT sum(o.m) FROM things o WHERE o.ok = things.ok)",
        "(SELECT count(p.id) FROM things o LEFT JOIN things p ON p.n = o.m + things.m)",
    ],
    "x": [
        "{x} + {n}",
        "{x} * {x}",
        "{x} / {divisor}",
        *("round({x})", "floor({x})", "ceil({x})", "trunc({x})"),
        "COALESCE(x, 0.5)",
        "CAST({n} AS real)",
        "(SELECT avg(o.m) FILTER (WHERE o.ok) FROM things o WHERE o.n < things.n)",
    ],
}


def quote(text):
    return "'" + text.replace("'", "''") + "'"


class Drawn:
    """A mapping for `format_map`, which draws each slot anew."""

    def __init__(self, chance, depth):
        self.chance, self.depth = chance, depth

    def __getitem__(self, kind):
        choose = self.chance.choice
        if kind in GRAMMAR and self.depth and self.chance.random() < 0.8:
            return f"({choose(GRAMMAR[kind]).format_map(Drawn(self.chance, self.depth - 1))})"
        return choose(
            {
                "b": ["ok", "ok", ":pb", "TRUE"],
                "s": ["s", "t", "id", ":ps", quote(choose(TEXTS))],
                "n": ["n", "m", ":pn", f"({choose(INTEGERS)})"],
                "x": ["x", "x", ":px", f"({choose(REALS)})"],
                "divisor": ["m", ":pn", "2"],
                "pattern": [quote(choose(PATTERNS)), ":ps"],
            }[kind]
        )


def draw_query(chance):
    where = Drawn(chance, 3)["b"] if chance.random() < 0.7 else "TRUE"
    terms = [
        (f"COALESCE({Drawn(chance, 1)[kind]}, {column})", chance.choice(["", "DESC"]))
        if chance.random() < 0.5
        else (column, chance.choice(["", "DESC"]))
        for kind, column in chance.sample(
            [("s", "s"), ("n", "n"), ("x", "x"), ("b", "ok")], 2
        )
    ]
    order = ", ".join(f"{term} {direction}" for term, direction in terms)
    params = {
        name: type_ for name, type_ in PARAMETERS.items() if f":{name}" in where + order
    }
    declared = {"params": params, "positional": [], "where": where, "orderBy": order}
    absent_highest = "".join(f"{t} IS NULL {d}, {t} {d}, " for t, d in terms)
    return declared | {"returns": "many"}, f"WHERE {where} ORDER BY {absent_highest} id"


def draw_row(chance, key):
    values = {"s": TEXTS, "t": TEXTS, "n": INTEGERS, "m": INTEGERS, "x": REALS}
    values |= {"ok": [True, False], "j": [{"k": 1}]}
    return {"id": key} | {
        k: chance.choice(v) for k, v in values.items() if chance.random() < 0.8
    }


def ids(records):
    return [record.id for record in records]


@pytest.mark.parametrize("seed", range(3))
def test_drawn_queries_and_their_pages_agree(tmp_path, postgres, things, seed):
    chance = random.Random(seed)
    queries = {f"q{number}": draw_query(chance) for number in range(80)}
    package = python_package(
        tmp_path, things(queries={k: q for k, (q, _) in queries.items()})
    )
    path = tmp_path / "things.db"
    with ExitStack() as stack:
        stores = [
            stack.enter_context(package.Things.open(at))
            for at in (path, postgres.new_database())
        ]
        plain = stack.enter_context(closing(sqlite3.connect(path)))
        plain.execute("PRAGMA case_sensitive_like = ON")
        for key in TEXTS:
            row = draw_row(chance, key)
            for store in stores:
                store.create_or_resume(**row)
        selective = 0
        for name, (query, as_written) in queries.items():
            drawn = {
                "ps": TEXTS + PATTERNS,
                "pn": INTEGERS,
                "px": REALS,
                "pb": [True, False],
            }
            given = {name: chance.choice(drawn[name]) for name in query["params"]}
            expected = [
                key
                for (key,) in plain.execute(
                    f"SELECT id FROM things {as_written}", given
                )
            ]
            selective += 0 < len(expected) < len(TEXTS)
            for store in stores:
                call = getattr(store, name)
                found = call(**given)
                assert ids(found) == expected, (store, query, given)
                for place in chance.sample(range(len(found)), min(len(found), 3)):
                    for after in (found[place], found[place].id):
                        page = call(**given, after=after, limit=4)
                        assert ids(page) == expected[place + 1 : place + 5], (
                            store,
                            query,
                            given,
                        )
        assert selective > 15


def test_integers_past_64_bits_and_huge_numbers_agree(tmp_path, url, things):
    conditions = {
        "product": "n * m > 0",
        "quotient": "n * 1000 / 1000 = n",
        "rounded": "CAST(ROUND(x) AS bigint) > n",
        "whole": "round(x) = x",
        "constants": "2000000000 + 2000000000 < n",
    }
    queries = {
        name: {"where": sql, "returns": "count"} for name, sql in conditions.items()
    }
    with python_package(tmp_path, things(queries=queries)).Things.open(url) as store:
        store.create_or_resume(id="a", n=2**53 - 1, m=2**53 - 1, x=1e300)
        store.create_or_resume(id="b", n=2**53 - 1, m=-(2**53) + 1, x=2.0**52 + 1)
        assert [getattr(store, name)() for name in conditions] == [1, 2, 1, 2, 2]


def test_commands_set_bits_text_json_and_rows(tmp_path, url, things):
    assignments = {
        "flag": "n = n & ~1 | 8",
        "label": "t = n",
        "fill": "j_json = COALESCE(j_json, '{\"k\": 1}')",
        "borrow": "(m, s) = (SELECT o.n, o.id FROM things o WHERE o.id = 'b')",
    }
    commands = {name: {"set": sql} for name, sql in assignments.items()}
    spoil = {"spoil": {"set": "j_json = COALESCE(j_json, '{}')"}}
    package = python_package(tmp_path, things(commands=commands | spoil))
    with package.Things.open(url) as store:
        store.create_or_resume(id="a", n=3)
        store.create_or_resume(id="b", n=7)
        with pytest.raises(package.InvalidValueError):
            store.spoil("a")
        *_, last = (getattr(store, name)("a") for name in assignments)
        expected = {"id": "a", "s": "b", "t": "10", "n": 10, "m": 7, "j": {"k": 1}}
        assert last.model_dump() == expected


def test_a_delete_keeps_as_many_rows_as_a_parameter_says(tmp_path, url, things):
    newest = "SELECT id FROM things ORDER BY n DESC LIMIT :keep"
    trim = {"params": {"keep": "integer"}, "where": f"id NOT IN ({newest})"}
    package = python_package(tmp_path, things(deletes={"trim": trim}))
    with package.Things.open(url) as store:
        for n, key in enumerate("abcde"):
            store.create_or_resume(id=key, n=n)
        assert [store.trim(keep=keep) for keep in (-1, 9, 2)] == [0, 0, 3]
        assert ids(store.get_many([*"abcde"])) == ["d", "e"]
