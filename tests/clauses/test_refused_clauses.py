"""A clause with no one meaning is refused at its line, with what to write instead."""

import pytest
from support.projects import write_schema

import runstore_gen

CONDITIONS = {
    "lower(s) = 'é'": "Store the text in one case",
    "s ILIKE 'a%'": "Store the text in one case",
    "s COLLATE NOCASE = 'a'": "compared by its bytes",
    "CAST(x AS integer) = 1": "CAST(ROUND(...) AS bigint)",
    "CAST(s AS integer) = 1": "gives text to CAST",
    "CAST(x AS text) = '1'": "gives a number to CAST",
    "round(x, 2) = 1": "ROUND(x * 100) / 100",
    "substr(s, -1) = 'a'": "constant start of 1 or more",
    "substr(s, 1, n) = 'a'": "constant start of 1 or more",
    "j_json->>'k' = '1'": "a property of its own",
    "j_json = '{}'": "tested with IS NULL",
    "n": "as in n <> 0",
    "ok = 2": "needs a boolean",
    "s > 5": "CAST(n AS text)",
    "n = '5.0'": "gives text to =",
    "x & 1 = 1": "needs an integer",
    "1 << n = 4": "constant from 0 to 62",
    "n * m & 1 = 1": "Reduce it with %",
    "floor(x, 2) = 1": "The functions are",
    "(n, m) IN (SELECT n FROM things)": "exactly 2 values",
    "(n, m) = (SELECT n, m FROM things)": "may give several",
    "n IN (SELECT o.n FROM things o LIMIT things.m)": "a constant or a parameter",
    "n IN (SELECT m FROM things GROUP BY n)": "uses m beside",
    "n IN (SELECT n FROM things GROUP BY n HAVING ok)": "uses ok beside",
    "n IN (SELECT n FROM things GROUP BY n ORDER BY m LIMIT 1)": "uses m beside",
    "n IN (SELECT count(*) FROM things GROUP BY n / 2)": "needs columns",
    "n IN (SELECT count(*) FROM things o GROUP BY things.n)": "needs columns",
    "n IN (SELECT count(*) FROM things GROUP BY j_json)": "tested with IS NULL",
    "n IN (SELECT count(*) FROM things HAVING count(*) > 1)": "GROUP BY and its HAVING",
    "n = (SELECT count(*) FROM things GROUP BY m)": "may give several",
    "n IN (SELECT n FROM things ORDER BY count(*) LIMIT 1)": "outside the value",
    "n IN (SELECT n FROM things o, things p)": "two joined tables have",
    "n IN (SELECT o.n FROM things o JOIN things p USING (n))": "JOIN ... ON",
    "n IN (SELECT o.n FROM things o NATURAL JOIN things p)": "JOIN ... ON",
    "n IN (SELECT o.n FROM things o RIGHT JOIN things p ON p.ok)": "JOIN ... ON",
    "n IN (SELECT o.n FROM things o JOIN things p ON max(p.n) = 1)": "outside the value",
    "n = (SELECT o.n FROM things o JOIN things p ON p.id = o.id)": "may give several",
    "n = (SELECT p.n FROM things p LEFT JOIN things o ON o.id = p.t AND p.id = 'a')": (
        "may give several"
    ),
    "n IN (SELECT n FROM (SELECT n FROM things))": "a table's name",
    "x = (SELECT avg(o.x) FROM things o)": "needs an integer",
    "s GLOB '[a-c]*'": "Write LIKE",
    "s LIKE t ESCAPE '!'": "substr(s, 1, length(:p))",
    "s LIKE 'a!' ESCAPE '!'": "ends with its escape",
    "x % 2 = 1": "needs an integer",
    "n / 0 = 1": "divides by zero",
    "n > 99999999999999999999": "fits in 64 bits",
    "n < CURRENT_TIMESTAMP": "Write now()",
    "random() > 0": "The functions are",
    "random_id() = s": 'belongs in "set"',
    "count(*) > 1": "outside the value of a subquery",
    "n = (SELECT o.n FROM things o)": "may give several",
    "n = (SELECT max(o.n) + o.m FROM things o)": "beside an aggregate",
    "n = (SELECT max(things.n) FROM things o)": "not of the subquery's table",
    "x = (SELECT sum(o.x) FROM things o)": "needs an integer",
    "n IN (SELECT n FROM thinks)": 'Did you mean "things"?',
    "n IN (SELECT n FROM things UNION SELECT 1)": "with OR",
    "(n, m) > (1, 2, 3)": "different lengths",
    "n IS": "not valid SQL",
    "n = 1) OR (1 = 1": "not valid SQL",
    "n = 1; DROP TABLE things": "holds ;",
    "n = ?": "with parameters as :name",
    "s = 'a": "does not close it",
    "n = 1 ORDER BY n": "no ORDER",
    "n = :missing": 'not in "params"',
    '"nn" = 1': "not a column",
    "(" * 3000 + "ok" + ")" * 3000: "not valid SQL",
    "abs(" * 30 + "n" + ")" * 30 + " = 1": "nests too deeply",
    " + ".join("n" * 3000) + " = 1": "nests too deeply",
    "max(" * 20 + "n" + ", m)" * 20 + " = 1": "too complex",
}
ORDERS = {
    "n DESC LIMIT 20": 'Lists take "limit"',
    "1": "names no column",
    "count(*)": "outside the value",
    "j_json": "tested with IS NULL",
}
ASSIGNMENTS = {
    "j_json = '{}'": "which its schema refuses",
    "j_json = 'k'": "not JSON",
    "j_json = COALESCE(j_json, '{k}')": "not JSON",
    "s = 'much too long'": "which its schema refuses",
    "n = s": "needs an integer",
    "n = n * 0.5": "CAST(ROUND(...) AS bigint)",
    "n = n / 0": "divides by zero",
    "n = n / m": "COALESCE(a / b, 0)",
    "n = 1, n = 2": "twice",
    "n + 1": "column = value",
    "n = 1 WHERE ok": "no WHERE",
    "id = 'a'": "must not change the key",
}
CASES = [
    *(
        ("queries", {"where": c, "returns": "many"}, why)
        for c, why in CONDITIONS.items()
    ),
    *(("queries", {"orderBy": c, "returns": "many"}, why) for c, why in ORDERS.items()),
    *(("commands", {"set": c}, why) for c, why in ASSIGNMENTS.items()),
]


def findings_of(tmp_path, schema):
    path = write_schema(tmp_path, schema)
    with pytest.raises(runstore_gen.SchemaError) as refused:
        runstore_gen.generate(path, targets=["sql"])
    lines = path.read_text("utf-8").splitlines()
    return [(lines[f.line - 1], f.message) for f in refused.value.findings]


@pytest.mark.parametrize(("section", "body", "why"), CASES, ids=lambda v: str(v)[:50])
def test_a_clause_is_refused_at_its_line(tmp_path, things, section, body, why):
    ((line, message),) = findings_of(tmp_path, things(**{section: {"tried": body}}))
    assert line.lstrip().startswith(f'"{next(iter(body))}":')
    assert why in message


@pytest.mark.parametrize(
    ("declared", "why"),
    [
        (
            {"inserts": {"put": {"fields": ["n"], "onConflict": "ignore"}}},
            'give "id" a value',
        ),
        (
            {
                "inserts": {
                    "put": {
                        "fields": ["id"],
                        "set": "n = n + 1",
                        "onConflict": "ignore",
                    }
                }
            },
            "does not exist yet",
        ),
        (
            {
                "inserts": {
                    "put": {
                        "fields": ["id"],
                        "set": "s = :id || 'x'",
                        "onConflict": "ignore",
                    }
                }
            },
            "the table cannot check",
        ),
        ({"deletes": {"wipe": {}}}, 'needs "where" or "byKey"'),
        ({"queries": {"ns": {"returns": "many", "field": "n"}}}, "a required property"),
        ({"queries": {"close": {"returns": "count"}}}, "another method"),
        ({"indexes": {"late": {"fields": ["n"], "where": "n < now()"}}}, "its own row"),
        (
            {"indexes": {"down": {"fields": ["n"], "descending": ["m"]}}},
            'among the "fields"',
        ),
        (
            {"indexes": {"sorted": {"fields": ["n", "s"], "bytewise": ["n"]}}},
            'texts among the "fields"',
        ),
        ({"deleteWith": {"others": ["id"]}}, "not another store"),
        ({"attribute": "transaction"}, "another member of Stores"),
    ],
)
def test_a_declaration_that_cannot_work_is_refused(tmp_path, things, declared, why):
    ((_, message),) = findings_of(tmp_path, things(**declared))
    assert why in message
