// What scenario fixtures cannot show. test_typescript_store.py runs it on each database.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { inspect } from "node:util";
import Database from "better-sqlite3";
import pg from "pg";
import * as runstore from "../../generated/typescript/src/index.js";
import { connect, isPostgresql, raw, url } from "./open.js";

const { RunStore } = runstore;
const database = connect();
const input = { runId: "r", threadId: "t", startedAt: 1 };
const created = { ...input, status: "running" };
const MIB_16 = 16 * 1024 * 1024;
let tables = 0;

/** A store on a table of its own, with one run in it. */
async function fresh(options: runstore.StoreOptions = {}) {
  const table = `runs_${tables++}`;
  const runs = await RunStore.open(database, { table, ...options });
  await runs.createOrResume(input);
  const sql = (text: string) => raw(database, text.replaceAll("$table", table));
  return { runs, table, sql };
}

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

test("missing columns are named, with SQL that adds them", async () => {
  const { table, sql } = await fresh();
  await sql("ALTER TABLE $table DROP COLUMN agent");
  await sql("ALTER TABLE $table DROP COLUMN result_json");
  const error = await RunStore.open(database, { table }).catch((thrown: Error) => thrown);
  assert(error instanceof runstore.TableError);
  assert.match(error.message, /lacks the columns agent, result_json\./);
  for (const statement of error.message.split("\n").slice(1)) await sql(statement);
  assert.deepEqual(await (await RunStore.open(database, { table })).get("r"), created);
});

test("a table may have another name, within limits", async () => {
  const runs = await RunStore.open(database, { table: "Order" });
  await runs.createOrResume({ ...input, status: "failed" });
  await runs.update("r", { finishedAt: 1 });
  assert.deepEqual(await raw(database, 'SELECT run_id FROM "Order"'), [["r"]]);
  assert.equal(await runs.prune({ finishedBefore: 2 }), 1);
  for (const options of [
    { table: 'a"; --' },
    { table: "" },
    { table: "x".repeat(50) },
    { tabel: "a" },
  ]) {
    await assert.rejects(RunStore.open(database, options), runstore.ConfigurationError);
  }
});

test("anything but a connection is refused with the list, and without being shown", async () => {
  const listed = /better-sqlite3.*node:sqlite.*libSQL.*D1.*pg Pool.*postgres\.js.*PGlite/;
  for (const given of [
    url,
    null,
    Promise.resolve(database),
    { query() {}, connect() {}, on() {} },
  ]) {
    await assert.rejects(RunStore.open(given as never), (error: Error) => {
      assert.match(error.message, listed);
      return error instanceof runstore.ConfigurationError && !inspect(error).includes(url);
    });
  }
});

test("a bad option is refused by name", async () => {
  const refusals: [object, RegExp][] = [
    [{ timeout: 0 }, /^timeout must be a number of seconds/],
    [{ timeout: "5" }, /^timeout must/],
    [{ timeout: Infinity }, /^timeout must/],
    [{ create: "no" }, /^create must/],
    [{ schema: 'a"b' }, /schema/],
    [{ table: "one" }, /^table must name each store/],
    [{ table: { run: "a" } }, /^table names "run"/],
    [{ table: { runs: "Chat_Threads" } }, /cannot share the table chat_threads/],
  ];
  for (const [options, message] of refusals) {
    const opening = runstore.Stores.open(database, options);
    await assert.rejects(opening, { name: "ConfigurationError", message });
  }
});

test("a transcript may pass the usual 16 MiB", async () => {
  const messages = await runstore.MessageStore.open(database, { timeout: 120 });
  await messages.saveThread("t", [{ role: "user", content: "x".repeat(MIB_16) }]);
  assert.equal((await messages.loadThread("t"))[0]?.content?.length, MIB_16);
  const huge = Array(17).fill({ role: "user", content: "x".repeat(MIB_16) });
  await assert.rejects(messages.saveThread("t", huge), invalid(/^messages may take 256 MiB/));
});

test("closing the store leaves the connection, and closing that stops the store", async () => {
  const own = connect();
  const [first, second] = [await RunStore.open(own), await RunStore.open(own)];
  first.close();
  await assert.rejects(first.get("r"), runstore.StoreClosedError);
  assert.equal(await second.get("r"), null);
  await (own instanceof pg.Pool ? own.end() : own.close());
  await assert.rejects(second.get("r"), runstore.StoreClosedError);
});

test("a driver of the app's own is used as it is", async () => {
  const memory = new Database(":memory:");
  const runs = await RunStore.open({
    dialect: "sqlite",
    rows: (sql, values) => memory.prepare(sql).raw().all(values) as unknown[][],
    changes: async (sql, values) => memory.prepare(sql).run(values).changes,
    script: (sql) => void memory.exec(sql),
  } satisfies runstore.Driver);
  assert.deepEqual(await runs.createOrResume(input), created);
  assert.equal(await runs.update("r", { finishedAt: 2 }), true);
});

test("the app's own ways of reading values do not reach the store", async () => {
  const { runs, table } = await fresh();
  const patch = { cancelRequested: false, finishedAt: Number.MAX_SAFE_INTEGER, result: "1" };
  await runs.update("r", patch);
  const types = { getTypeParser: () => () => "mangled" };
  const odd = isPostgresql
    ? new pg.Pool({ connectionString: url, allowExitOnIdle: true, types })
    : new Database(url).defaultSafeIntegers();
  assert.deepEqual(await (await RunStore.open(odd, { table })).get("r"), { ...created, ...patch });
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

if (isPostgresql) {
  test("a schema may have a hyphen, as in Python", async () => {
    await raw(database, 'CREATE SCHEMA "my-app"');
    await (await RunStore.open(database, { schema: "my-app" })).createOrResume(input);
    assert.deepEqual(await raw(database, 'SELECT run_id FROM "my-app".chat_runs'), [["r"]]);
  });

  test("a driver may leave `pg` to parse values", async () => {
    const query = (text: string, values: readonly unknown[] = []) =>
      (database as pg.Pool).query({ text, values: [...values], rowMode: "array" });
    const driver: runstore.Driver = {
      dialect: "postgresql",
      rows: async (sql, values) => (await query(sql, values)).rows,
      changes: async (sql, values) => (await query(sql, values)).rowCount ?? 0,
      script: async (sql) => void (await query(sql)),
    };
    const runs = await RunStore.open(driver, { table: "own_driver" });
    const patch = { cancelRequested: false, result: null };
    await runs.createOrResume(input);
    await runs.update("r", patch);
    assert.deepEqual(await runs.get("r"), { ...created, ...patch });
  });

  test("stores that are logged show no password", async () => {
    const stores = await runstore.Stores.open(database);
    await stores.runs.get("r");
    assert(!inspect(stores, { depth: null }).includes(new URL(url).password));
  });

  test("a refused login is unavailable, and shows no password", async () => {
    const wrong = Object.assign(new URL(url), { password: "not-the-password" });
    await assert.rejects(RunStore.open(new pg.Pool({ connectionString: wrong.href })), (error) => {
      return error instanceof runstore.UnavailableError && !inspect(error).includes(wrong.password);
    });
  });
} else {
  test("SQLite is made durable, and a stricter setting stays", async () => {
    for (const [before, after] of [
      [0, 2],
      [3, 3],
    ]) {
      const own = new Database(`${url}-${before}`);
      own.pragma(`synchronous = ${before}`);
      await (await RunStore.open(own)).createOrResume(input);
      const settings = ["journal_mode", "synchronous"].map((name) =>
        own.pragma(name, { simple: true }),
      );
      assert.deepEqual(settings, ["wal", after]);
    }
  });

  test("a database that stays locked is unavailable", async () => {
    const { table, sql } = await fresh();
    const runs = await RunStore.open(new Database(url), { table, timeout: 0.1 });
    await sql("BEGIN IMMEDIATE");
    await assert.rejects(runs.requestCancel("r"), runstore.UnavailableError);
    await sql("ROLLBACK");
  });
}

if (isPostgresql && process.argv[3] !== "pgbouncer") {
  test("a read is repeated past connections that the server has closed", async () => {
    const { table } = await fresh();
    const pool = new pg.Pool({ connectionString: url, application_name: "stale", max: 4 });
    pool.on("error", () => {});
    const runs = await RunStore.open(pool, { table });
    await Promise.all([1, 2, 3, 4].map(() => runs.get("r")));
    const terminate =
      "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = 'stale'";
    // With the event loop held, the pool does not hear of it.
    const script = `const c = new (require("pg").Client)(process.argv[1]);
      c.connect().then(() => c.query(process.argv[2])).then(() => c.end())`;
    execFileSync(process.execPath, ["-e", script, url, terminate], { cwd: import.meta.dirname });
    assert.deepEqual(await runs.get("r"), created);
    await pool.end();
  });

  test("named statements are given up when the server loses them", async () => {
    const { table } = await fresh();
    const pool = new pg.Pool({ connectionString: url, max: 1 });
    const runs = await RunStore.open(pool, { table });
    await runs.get("r");
    assert.equal((await raw(pool, "SELECT name FROM pg_prepared_statements")).length, 1);
    await pool.query("DISCARD ALL");
    assert.deepEqual(await runs.get("r"), created);
    await pool.end();
  });

  test("races are safe at a stricter isolation level", async () => {
    const { table } = await fresh();
    const options = "-c default_transaction_isolation=serializable";
    const pool = new pg.Pool({ connectionString: url, options });
    const runs = await RunStore.open(pool, { table });
    for (let now = 0; now < 10; now++) {
      const claims = [1, 2, 3, 4, 5, 6].map(() => runs.claim("r", { owner: "a", now, ttlMs: 1 }));
      assert.equal((await Promise.all(claims)).filter(Boolean).length, 1);
    }
    await pool.end();
  });
}
