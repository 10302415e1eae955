"""Python and a Node process on one database."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from runstore import InvalidValueError, ModelMessage, Stores
from support.databases import dialect_of, query
from support.node import TSX


class Node:
    def __init__(self, process):
        self._process = process

    def start(self, *call):
        print(json.dumps(call), file=self._process.stdin, flush=True)

    def outcome(self):
        return json.loads(self._process.stdout.readline())

    def __call__(self, *call):
        self.start(*call)
        outcome = self.outcome()
        assert "error" not in outcome
        return outcome["value"]


@pytest.fixture
def stores(url):
    with Stores.open(url, timeout=60) as stores:
        yield stores


@pytest.fixture
def node(url):
    command = [*TSX, Path(__file__).with_name("peer.ts"), url]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        yield Node(process)
        process.kill()


def test_python_reads_and_continues_real_transcripts(stores, node):
    transcripts = node("saveTranscripts")
    assert len(transcripts) > 20
    answer = {"role": "assistant", "content": "From Python"}
    for number, expected in enumerate(transcripts):
        messages = stores.messages.load_thread(str(number))
        assert all(isinstance(message, ModelMessage) for message in messages)
        assert [message.model_dump() for message in messages] == expected
        assert not untyped(messages)
        stores.messages.save_thread(str(number), [*messages, ModelMessage(**answer)])
        assert node("loadThread", str(number)) == [*expected, answer]


def untyped(value):
    """The keys that the models hold without a type."""
    if isinstance(value, list):
        return [key for item in value for key in untyped(item)]
    if hasattr(value, "model_extra"):
        return [*value.model_extra, *untyped(list(vars(value).values()))]
    return []


def test_one_of_the_racing_writers_wins(stores, node):
    def commit(entries):
        try:
            return stores.interrupts.commit_batch(entries) is None
        except InvalidValueError:
            return False

    def batch(ids, response):
        return [
            {"interruptId": id_, "status": "resolved", "response": response}
            for id_ in ids
        ]

    revision = node("setIf", "n", "k", "first", None)["revision"]
    with ThreadPoolExecutor(2) as pool:
        for number in range(30):
            # The languages sort these two differently, unless they take care.
            ids = [f"{number}\uffff", f"{number}\U0001f600"]
            for id_ in ids:
                stores.interrupts.create(
                    interrupt_id=id_,
                    run_id="r",
                    thread_id="t",
                    requested_at=1,
                    payload={},
                )
            node.start("commitBatch", batch(ids, 2))
            won = list(pool.map(commit, [batch(ids, 0), batch(ids[::-1], 1)]))
            error = node.outcome().get("error")
            assert error is None or "non-pending" in error
            won.append(error is None)
            assert sum(won) == 1
            answers = [each.response for each in stores.interrupts.get_many(ids)]
            assert answers == [won.index(True)] * 2

            node.start("setIf", "n", "k", 2, revision)
            calls = [
                pool.submit(stores.metadata.set_if, "n", "k", n, revision)
                for n in (0, 1)
            ]
            won = [*(call.result().ok for call in calls), node.outcome()["value"]["ok"]]
            assert sum(won) == 1
            value, revision = stores.metadata.get_versioned("n", "k")
            assert value == won.index(True)


VALUES = [
    None,
    [1.0, -0.0, 1e21, 1.5e-7, 2**53 + 1, True, "1"],
    {
        "b": {"10": 1, "9": 2},
        "\uffff": '"\n\x1f\x7f\u2028',
        "\U0001f600": [],
        "__proto__": {},
    },
]


def test_a_revision_holds_in_the_other_language(stores, node):
    for value in VALUES:
        stores.metadata.set("n", "k", value)
        revision = stores.metadata.get_versioned("n", "k").revision
        written = node("setIf", "n", "k", value, revision)
        assert stores.metadata.set_if("n", "k", value, written["revision"])


@pytest.fixture
def guide_metadata(url):
    """The table of upstream's guides, with a row of the app's, adopted by `migrate`."""
    json_type = "jsonb" if dialect_of(url) == "postgresql" else "text"
    columns = (
        f"namespace text NOT NULL, key text NOT NULL, value_json {json_type} NOT NULL"
    )
    query(url, f"CREATE TABLE chat_metadata ({columns}, PRIMARY KEY (namespace, key))")
    insert = (
        "INSERT INTO chat_metadata (namespace, key, value_json) VALUES ('n', 'k', '1')"
    )
    query(url, insert)
    Stores.migrate(url)
    return insert


def test_older_code_that_writes_metadata_is_noticed(guide_metadata, url, stores, node):
    def conflicts(revision):
        in_python = stores.metadata.set_if("n", "k", 0, revision)
        return not in_python and not node("setIf", "n", "k", 0, revision)["ok"]

    assert conflicts(None)
    first = node("getVersioned", "n", "k")
    assert stores.metadata.get_versioned("n", "k") == (1, first["revision"])

    query(url, "DELETE FROM chat_metadata")
    query(url, guide_metadata)
    assert conflicts(first["revision"])

    revision = stores.metadata.get_versioned("n", "k").revision
    query(url, "UPDATE chat_metadata SET value_json = '2'")
    assert conflicts(revision)

    # jsonb reorders keys and respells numbers.
    revision = node("getVersioned", "n", "k")["revision"]
    for value in VALUES:
        revision = stores.metadata.set_if("n", "k", value, revision).revision
        revision = node("setIf", "n", "k", value, revision)["revision"]
    assert stores.metadata.get_versioned("n", "k").revision == revision


def test_both_languages_append_to_one_log_and_read_it(stores, node):
    run_id = "run: é/(1)!~"

    def write(writer):
        for number in range(30):
            chunks = [{"type": "CUSTOM", "value": [writer, number, "\ud83d\0"]}] * 2
            append = stores.streams.append if writer else lambda *a: node("append", *a)
            yield from zip(append(run_id, chunks), chunks, strict=True)

    with ThreadPoolExecutor(4) as pool:
        live = pool.submit(list, stores.streams.read(run_id, timeout=60))
        written = [e for each in pool.map(list, map(write, range(3))) for e in each]
        node("close", run_id)
        log = live.result()
    assert len(log) == 180 and dict(log) == dict(written)
    for writer in range(3):
        numbers = [e.chunk["value"][1] for e in log if e.chunk["value"][0] == writer]
        assert numbers == sorted(numbers)
    for start in (0, 91, 179):
        rest = log[start + 1 :]
        assert list(stores.streams.read(run_id, log[start].offset)) == rest
        assert node("read", run_id, log[start].offset) == [e._asdict() for e in rest]
