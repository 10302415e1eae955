import io
import json
import random
import re
import sys
import tracemalloc
from pathlib import Path

import jsonschema
import pytest
from support import SCHEMA
from support.projects import run_python, run_record_schema

from runstore_gen.parse import load_record
from runstore_gen.validate import Validation, framing

RUN = {"runId": "r", "threadId": "t", "status": "running", "startedAt": 1}
GOOD = json.dumps(RUN)
BAD = json.dumps(RUN | {"status": "paused"})


def with_result(text):
    return f'{GOOD[:-1]}, "result": {text}}}'


@pytest.fixture
def validate(cli):
    def run(content, name="runs.json"):
        data = content if isinstance(content, bytes) else content.encode()
        Path(name).write_bytes(data)
        done = cli("validate", "--schema", SCHEMA, "--format", "json", name)
        report = json.loads(done.out)
        assert done.status == (0 if report["ok"] else 1)
        places = [(f.get("line"), f.get("path", f["code"])) for f in report["findings"]]
        return report["records"], places

    return run


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (GOOD, 1),
        (json.dumps(RUN, indent=2), 1),
        (json.dumps(RUN | {"artifacts": [{"artifactId": "a"}]}, indent=0), 1),
        (f'{GOOD[:-1]}, "result":\n{{}}\n}}', 1),
        (json.dumps([RUN] * 3), 3),
        (json.dumps([RUN] * 3, indent=2), 3),
        (f"[\n{GOOD},\n{GOOD}\n]", 2),
        (f"[{GOOD},\n{GOOD}\n,\n{GOOD}\n]", 3),
        (f"{GOOD}\n{GOOD}\n", 2),
        (f"{json.dumps(RUN, indent=2)}\n" * 2, 2),
    ],
)
def test_every_layout_passes_with_a_bom_crlf_or_blank_lines(validate, text, count):
    windows = "\ufeff" + text.replace("\n", "\r\n")
    for variant in (text, windows, "\n" + text.replace("\n", "\n \n") + "\n\n"):
        assert validate(variant) == (count, [])


@pytest.mark.parametrize("name", ["runs.jsonl", "runs.log"])
@pytest.mark.parametrize(
    "first", ["{", '{"runId": "r', '{"result":', "[INFO] up", "junk", GOOD + GOOD]
)
def test_a_broken_first_line_hides_nothing(validate, first, name):
    found = validate(f"{first}\n{BAD}\n{{\n{GOOD}\n{BAD}", name)
    assert found == (5, [(1, "json"), (2, "/status"), (3, "json"), (5, "/status")])


def test_the_name_decides_only_when_the_content_does_not(validate):
    assert validate("{'a': 1}\n{'a': 2}", "a.jsonl") == (2, [(1, "json"), (2, "json")])
    assert validate(json.dumps([RUN, RUN], indent=2), "a.jsonl") == (2, [])
    assert validate(f"{GOOD}\r{GOOD}\r", "a.jsonl") == (2, [])


def test_a_line_that_is_not_utf8_hides_nothing(validate):
    text = with_result('"é"') + f"\n{BAD}\n"
    assert validate(text.encode("latin-1")) == (2, [(1, "encoding"), (2, "/status")])


def test_utf16_gets_one_clear_fault(validate):
    assert validate(f"{GOOD}\n{GOOD}\n".encode("utf-16")) == (1, [(1, "encoding")])


def test_a_syntax_error_in_an_array_comes_after_the_faults_before_it(validate):
    found = validate(f"[\n{BAD},\n{GOOD}\n{GOOD}\n]")
    assert found == (3, [(2, "/status"), (4, "json")])


@pytest.mark.parametrize(
    "number",
    ["NaN", "Infinity", "-Infinity", "1e999", "-1E+0999", "9" * 400, "9" * 9000],
    ids=lambda number: number[:10],
)
def test_a_number_that_is_not_finite_is_refused(validate, number):
    record = with_result(f'{{"a": [0, {number}]}}')
    assert validate(record) == validate(f"[{record}]") == (1, [(1, "/result/a/1")])


@pytest.mark.parametrize("value", ["1e308", "1e-999", '"1e999 "', r'{"\ud800": "\0"}'])
def test_what_only_looks_wrong_passes(validate, value):
    assert validate(with_result(value.replace(r"\0", r"\u0000"))) == (1, [])


def test_half_a_pair_in_an_enum_is_a_plain_fault(validate):
    assert validate(json.dumps(RUN | {"status": "\ud800"})) == (1, [(1, "/status")])


@pytest.mark.parametrize(
    ("depth", "faults"), [(128, []), (129, [(1, "/result")]), (10**5, [(1, "limit")])]
)
def test_the_depth_limit(validate, depth, faults):
    text = f"{with_result('[' * depth + ']' * depth)}\n{GOOD}"
    assert validate(text) == (2, faults)


def test_a_line_past_the_limit_is_skipped(validate):
    text = with_result(f'"{"x" * framing.MAX_LINE_BYTES}"')
    assert validate(f"{text}\n{BAD}\n") == (2, [(1, "limit"), (2, "/status")])


def test_a_document_past_the_limit_is_refused(validate, monkeypatch):
    monkeypatch.setattr(framing, "MAX_DOCUMENT_BYTES", 1000)
    assert validate(json.dumps([RUN] * 20, indent=1)) == (1, [(1, "limit")])


def test_one_record_shows_a_hundred_faults(validate):
    assert len(validate(json.dumps(RUN | {"artifacts": [1] * 5000}))[1]) == 101


@pytest.mark.parametrize("text", ["", "\n\n", "[]", "\ufeff"])
def test_no_records_is_a_failure(validate, cli, text):
    assert validate(text) == (0, [(None, "empty")])
    assert cli("validate", "--schema", SCHEMA, "runs.json").status == 1
    Path("more.json").write_text(GOOD)
    assert cli("validate", "--schema", SCHEMA, "runs.json", "more.json").status == 0


def test_unreadable_files_stop_it_before_any_output(cli):
    done = cli("validate", "--schema", SCHEMA, "absent.json", ".")
    assert (done.status, done.out) == (2, "")
    assert "absent.json: There is no such file." in done.err
    assert ".: This is a folder." in done.err


def test_standard_input():
    command = ("-m", "runstore_gen", "validate", "--schema", SCHEMA, "-")
    done = run_python(*command, input=f"{GOOD}\n{BAD}\n", ok=False)
    assert done.returncode == 1
    assert done.stdout.startswith('<stdin>:2:33: /status: "paused" is not one of')
    assert done.stdout.endswith("1 valid, 1 invalid.\n")


def test_it_imports_no_generator():
    script = (
        "import sys, runstore_gen.cli.validate\n"
        "print({'jinja2', 'datamodel_code_generator', 'pydantic'} & set(sys.modules))"
    )
    assert run_python("-c", script).stdout == "set()\n"


def test_json_lines_take_constant_memory():
    validation = Validation(load_record(SCHEMA).contract)
    stream = io.BytesIO((f"{GOOD}\n" * 49 + f"{BAD}\n").encode() * 1000)
    tracemalloc.start()
    faults = sum(1 for _ in validation.findings("runs", stream))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (validation.records, faults) == (50_000, 1000)
    assert peak < sys.getsizeof(stream) / 10


@pytest.mark.parametrize("indent", [None, 0, 2])
def test_random_faults_agree_with_jsonschema_and_point_at_their_key(cli, indent):
    rng = random.Random(indent or 1)
    values = [None, True, 1, 1.5, "é\n", 2**53, [], ["{["], {"id": 5}, {"id": '"'}]
    names = ["name", "startedAt", "principal", "result", "artifacts", "kind"]
    records = [
        RUN | {name: rng.choice(values) for name in rng.sample(names, 2)}
        for _ in range(200)
    ]
    text = json.dumps(records, indent=indent, ensure_ascii=False)
    Path("runs.json").write_text(text, "utf-8")
    done = cli("validate", "--schema", SCHEMA, "--format", "json", "runs.json")
    report, lines = json.loads(done.out), text.split("\n")
    judge = jsonschema.Draft202012Validator(run_record_schema())
    assert 0 < report["invalid"] == sum(not judge.is_valid(r) for r in records) < 200
    for finding in report["findings"]:
        there = lines[finding["line"] - 1][finding["column"] - 1 :]
        *parents, last = finding["path"].split("/")
        key = parents[-1] if finding["code"] == "required" else last
        assert re.match(r'"\{\["' if key == "0" else f'"{key}": ', there), finding
