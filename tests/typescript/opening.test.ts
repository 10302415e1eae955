// Tables, options and connections. It is part of store.test.ts.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { inspect } from "node:util";
import Database from "better-sqlite3";
import pg from "pg";
import * as runstore from "../../generated/typescript/src/index.js";
import { connect, isPostgresql, raw, url } from "./open.js";
import { created, database, fresh, input } from "./runs.js";

const { RunStore } = runstore;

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
    Object.assign(() => {}, { query() {}, unsafe() {}, transaction() {} }), // Neon over HTTP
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

  test("an error straight after the login does not end the process", async () => {
    const { table } = await fresh();
    const pool = new pg.Pool({ connectionString: url });
    // A tick runs before any promise's handler, as the rest of the packet does.
    pool.on("connect", (client) => process.nextTick(() => client.emit("error", new Error("Gone"))));
    const runs = await RunStore.open(pool, { table });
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
