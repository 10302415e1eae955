"""Models and dicts as the values of a write."""

import collections
import datetime
import json
import random
from typing import Any

import pytest
from pydantic import BaseModel, Field, RootModel, ValidationError
from runstore import (
    InvalidRowError,
    InvalidValueError,
    MessageStore,
    PendingTool,
    RunCheckpoint,
    RunError,
    RunRecord,
    RunStore,
    TokenUsage,
)
from support.databases import query
from support.projects import python_package
from support.randomness import mutated, same_json

USAGE = {"promptTokens": 1, "completionTokens": 2, "totalTokens": 3}
TOOL = {"toolCallId": "c", "name": "n", "replay": "safe"}


class Answer(BaseModel):
    text: str
    ok: bool = False
    note: str | None = None
    day: datetime.date = datetime.date(2024, 1, 2)
    top_score: float = Field(0, alias="topScore")
    more: Any = ()


class RegionalUsage(TokenUsage):
    region: str = "eu"


ANSWER = {
    "text": "hi",
    "ok": False,
    "note": None,
    "day": "2024-01-02",
    "topScore": 0,
    "more": [],
}


def test_an_apps_own_model_is_stored_as_its_json_dump(runs):
    answer = Answer(text="hi", ok=False)
    for given, kept in [
        (answer, ANSWER),
        ({"a": [(answer,)]}, {"a": [[ANSWER]]}),
        (Answer(text="hi", more=[answer]), ANSWER | {"more": [ANSWER]}),
        (Answer(text="\0\ud800"), ANSWER | {"text": "\0\ufffd"}),
        (RootModel[list[Answer]]([answer]), [ANSWER]),
        (RootModel[int](0), 0),
    ]:
        runs.update("r", result=given, usage=USAGE | {"unknown": given})
        run = runs.get("r")
        assert run.result == run.usage.model_extra["unknown"] == kept
    runs.update("r", usage=RegionalUsage.model_validate(USAGE))
    assert runs.get("r").usage.model_dump() == USAGE | {"region": "eu"}


def test_a_model_that_is_not_json_is_refused(runs):
    for answer in (
        Answer(text="", topScore=float("nan")),
        Answer(text="", more=object()),
        Answer(text="", more=b"\xff"),
    ):
        with pytest.raises(InvalidValueError, match="result"):
            runs.update("r", result=[answer])


def test_a_python_name_as_a_dict_key_is_refused_with_the_json_name(runs):
    class Checkpoint(BaseModel):
        at: int = 1
        pending_tools: list[str] = []

    before = runs.get("r")
    checkpoint = RunCheckpoint(at=1)
    for patch, name in [
        ({"checkpoint": {"at": 1, "pending_tools": [TOOL]}}, "'pendingTools'"),
        ({"checkpoint": collections.OrderedDict(at=1, pending_tools=[])}, "'pendingT"),
        ({"checkpoint": Checkpoint()}, "'pendingTools'"),
        ({"usage": USAGE | {"prompt_tokens": 5}}, "'promptTokens'"),
        ({"usage": {"prompt_tokens": 5}}, "'promptTokens'"),
        ({"usage": USAGE | {"costDetails": {"upstream_cost": 1}}}, "'upstreamCost'"),
        ({"artifacts": [{"artifactId": "a", "mime_type": "b"}]}, "0: .*'mimeType'"),
        (
            {
                "checkpoint": checkpoint.model_copy(
                    update={"pending_tools": [TOOL | {"tool_call_id": "d"}]}
                )
            },
            "'toolCallId'",
        ),
    ]:
        with pytest.raises(InvalidValueError, match=name):
            runs.update("r", **patch)
    assert runs.get("r") == before


@pytest.mark.parametrize("padding", [0, 5000])
def test_a_model_keeps_an_unknown_key_that_is_a_python_name(runs, padding):
    data = {"at": 1, "pending_tools": "x" * padding}
    for checkpoint in (
        RunCheckpoint.model_validate(data),
        RunCheckpoint.model_validate_json(json.dumps(data)),
    ):
        runs.update("r", checkpoint=checkpoint, result=data)
        runs.update("r", checkpoint=runs.get("r").checkpoint)
        run = runs.get("r")
        assert run.checkpoint.model_dump() == run.result == data
        assert run.checkpoint.pending_tools is None


def test_keys_that_would_be_stored_as_one_are_refused(runs):
    usage = TokenUsage.model_validate(USAGE)
    twice = usage.model_copy(update={"promptTokens": 99})
    tool = PendingTool.model_validate(TOOL).model_copy(update={"toolCallId": "d"})
    error = RunError(message="a")
    error.model_extra["message"] = "b"
    for patch, cause in [
        ({"usage": twice}, "'promptTokens'.*'prompt_tokens'"),
        ({"usage": usage.model_copy(update={"costDetails": 5})}, "costDetails"),
        ({"result": {"a": [twice]}}, "promptTokens"),
        ({"checkpoint": RunCheckpoint(at=1, pending_tools=[tool])}, "toolCallId"),
        ({"error": error}, "message"),
        ({"result": dict.fromkeys("\ud800\ufffd")}, "two keys"),
    ]:
        with pytest.raises(InvalidValueError, match=cause):
            runs.update("r", **patch)
    runs.update("r", usage=usage.model_copy(update={"prompt_tokens": 99}))
    assert runs.get("r").usage.prompt_tokens == 99


def test_a_model_that_was_changed_without_a_check_is_checked(runs):
    checkpoint = RunCheckpoint(at=1, pending_tools=[])
    checkpoint.pending_tools.append("not a tool")
    for value in (
        checkpoint,
        RunCheckpoint(at=1).model_copy(update={"at": 2**60}),
        RunCheckpoint(at=1).model_copy(update={"at": None}),
        RunCheckpoint.model_construct(),
        TokenUsage.model_validate(USAGE),
    ):
        with pytest.raises(InvalidValueError, match="checkpoint"):
            runs.update("r", checkpoint=value)


def test_a_write_takes_exactly_what_the_models_take():
    rng = random.Random(5)
    fullest = {
        "usage": USAGE
        | {
            "cost": 2**70 + 1,
            "billed": {"quantity": 1.5, "unit": "images"},
            "promptTokensDetails": {"cachedTokens": 1},
            "providerUsageDetails": {"a": [1], "b": 2},
        },
        "checkpoint": {"at": 1, "pendingTools": [TOOL, TOOL]},
        "artifacts": [{"artifactId": "a", "url": "u" * 3000}],
    }
    verdicts = collections.Counter()
    with RunStore.open(":memory:") as runs:
        least = runs.create_or_resume(run_id="r", thread_id="t", started_at=1)
        for _ in range(900):
            name = rng.choice(list(fullest))
            value = mutated(rng, fullest[name])
            try:
                record = RunRecord.model_validate(least.model_dump() | {name: value})
            except ValidationError:
                verdicts["refused"] += 1
                with pytest.raises(InvalidValueError, match=name):
                    runs.update("r", **{name: value})
                continue
            verdicts["stored"] += 1
            for given in (value, getattr(record, name)):
                runs.update("r", **{name: given})
                assert same_json(runs.get("r").model_dump()[name], value)
    assert min(verdicts["refused"], verdicts["stored"]) > 200


def test_a_fault_in_a_union_is_named_by_its_place_in_the_data(url):
    image = {"type": "image", "source": {"type": "data", "value": ""}}
    messages = [{"role": "user", "content": [image]}]
    named = r"messages\.0\.content\.0\.source\.mimeType: Field required$"
    with MessageStore.open(url) as store:
        with pytest.raises(InvalidValueError, match=f"^{named}"):
            store.save_thread("t", messages)
        store.save_thread("t", [])
        query(url, f"UPDATE chat_threads SET messages_json = '{json.dumps(messages)}'")
        with pytest.raises(InvalidRowError, match=f"'messages_json': {named}"):
            store.load_thread("t")


@pytest.mark.parametrize("size", [10, 5000, 17 * 2**20])
def test_a_transcript_of_any_size_is_checked_and_kept_alike(size):
    long = {"role": "user", "content": "é😀" + "x" * size, "metadata": {"n": 2**70}}
    odd = {"role": "tool", "content": "a\0b", "unknown": {"\0": [1.5, None]}}
    with MessageStore.open(":memory:") as store:
        for messages in ([long], [long, odd]):
            store.save_thread("t", messages)
            store.save_thread("u", store.load_thread("t"))
            assert [each.model_dump() for each in store.load_thread("u")] == messages
        with pytest.raises(InvalidValueError, match=r"messages\.1: .*'toolCallId'"):
            store.save_thread("t", [long, odd | {"tool_call_id": "c"}])


@pytest.mark.parametrize("size", [10, 5000, 17 * 2**20])
def test_a_stored_transcript_of_any_size_is_checked_alike(tmp_path, size):
    url = str(tmp_path / "chat.db")
    start = f'[{{"role": "user", "content": "{"x" * size}", '
    with MessageStore.open(url) as store:
        store.save_thread("t", [])
        for end in ('"name": null', '"more": NaN', '"metadata": {"a": [1e999]}'):
            query(url, f"UPDATE chat_threads SET messages_json = '{start}{end}}}]'")
            with pytest.raises(InvalidRowError, match="messages_json"):
                store.load_thread("t")
        end = r'"name": "\ud800"'
        query(url, f"UPDATE chat_threads SET messages_json = '{start}{end}}}]'")
        assert store.load_thread("t")[0].name == "\ufffd"


def test_a_growing_transcript_rewrites_few_pages_of_sqlite(tmp_path):
    path = tmp_path / "chat.db"
    messages = [{"role": "user", "content": f"{n} " * 200} for n in range(400)]
    log = path.with_name("chat.db-wal")
    with MessageStore.open(path) as store:
        store.save_thread("t", messages[:-10])
        first = log.stat().st_size
        for end in range(391, 401):
            store.save_thread("t", messages[:end])
        assert log.stat().st_size < 4 * first
        assert [each.model_dump() for each in store.load_thread("t")] == messages


def test_a_long_array_is_the_same_in_slices_as_whole(tmp_path):
    rng, url = random.Random(3), str(tmp_path / "chat.db")
    # Each looks like the start of a message, where the text might be cut.
    decoys = [
        '},{"role":',
        [{"role": "user"}] * 3000,
        {"role": {}},
        "é\0",
        "x" * 40_000,
    ]
    with MessageStore.open(url) as store:
        for share in (0, 0.002, 0.02):
            for _ in range(4):
                messages = [
                    {"role": "user", "content": f"{n} " * rng.randrange(200)}
                    | ({"more": rng.choice(decoys)} if rng.random() < share else {})
                    for n in range(rng.randrange(700, 900))
                ]
                store.save_thread("t", messages)
                assert [m.model_dump() for m in store.load_thread("t")] == messages
        messages = [{"role": "user", "content": "x" * 500}] * 700
        for place in (0, 333, 699):
            spoilt = [*messages[:place], {"role": "nobody"}, *messages[place + 1 :]]
            with pytest.raises(InvalidValueError, match=rf"messages\.{place}\.role"):
                store.save_thread("t", spoilt)
            text = json.dumps(spoilt, separators=(",", ":"))
            query(url, f"UPDATE chat_threads SET messages_json = '{text}'")
            with pytest.raises(InvalidRowError, match=rf"messages\.{place}\.role"):
                store.load_thread("t")


@pytest.mark.parametrize("rule", [{"maxItems": 600}, {"uniqueItems": True}])
def test_a_rule_of_a_whole_array_holds_however_long_it_is(tmp_path, rule):
    item = {"type": "object", "properties": {"text": {"type": "string"}}}
    lines = {"type": "array", "items": item, **rule}
    schema = {
        "title": "Page",
        "type": "object",
        "required": ["id", "lines"],
        "properties": {"id": {"type": "string"}, "lines": lines},
        "x-store": {"name": "Pages", "table": "pages", "key": "id"}
        | {"create": {"fields": ["id", "lines"]}, "maxBytes": {"lines": 2**26}},
    }
    package, url = python_package(tmp_path, schema), str(tmp_path / "pages.db")
    good = [{"text": f"{n:500}"} for n in range(600)]
    with package.Pages.open(url) as pages:
        assert len(pages.create_or_resume(id="a", lines=good).lines) == 600
        with pytest.raises(package.InvalidValueError):
            pages.create_or_resume(id="b", lines=[*good, good[0]])
        text = json.dumps([*good, good[0]], separators=(",", ":"))
        query(url, f"UPDATE pages SET lines_json = '{text}'")
        with pytest.raises(package.InvalidRowError):
            pages.get("a")
