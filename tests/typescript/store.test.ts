// Values and rows that scenario fixtures cannot show. test_typescript_store.py runs it on each database.
import "./opening.test.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import * as runstore from "../../generated/typescript/src/index.js";
import { isPostgresql, raw } from "./open.js";
import { created, database, fresh, input } from "./runs.js";

const MIB_16 = 16 * 1024 * 1024;

function nested(levels: number): unknown {
  return JSON.parse("[".repeat(levels) + "]".repeat(levels));
}

const invalid = (message: RegExp) => ({ name: "InvalidValueError", message });

test("an explicit undefined clears, and null is a value only where the schema allows", async () => {
  const { runs } = await fresh();
  await runs.update("r", { error: { message: "m", code: "c" }, result: null, detachedSince: 0 });
  await runs.update("r", { error: { message: "" }, detachedSince: undefined });
  assert.deepEqual(await runs.get("r"), { ...created, error: { message: "" }, result: null });
  await runs.update("r", { error: undefined, result: undefined });
  assert.deepEqual(await runs.get("r"), created);
  await assert.rejects(
    runs.update("r", { sandboxKey: null } as never),
    invalid(/^sandboxKey must/),
  );
  await assert.rejects(runs.update("r", { status: undefined } as never), invalid(/is required/));
});

test("a value is stored in its JSON form", async () => {
  const { runs } = await fresh();
  await runs.update("r", { result: { at: new Date(0), gone: undefined, list: [undefined] } });
  assert.deepEqual((await runs.get("r"))?.result, { at: "1970-01-01T00:00:00.000Z", list: [null] });
});

test("a bad value is refused by name, and nothing is written", async () => {
  const { runs } = await fresh();
  const loop: unknown[] = [];
  loop.push(loop, loop);
  const refusals: [unknown, RegExp][] = [
    [{ threadId: "x" }, /cannot take "threadId"/],
    [{ status: "paused" }, /^status must be one of/],
    [{ finishedAt: 1.5 }, /^finishedAt must be of type integer/],
    [{ finishedAt: 2 ** 53 }, /^finishedAt must be at most/],
    [{ error: { message: "m", stack: "s" } }, /no column for "stack"/],
    [{ artifacts: [{ artifactId: "a" }, {}] }, /^artifacts\.1\.artifactId is required/],
    [{ result: { a: [Number.NaN] } }, /^result\.a\.0 must be a finite number/],
    [{ result: { a: [new Map([[1, 2]])] } }, /^result holds a Map/],
    [{ result: new Set([1]) }, /^result holds a Set/],
    [{ result: Promise.resolve(1) }, /^result holds a Promise/],
    [{ result: 1n }, /^result is a bigint/],
    [{ result: () => 1 }, /^result is not a JSON value/],
    [{ result: loop }, /must not contain itself/],
    [{ result: nested(129) }, /^result may nest 128 levels/],
    [{ result: "x".repeat(MIB_16 - 1) }, /^result may take 16 MiB/],
    [{ result: new Array(2 ** 31) }, /^result may take 16 MiB/],
    [{ sandboxKey: "é".repeat(MIB_16 / 2 + 1) }, /^sandboxKey may take 16 MiB/],
    [{ error: { message: "x".repeat(MIB_16 + 1) } }, /^error\.message may take 16 MiB/],
  ];
  for (const [patch, message] of refusals) {
    const both = { cancelRequested: true, ...(patch as object) };
    await assert.rejects(runs.update("r", both), invalid(message));
  }
  await assert.rejects(runs.update("r", null as never), invalid(/takes an object/));
  await assert.rejects(runs.get(1 as never), invalid(/^runId must be a string/));
  await assert.rejects(runs.createOrResume({ ...input, startedAt: 0.5 }), invalid(/^startedAt/));
  await assert.rejects(runs.createOrResume({ ...input, usage: 1 } as never), invalid(/"usage"/));
  await assert.rejects(runs.listReclaimable({ now: 1 } as never), invalid(/^ttlMs must be/));
  await assert.rejects(runs.prune({ finished: 1 } as never), invalid(/cannot take "finished"/));
  const endless = { owner: "o", now: Number.MAX_SAFE_INTEGER, ttlMs: 1 };
  await assert.rejects(runs.claim("r", endless), invalid(/lease_expires_at/));
  assert.deepEqual(await runs.get("r"), created);
});

test("a value at each limit reads back", async () => {
  const { runs } = await fresh();
  const threadId = "é".repeat(512);
  await runs.createOrResume({ runId: threadId, threadId, startedAt: -Number.MAX_SAFE_INTEGER });
  assert.equal((await runs.findActiveRun(threadId))?.startedAt, -Number.MAX_SAFE_INTEGER);
  const largest = { error: { message: "x".repeat(MIB_16) }, result: "x".repeat(MIB_16 - 2) };
  for (const patch of [{ result: nested(128) }, largest]) {
    await runs.update("r", patch);
    assert.deepEqual(await runs.get("r"), { ...created, ...patch });
  }
});

test("indexed text refuses what a lookup could not find", async () => {
  const { runs } = await fresh();
  await runs.createOrResume({ ...input, runId: "\ufffd", threadId: "\ufffd" });
  for (const text of ["a\0", "\ud800", `${"é".repeat(512)}x`]) {
    await assert.rejects(
      runs.createOrResume({ ...input, threadId: text }),
      invalid(/^threadId is/),
    );
    assert.equal(await runs.get(text), null);
    assert.equal(await runs.update(text, { finishedAt: 1 }), false);
    assert.equal(await runs.requestCancel(text), null);
    assert.deepEqual(await runs.listByThread(text), []);
  }
});

test("NUL and the mark have one stored form", async () => {
  const { runs, sql } = await fresh();
  await runs.update("r", { sandboxKey: "a\0", leaseOwner: "\x1bjson:", result: { "\0": 1 } });
  assert.deepEqual(
    await sql("SELECT sandbox_key, lease_owner, CAST(result_json AS text) FROM $table"),
    [['\x1bjson:"a\\u0000"', '\x1bjson:"\\u001bjson:"', '{"\\u001bjson:\\"\\\\u0000\\"":1}']],
  );
});

test("random text reads back, with half pairs as U+FFFD", async () => {
  const { runs } = await fresh();
  const pieces = [
    "\0",
    "\x1bjson:",
    '"',
    "\\",
    "\\u0000",
    "\ud83d",
    "\ude80",
    "é",
    "'",
    "{a}",
    "$1",
  ];
  let seed = 7;
  const piece = () => pieces[(seed = (seed * 48271) % 2147483647) % pieces.length];
  const patchOf = (text: string) => ({ error: { message: text }, result: { [text]: [text] } });
  for (let round = 0; round < 100; round++) {
    const text = Array.from({ length: 1 + (round % 5) }, piece).join("");
    await runs.update("r", patchOf(text));
    assert.deepEqual(await runs.get("r"), { ...created, ...patchOf(Buffer.from(text).toString()) });
  }
});

test("another program's odd text stays readable", async () => {
  const { runs, sql } = await fresh();
  await sql(`UPDATE $table SET result_json = '["\\uD800", 1e20]', sandbox_key = '\x1bjson:"open'`);
  const expected = { ...created, result: ["\ufffd", 1e20], sandboxKey: '\x1bjson:"open' };
  assert.deepEqual(await runs.get("r"), expected);
});

test("an invalid row names its key and column, and the lists for recovery go on", async () => {
  const skipped: runstore.InvalidRowError[] = [];
  const faults = [
    ["usage_json", `'{"promptTokens": 1}'`],
    ["result_json", "'[1e999]'"],
    ["result_json", `'[${"9".repeat(400)}]'`],
    ["principal_json", "'null'"],
    ["error_code", "'a code without a message'", "error"],
    ...(isPostgresql
      ? []
      : [
          ["result_json", "'{'"],
          ["name", "x'00'"],
          ["finished_at", "1.5"],
        ]),
  ];
  for (const [column, value, blamed = column] of faults) {
    const { runs, sql } = await fresh({ onInvalidRow: (error) => skipped.push(error) });
    await runs.createOrResume({ ...input, runId: "sound" });
    await sql("UPDATE $table SET detached_since = 1, lease_expires_at = 1");
    await sql(`UPDATE $table SET ${column} = ${value} WHERE run_id = 'r'`);
    const expected = { name: "InvalidRowError", key: "r", column: blamed };
    await assert.rejects(runs.get("r"), expected);
    await assert.rejects(runs.listByThread("t"), expected);
    const listed = [
      await runs.listReclaimable({ now: 1, ttlMs: 0 }),
      await runs.listExpiredLeases(1),
    ];
    assert.deepEqual(
      listed.flat().map((run) => run.runId),
      ["sound", "sound"],
    );
    assert.deepEqual(
      skipped.splice(0).map((error) => error.column),
      [blamed, blamed],
    );
  }
});

test("racing calls have one winner, and patches of different fields both survive", async () => {
  const { runs } = await fresh();
  const racers = [...Array(8).keys()];
  for (let round = 0; round < 15; round++) {
    const runId = `race-${round}`;
    const firsts = await Promise.all(
      racers.map((n) => runs.createOrResume({ ...input, runId, startedAt: n })),
    );
    assert.equal(new Set(firsts.map((run) => run.startedAt)).size, 1);
    const claims = await Promise.all(
      racers.map((n) => runs.claim(runId, { owner: `${n}`, now: 0, ttlMs: 9 })),
    );
    assert.deepEqual(
      claims.flatMap((run) => run?.driverEpoch ?? []),
      [1],
    );
    const raises = await Promise.allSettled(
      racers.map(() => runs.update(runId, { driverEpoch: 2 })),
    );
    const outcomes = raises.map((each) =>
      each.status === "rejected" ? each.reason.name : each.value,
    );
    assert.deepEqual(outcomes.sort(), [...Array(7).fill("FenceError"), true]);
    await Promise.all([runs.update(runId, { sandboxKey: "k" }), runs.update(runId, { result: 0 })]);
    const run = await runs.get(runId);
    assert.deepEqual([run?.sandboxKey, run?.result], ["k", 0]);
  }
});

test("a write that a trigger discards ends in an error", async () => {
  const { runs, sql } = await fresh();
  if (isPostgresql) {
    await sql(
      "CREATE FUNCTION discard() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END'",
    );
  }
  const action = isPostgresql ? "EXECUTE FUNCTION discard()" : "BEGIN SELECT RAISE(IGNORE); END";
  await sql(`CREATE TRIGGER discards BEFORE INSERT ON $table FOR EACH ROW ${action}`);
  await assert.rejects(runs.createOrResume({ ...input, runId: "new" }), /Look for a trigger/);
});

test("a transcript may pass the usual 16 MiB", async () => {
  const messages = await runstore.MessageStore.open(database, { timeout: 120 });
  await messages.saveThread("t", [{ role: "user", content: "x".repeat(MIB_16) }]);
  assert.equal((await messages.loadThread("t"))[0]?.content?.length, MIB_16);
  const huge = Array(17).fill({ role: "user", content: "x".repeat(MIB_16) });
  await assert.rejects(messages.saveThread("t", huge), invalid(/^messages may take 256 MiB/));
});

test("a transcript that grows reads back at each length", async () => {
  const messages = await runstore.MessageStore.open(database);
  const thread: runstore.ModelMessage[] = [{ role: "user", content: "é".repeat(40_000) }];
  const sizes = new Set<unknown>();
  for (const content of ["a", "😀", "c"]) {
    thread.push({ role: "assistant", content });
    await messages.saveThread("grows", thread);
    assert.deepEqual(await messages.loadThread("grows"), thread);
    const size = "octet_length(CAST(messages_json AS text))";
    sizes.add(
      (await raw(database, `SELECT ${size} FROM chat_threads WHERE thread_id = 'grows'`))[0]![0],
    );
  }
  // SQLite rewrites less of a row that keeps its size.
  assert.equal(sizes.size, isPostgresql ? 3 : 1);
});
