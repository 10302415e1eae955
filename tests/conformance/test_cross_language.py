"""Python and Node on one table."""

import json
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from support import GENERATED
from support.conformance import HERE, PYTHON_PATH, call, started
from support.databases import connect, dialect_of, query
from support.node import TSX

PROGRAMS = HERE / "programs"
LEASE = {"now": 1000, "ttlMs": 30}
TEXTS = ["", "x", "é😀\u2028", "a\0b", '\x1bjson:"x"', "'\"\\"]
TIMES = [0, 1, 9, 10, 100, -5, 2**31, 2**52]
STATUSES = ["running", "running", "interrupted", "completed", "failed", "aborted"]
USAGE = {"promptTokens": 0, "completionTokens": 0.1, "totalTokens": 1e21}
CREATE = {
    "status": STATUSES,
    "name": TEXTS,
    "kind": ["chat", "compact"],
    "subagentRunId": TEXTS,
    "activity": TEXTS,
    "agent": TEXTS,
    "principal": [{"id": text, "role": None} for text in TEXTS],
}
PATCH = {
    "status": STATUSES,
    "finishedAt": TIMES,
    "error": [{"message": text} for text in TEXTS] + [{"message": "m", "code": ""}],
    "usage": [USAGE, USAGE | {"providerUsageDetails": {"a\0": [False]}, "new": None}],
    "sandboxKey": TEXTS,
    "detachedSince": TIMES,
    "cancelRequested": [True, False],
    "driverEpoch": [0, 1, 2, 3, 2**40],
    "result": [None, False, 0, 1e-7, "null", [], {"__proto__": {"a": TEXTS}}, *TEXTS],
    "artifacts": [[], [{"artifactId": "a", "url": ""}]],
    "leaseOwner": TEXTS,
    "leaseExpiresAt": TIMES,
    "checkpoint": [{"at": 0}, {"at": 1, "pendingTools": []}],
}


@pytest.fixture
def sides(url):
    environment = {"PYTHONPATH": PYTHON_PATH}
    python_command = (sys.executable, PROGRAMS / "shared_table.py", url)
    with (
        started(*python_command, environment=environment) as python,
        started(*TSX, PROGRAMS / "shared_table.mts", url) as node,
    ):
        assert (call(python, "$reset"), call(node, "$reset")) == (None, None)
        yield python, node


def create(side, key, **more):
    named = {"runId": key, "threadId": "t", "startedAt": 1, **more}
    assert call(side, "createOrResume", named=named)["runId"] == key


def random_call(rng, seed):
    key, parent = (f"{seed}{rng.choice('aAbé😀～')}" for _ in range(2))
    thread = f"{seed}{rng.choice('tT')}"

    def some(choices):
        names = rng.sample(sorted(choices), rng.randrange(4))
        return {name: rng.choice(choices[name]) for name in names}

    given = {"runId": key, "threadId": thread, "startedAt": rng.choice(TIMES[:4])}
    given |= some(CREATE) | rng.choice([{}, {"parentRunId": parent}])
    patch = some(PATCH)
    clear = [name for name in some(PATCH) if name not in (*patch, "status")]
    times = {"now": rng.choice(TIMES), "ttlMs": rng.choice([0, 1, 9])}
    return rng.choice(
        [
            {"op": "createOrResume", "named": given},
            *[{"op": "update", "args": [key], "named": patch, "clear": clear}] * 3,
            {"op": "get", "args": [key]},
            {"op": "findActiveRun", "args": [thread]},
            {"op": "listByThread", "args": [thread]},
            {"op": "listByParentRun", "args": [parent]},
            {"op": "listReclaimable", "named": times},
        ]
    )


def reference_result(upstream, request):
    """Upstream's answer, with the rising fence and with open orders settled by key."""
    op, key = request["op"], request.get("args", [None])[0]
    if op == "update":
        run, epoch = call(upstream, "get", key), request["named"].get("driverEpoch")
        if run and epoch is not None and run.get("driverEpoch", -1) >= epoch:
            return "FenceError"
        is_held = (
            run
            and "driverEpoch" in run
            and run.keys() & {"leaseOwner", "leaseExpiresAt"}
        )
        if is_held and "driverEpoch" in request["clear"]:
            return "FenceError"
        upstream.ask(request)
        return bool(run and (request["named"] or request["clear"]))
    result = upstream.ask(request)["result"]
    if op == "findActiveRun" and result:
        ties = [
            run
            for run in call(upstream, "listByThread", key)
            if (run["status"], run["startedAt"]) == ("running", result["startedAt"])
        ]
        return min(ties, key=lambda run: run["runId"].encode())
    if isinstance(result, list):
        field = "detachedSince" if op == "listReclaimable" else "startedAt"
        return sorted(result, key=lambda run: (run[field], run["runId"].encode()))
    return result


def canonical(value):
    """Text, so that `true` is not 1, and with every number as a double."""
    return json.dumps(json.loads(json.dumps(value), parse_int=float), sort_keys=True)


def test_random_calls_sent_in_turn_give_what_upstream_gives(sides):
    outcomes = set()
    with started(*TSX, PROGRAMS / "upstream_store.mts") as upstream:
        call(upstream, "$reset")
        for seed in range(8):
            rng = random.Random(seed)
            for number in range(150):
                request = random_call(rng, seed)
                expected = reference_result(upstream, request)
                actual = call(sides[number % 2], **request)
                assert canonical(actual) == canonical(expected), (seed, number, request)
                outcomes.add(
                    (request["op"], expected == "FenceError" or bool(expected))
                )
                outcomes.add(expected == "FenceError")
    assert len(outcomes) == 13 + 2


def race(*contenders):
    barrier = Barrier(len(contenders))

    def run(contender):
        barrier.wait()
        return contender()

    with ThreadPoolExecutor(len(contenders)) as pool:
        return list(pool.map(run, contenders))


def claim(side, key, owner):
    """The epoch that was won, if any."""
    run = call(side, "claim", key, named={"owner": owner, **LEASE})
    return run and run["driverEpoch"]


def next_epoch(side, key):
    return call(side, "get", key).get("driverEpoch", 0) + 1


def write_epoch(side, key, epoch):
    """The second half of upstream's claim. The epoch that was won, if any."""
    outcome = call(side, "update", key, named={"driverEpoch": epoch})
    return {True: epoch, "FenceError": None}[outcome]


def test_racing_claims_have_one_winner(sides):
    python, node = sides
    for key in map(str, range(40)):
        create(python, key)
        won = race(
            lambda key=key: claim(python, key, "python"),
            lambda key=key: claim(node, key, "node"),
        )
        assert won in ([1, None], [None, 1])
        owner = call(node, "get", key)["leaseOwner"]
        assert owner == ("python" if won[0] else "node")


def test_a_claim_made_as_upstream_does_never_shares_an_epoch(sides):
    for number, (ours, theirs) in enumerate([sides, sides[::-1]]):
        key = f"ours-first-{number}"
        create(ours, key)
        epoch = next_epoch(theirs, key)
        assert (claim(ours, key, "h"), write_epoch(theirs, key, epoch)) == (1, None)

        key = f"theirs-first-{number}"
        create(ours, key)
        assert write_epoch(theirs, key, next_epoch(theirs, key)) == 1
        assert claim(ours, key, "h") == 2
        assert call(theirs, "updateFenced", key, 1, named={"status": "failed"}) is False

        for key in (f"race-{number}-{round_}" for round_ in range(20)):
            create(ours, key)
            epoch = next_epoch(theirs, key)
            won = race(
                lambda k=key, side=ours: claim(side, k, "h"),
                lambda k=key, side=theirs, epoch=epoch: write_epoch(side, k, epoch),
            )
            assert won in ([1, None], [2, 1])
            drives = [call(ours, "updateFenced", key, e or 0, named={}) for e in won]
            assert drives == [True, False]


def test_two_claims_made_as_upstream_does_have_one_winner(sides):
    for key in map(str, range(20)):
        create(sides[0], key)
        won = race(*(lambda s=side, k=key: write_epoch(s, k, 1) for side in sides))
        assert won in ([1, None], [None, 1])


def test_both_write_and_read_text_as_the_fixture_pins_it(url, sides):
    pinned = json.loads((GENERATED / "fixtures/stored-text.json").read_bytes())
    columns = "SELECT sandbox_key, CAST(result_json AS text) FROM chat_runs"
    create(sides[0], "a")
    for writer, reader in (sides, sides[::-1]):
        for case in pinned["written"]:
            text, stored = case["text"], case["stored"]
            patch = {"sandboxKey": text, "result": {text: [text]}}
            assert call(writer, "update", "a", named=patch) is True
            [(column, document)] = query(url, columns)
            assert (column, json.loads(document)) == (stored, {stored: [stored]})
            assert patch.items() <= call(reader, "get", "a").items()
    mark = "%s" if dialect_of(url) == "postgresql" else "?"
    for stored in pinned["readAsItIs"]:
        connection = connect(url)
        connection.execute(f"UPDATE chat_runs SET sandbox_key = {mark}", [stored])
        connection.close()
        assert [call(side, "get", "a")["sandboxKey"] for side in sides] == [stored] * 2
