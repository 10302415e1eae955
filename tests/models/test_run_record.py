"""The models of `RunRecord`."""

import copy
import json
import pickle
import random

import jsonschema
import pytest
from pydantic import BaseModel, ValidationError
from runstore import MISSING, RunError, RunRecord, TokenUsage
from support import GENERATED, ROOT
from support.node import typescript_verdicts
from support.projects import run_python
from support.randomness import mutated, same_json

LEAST = {"runId": "r", "threadId": "t", "status": "running", "startedAt": 1}
KEYWORDS = {"run_id": "r", "thread_id": "t", "status": "running", "started_at": 1}


def read(path):
    return json.loads((GENERATED / path).read_text("utf-8"))


VALID, INVALID = (
    read("fixtures/run_record/valid.json")["cases"],
    read("fixtures/run_record/invalid.json")["cases"],
)
JUDGE = jsonschema.Draft202012Validator(read("contract/run_record.schema.json"))
FULLEST = next(case["record"] for case in VALID if case["id"] == "record/fullest")


class Envelope(BaseModel):
    runs: list[RunRecord]


def assert_all_agree(records):
    (typescript,) = typescript_verdicts([(GENERATED, records, "RunRecord")])
    for record, answer in zip(records, typescript, strict=True):
        assert answer["valid"] == JUDGE.is_valid(record), record
        for load in (
            RunRecord.model_validate,
            lambda r: RunRecord.model_validate_json(json.dumps(r)),
        ):
            if not answer["valid"]:
                with pytest.raises(ValidationError):
                    load(record)
                continue
            assert same_json(json.loads(load(record).model_dump_json()), record)
            assert same_json(load(record).model_dump(), record)
        if answer["valid"]:
            nested = Envelope.model_validate_json(json.dumps({"runs": [record]}))
            assert same_json(json.loads(nested.model_dump_json()), {"runs": [record]})
            assert same_json(answer["value"], record)
    return typescript


def test_valid_fixtures_are_valid_everywhere():
    assert all(
        answer["valid"] for answer in assert_all_agree([c["record"] for c in VALID])
    )


def test_each_invalid_fixture_breaks_one_constraint_at_its_path():
    answers = assert_all_agree([case["record"] for case in INVALID])
    for case, answer in zip(INVALID, answers, strict=True):
        (error,) = JUDGE.iter_errors(case["record"])
        assert (error.validator, answer["path"]) == (case["keyword"], case["path"])


def test_fixtures_cover_the_record():
    ids = [case["id"] for case in VALID + INVALID]
    assert len(set(ids)) == len(ids)
    assert len(FULLEST) == 23
    alone = {name for c in VALID if len(c["record"]) == 5 for name in c["record"]}
    assert alone >= set(FULLEST)
    assert set(ids) >= {
        "record/least",
        "record/unknown-key",
        "status/member-aborted",
        "status/unknown-member",
        "startedAt/maximum",
        "startedAt/above-maximum",
        "cancelRequested/false",
        "result/null",
        "name/unicode",
        "usage.providerUsageDetails.key/null",
        "checkpoint.pendingTools.0.replay/missing",
    }


def test_random_records_get_one_verdict():
    rng = random.Random(1)
    records = []
    for _ in range(1000):
        kept = {k: v for k, v in FULLEST.items() if k in LEAST or rng.random() < 0.5}
        records.append(mutated(rng, kept) if rng.random() < 0.8 else kept)
    answers = assert_all_agree(records)
    assert 250 < sum(answer["valid"] for answer in answers) < 750


def test_absent_is_falsy_and_null_is_kept():
    run = RunRecord(**KEYWORDS, finished_at=None)
    assert (run.finished_at, run.result) == (None, MISSING)
    assert not run.result
    assert run.model_dump() == LEAST
    assert RunRecord(**KEYWORDS, result=None).model_dump() == LEAST | {"result": None}


def test_numbers_keep_their_form():
    usage = TokenUsage(prompt_tokens=3, completion_tokens=0.5, total_tokens=3)
    assert (
        usage.model_dump_json()
        == '{"promptTokens":3,"completionTokens":0.5,"totalTokens":3}'
    )
    assert type(RunRecord.model_validate(LEAST | {"startedAt": 1.0}).started_at) is int


@pytest.mark.parametrize("number", ["NaN", "Infinity", "-Infinity", "1e999"])
@pytest.mark.parametrize(
    "where",
    [
        '"finishedAt": %s',
        '"result": {"a": [%s]}',
        '"unknown": %s',
        '"error": {"message": "", "unknown": [%s]}',
        '"usage": {"promptTokens": %s, "completionTokens": 1, "totalTokens": 1}',
    ],
)
def test_numbers_are_finite_everywhere(where, number):
    text = f"{json.dumps(LEAST)[:-1]}, {where % number}}}"
    with pytest.raises(ValidationError):
        RunRecord.model_validate_json(text)
    with pytest.raises(ValidationError):
        RunRecord.model_validate(json.loads(text))


@pytest.mark.parametrize("keyword", ["finishd_at", "finishedAt"])
def test_a_mistyped_keyword_or_attribute_is_an_error(keyword):
    with pytest.raises(TypeError, match=keyword):
        RunRecord(**KEYWORDS, **{keyword: 1})
    with pytest.raises(AttributeError, match=keyword):
        setattr(RunRecord(**KEYWORDS), keyword, 1)


def test_assignment_is_validated_and_keeps_unknown_keys():
    run = RunRecord.model_validate(LEAST | {"run_id": "unknown", "finishedAt": 2})
    run.status, run.finished_at, run.error = "failed", None, RunError(message="m")
    with pytest.raises(ValidationError):
        run.started_at = "5"
    changes = {"run_id": "unknown", "status": "failed", "error": {"message": "m"}}
    assert run.model_dump() == LEAST | changes


def test_records_can_be_copied_and_pickled():
    run = RunRecord(**KEYWORDS)
    for twin in (copy.deepcopy(run), pickle.loads(pickle.dumps(run)), run.model_copy()):
        assert twin == run
        assert twin.model_dump() == LEAST
    assert (
        repr(run)
        == "RunRecord(run_id='r', thread_id='t', status='running', started_at=1)"
    )


@pytest.mark.parametrize("mode", ["validation", "serialization"])
def test_the_schema_that_fastapi_publishes_gives_the_same_verdicts(mode):
    schema = RunRecord.model_json_schema(mode=mode)
    published = jsonschema.Draft202012Validator(schema)
    assert '"default"' not in json.dumps(schema)
    assert [c["id"] for c in VALID if not published.is_valid(c["record"])] == []
    assert [c["id"] for c in INVALID if published.is_valid(c["record"])] == []


def test_create_and_patch_contracts():
    create = jsonschema.Draft202012Validator(
        read("contract/run_record.create.schema.json")
    )
    patch = jsonschema.Draft202012Validator(
        read("contract/run_record.patch.schema.json")
    )
    assert create.is_valid({"runId": "r", "threadId": "t", "startedAt": 1})
    assert not create.is_valid(LEAST | {"finishedAt": 1})
    assert patch.is_valid(
        {"error": {"message": "m"}, "usage": FULLEST["usage"], "result": None}
    )
    assert not patch.is_valid({"threadId": "t"})
    assert not patch.is_valid({"error": {"message": "m", "stack": ""}})


def test_a_users_code_passes_mypy_and_its_mistakes_do_not(tmp_path):
    # --strict reports an ignore that is not needed, so each one there is an assertion.
    script = ROOT / "tests/models/typed_use.py"
    run_python(
        "-m",
        "mypy",
        "--strict",
        f"--cache-dir={tmp_path}",
        script,
        cwd=GENERATED / "python",
    )
