// What every library must do alike. test_typescript_libraries.py runs it on each.
import "./transactions.test.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { RunStore, Stores } from "../../generated/typescript/src/index.js";
import { atomically, required, write } from "../../generated/typescript/src/runtime/batch.js";
import { connection, fresh, ids, isPostgresql, library, run } from "./library.js";

const lease = { owner: "a", now: 10, ttlMs: 5 };
const invalid = (message: RegExp) => ({ name: "InvalidValueError", message });
// A Driver's errors are its own.
const translates = !library.endsWith("driver");

test("values of every kind come back as they went in", async () => {
  const { runs, metadata } = await fresh();
  await runs.createOrResume(run("r", Number.MAX_SAFE_INTEGER));
  for (const [result, cancelRequested] of [
    [{ a: 1 }, true],
    ['{"a":1}', false],
    [null, true],
  ]) {
    const patch = { result, cancelRequested: cancelRequested as boolean, sandboxKey: "é\0😀" };
    assert.equal(await runs.update("r", patch), true);
    const expected = { ...run("r", Number.MAX_SAFE_INTEGER), status: "running", ...patch };
    assert.deepEqual(await runs.get("r"), expected);
    await metadata.set("n", "k", result);
    assert.deepEqual(await metadata.get("n", "k"), result);
  }
});

test("an Error gives its message and any string code, at any depth", async () => {
  const { runs } = await fresh();
  await runs.createOrResume(run("r"));
  const cases: [Error, object][] = [
    [new Error("boom"), { message: "boom" }],
    [
      Object.assign(new TypeError("a"), { code: "E", toJSON: () => 1 }),
      { message: "a", code: "E" },
    ],
    [new DOMException("stopped", "AbortError"), { message: "stopped" }],
    [runInNewContext("new Error('far')"), { message: "far" }],
  ];
  for (const [error, stored] of cases) {
    await runs.update("r", { status: "failed", error, result: { causes: [error] } });
    const found = await runs.get("r");
    assert.deepEqual([found?.error, found?.result], [stored, { causes: [stored] }]);
  }
});

test("the epoch only rises, and is cleared only without a lease", async () => {
  const { runs } = await fresh();
  await runs.createOrResume(run("r"));
  const claimed = await runs.claim("r", lease);
  for (const driverEpoch of [undefined, 1, 0]) {
    await assert.rejects(runs.update("r", { driverEpoch, sandboxKey: "k" }), {
      name: "FenceError",
    });
    await assert.rejects(runs.updateFenced("r", 1, { driverEpoch }), { name: "FenceError" });
    assert.equal(await runs.update("other", { driverEpoch }), false);
  }
  assert.deepEqual(await runs.get("r"), claimed);
  assert.deepEqual(
    [await runs.updateFenced("r", 1, {}), await runs.updateFenced("r", 2, {})],
    [true, false],
  );
  await runs.update("r", { leaseOwner: undefined, leaseExpiresAt: undefined });
  assert.equal(await runs.update("r", { driverEpoch: undefined }), true);
  assert.equal((await runs.get("r"))?.driverEpoch, undefined);
});

test("a lease of no length is refused", async () => {
  const { runs } = await fresh();
  await runs.createOrResume(run("r"));
  for (const ttlMs of [0, -1]) {
    await assert.rejects(
      runs.claim("r", { ...lease, ttlMs }),
      invalid(/^ttlMs must be at least 1/),
    );
    await assert.rejects(runs.renewLease("r", { epoch: 1, now: 1, ttlMs }), invalid(/^ttlMs/));
  }
});

test("a command on a row that cannot be read changes nothing", async () => {
  const { runs } = await fresh();
  await runs.createOrResume(run("r"));
  await connection.sql(`UPDATE chat_runs SET usage_json = '{"promptTokens": "x"}'`);
  const unreadable = { name: "InvalidRowError", key: "r", column: "usage_json" };
  await assert.rejects(runs.claim("r", lease), unreadable);
  await assert.rejects(runs.requestCancel("r"), unreadable);
  await runs.update("r", { usage: undefined });
  assert.deepEqual(await runs.get("r"), { ...run("r"), status: "running" });
});

test("getMany keeps the order asked, with keys of one part or several", async () => {
  const { runs, metadata } = await fresh();
  for (const id of ["a", "1", "é"]) await runs.createOrResume(run(id));
  const asked = ["é", "none", "1", "\ud800", "a\0", "é", ...Array(300).fill("x")];
  assert.deepEqual(ids(await runs.getMany(asked)), ["é", "1", "é"]);
  assert.deepEqual(await runs.getMany([]), []);
  await metadata.set("a", "b", 1);
  await metadata.set("b", "a", 2);
  const found = await metadata.getMany([
    ["b", "a"],
    ["a", "a"],
    ["a", "b"],
  ]);
  assert.deepEqual(
    found.map(({ value }) => value),
    [2, 1],
  );
  await assert.rejects(runs.getMany("a" as never), invalid(/an array of keys/));
  await assert.rejects(runs.getMany([1 as never]), invalid(/must be a string/));
  await assert.rejects(metadata.getMany([["a"] as never]), invalid(/array of namespace, key/));
});

test("pages join up, after a key or a record", async () => {
  const { runs } = await fresh();
  for (const [at, id] of [..."bBaéZz9"].entries()) await runs.createOrResume(run(id, at % 3));
  const whole = await runs.listByThread("t");
  assert.deepEqual(ids(whole), [..."9béBZaz"]);
  for (const [at, last] of whole.entries()) {
    for (const after of [last, last.runId]) {
      assert.deepEqual(
        await runs.listByThread("t", { after, limit: 2 }),
        whole.slice(at + 1, at + 3),
      );
    }
  }
  assert.deepEqual(await runs.listByThread("t", { limit: 0 }), []);
  await connection.sql("DELETE FROM chat_runs WHERE run_id = '9'");
  assert.deepEqual(await runs.listByThread("t", { after: whole[0]! }), whole.slice(1));
  await assert.rejects(runs.listByThread("t", { after: "9" }), invalid(/Pass the last record/));
  assert.deepEqual(await runs.listByThread("empty", { after: "9" }), []);
  await assert.rejects(runs.listByThread("t", { after: {} as never }), invalid(/is required/));
  await assert.rejects(runs.listByThread("t", { limit: -1 }), invalid(/^limit must/));
});

test("a page is filled past invalid rows, each reported once", async () => {
  const skipped: unknown[] = [];
  const { runs } = await fresh({ onInvalidRow: ({ key }) => skipped.push(key) });
  for (const id of "abcdefg") await runs.createOrResume(run(id));
  await connection.sql("UPDATE chat_runs SET lease_expires_at = 1");
  await connection.sql(
    "UPDATE chat_runs SET usage_json = '1' WHERE run_id IN ('a', 'b', 'd', 'g')",
  );
  assert.deepEqual(ids(await runs.listExpiredLeases(1, { limit: 2 })), ["c", "e"]);
  assert.deepEqual(skipped, ["a", "b", "d"]);
});

test("prune goes on past one batch", async () => {
  const { runs } = await fresh();
  await connection.sql(
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10100) " +
      "INSERT INTO chat_runs (run_id, thread_id, status, started_at, finished_at) " +
      "SELECT 'r' || i, 't', 'failed', i, i FROM n",
  );
  assert.equal(await runs.prune({ finishedBefore: 10100 }), 10099);
  assert.deepEqual(ids(await runs.listByThread("t")), ["r10100"]);
});

test("a batch applies all of its writes or none", { skip: library === "driver" }, async () => {
  const { runs, metadata } = await fresh();
  await runs.createOrResume(run("r"));
  const batch = (epoch: number) =>
    atomically([
      write(metadata, "set", "n", "k", epoch),
      required(write(runs, "claim", "r", lease), () => new Error("taken")),
      write(runs, "update", "r", {}),
      required(write(runs, "updateFenced", "r", epoch, {}), () => new Error("replaced")),
    ]);
  await assert.rejects(batch(7), { message: "replaced" });
  assert.deepEqual(
    [await metadata.get("n", "k"), (await runs.get("r"))?.driverEpoch],
    [null, undefined],
  );
  assert.deepEqual(await batch(1), [undefined, await runs.get("r"), false, true]);
  await assert.rejects(batch(2), { message: "taken" });
  assert.equal(await metadata.get("n", "k"), 1);
});

test(
  "a table's own rules and later changes are reported as such",
  { skip: !translates },
  async () => {
    const runs = await RunStore.open(connection.database, { table: "changing" });
    await connection.sql("CREATE UNIQUE INDEX one_each ON changing (thread_id)");
    await runs.createOrResume(run("r"));
    await assert.rejects(runs.createOrResume(run("s")), invalid(/table refused/));
    for (const column of ["sandbox_key", "driver_epoch"]) {
      await connection.sql(`ALTER TABLE changing RENAME COLUMN ${column} TO old_${column}`);
    }
    await assert.rejects(runs.get("r"), { name: "TableError" });
    await assert.rejects(runs.updateFenced("r", 1, { result: 1 }), { name: "TableError" });
    await connection.sql("DROP TABLE changing");
    await assert.rejects(runs.claim("r", lease), { name: "TableError" });
  },
);

test("create: false makes no table", async () => {
  const open = (create: boolean) => RunStore.open(connection.database, { table: "later", create });
  for (const _ of [1, 2]) await assert.rejects(open(false), { name: "TableError" });
  await open(true);
  assert.equal(await (await open(false)).get("r"), null);
});

test("schema keeps a tenant's rows apart, on PostgreSQL alone", async () => {
  const open = () => Stores.open(connection.database, { schema: "Tenant" });
  if (!isPostgresql) return assert.rejects(open(), { name: "ConfigurationError" });
  const common = await fresh();
  await connection.sql('CREATE SCHEMA "Tenant"');
  const tenant = await open();
  await tenant.runs.createOrResume(run("r"));
  assert.equal(await common.runs.get("r"), null);
  await connection.sql(`UPDATE "Tenant".chat_runs SET name = 'seen'`);
  assert.equal((await tenant.runs.get("r"))?.name, "seen");
});

test("a session of D1 will do", { skip: library !== "d1" }, async () => {
  await (await fresh()).runs.createOrResume(run("r"));
  const session = Reflect.get(connection.database, "withSession")();
  assert(await (await RunStore.open(session)).requestCancel("r"));
});

test("D1's limits are refused by name", { skip: library !== "d1" }, async () => {
  const { runs, messages } = await fresh();
  await runs.createOrResume(run("r"));
  const content = "é".repeat(1_000_001);
  const over = (name: string) => invalid(RegExp(`^${name} would take its row over D1's limit`));
  await assert.rejects(messages.saveThread("t", [{ role: "user", content }]), over("messages"));
  const both = { sandboxKey: "x".repeat(900_000), result: "x".repeat(1_200_000) };
  await assert.rejects(runs.update("r", both), over("result"));
  assert.deepEqual(await runs.get("r"), { ...run("r"), status: "running" });
  await runs.update("r", { result: "x".repeat(1_990_000) });
  assert.equal((await runs.get("r"))?.result, "x".repeat(1_990_000));
});
