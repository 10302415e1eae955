// Two connections to one SQLite file.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Stores } from "../../generated/typescript/src/index.js";
import { libraries } from "./libraries.js";
import { connection, fresh, ids, library, location, run, signal } from "./library.js";

const second = await libraries[library]!(location);
const isEmbedded = library !== "libsql";

test("a call ends at its timeout, whatever the connection's own, and changes nothing", async () => {
  await fresh();
  const { runs } = await Stores.open(connection.database, { timeout: 0.2 });
  if (isEmbedded) await connection.sql("PRAGMA busy_timeout = 600000");
  const [began, finish] = [signal(), signal()];
  const holding = (await Stores.open(second.database)).transaction(() => {
    began.resolve();
    return finish.promise;
  });
  await began.promise;
  const locked = { name: "UnavailableError", message: /stayed locked by another connection\.$/ };
  await assert.rejects(runs.createOrResume(run("r")), locked);
  await assert.rejects(runs.requestCancel("r"), locked);
  assert.equal(await runs.get("r"), null);
  finish.resolve();
  await holding;
  await runs.createOrResume(run("r"));
  assert.equal((await runs.requestCancel("r"))?.cancelRequested, true);
  assert.equal((await (await Stores.open(second.database)).runs.get("r"))?.cancelRequested, true);
});

test("a writer waits for a transaction of the same process without stopping it", async () => {
  const stores = await fresh({ timeout: 60 });
  const began = signal();
  const holding = (await Stores.open(second.database)).transaction(async (tx) => {
    began.resolve();
    await sleep(50);
    await tx.runs.createOrResume(run("r", 1));
  });
  await began.promise;
  assert.equal((await stores.runs.createOrResume(run("r", 2))).startedAt, 1);
  await holding;
});

test("a call behind a transaction on its own connection ends at its timeout", async () => {
  const patient = await fresh();
  const { runs } = await Stores.open(connection.database, { timeout: 0.2 });
  const [began, finish] = [signal(), signal()];
  const holding = patient.transaction(() => (began.resolve(), finish.promise));
  await began.promise;
  await assert.rejects(runs.createOrResume(run("r")), /No connection was available within/);
  finish.resolve();
  await holding;
  assert.equal(await runs.get("r"), null);
});

test("another writer gets in between the batches of a prune", async () => {
  const { runs } = await fresh();
  await connection.sql(
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000) " +
      "INSERT INTO chat_runs (run_id, thread_id, status, started_at, finished_at) " +
      "SELECT i, 't', 'failed', i, 1 FROM n",
  );
  const pruning = runs.prune({ finishedBefore: 2 });
  await sleep(0);
  await second.sql("UPDATE chat_runs SET finished_at = 2");
  const deleted = await pruning;
  assert(deleted > 0 && deleted < 20_000);
  assert.equal((await runs.listByThread("t")).length, 20_000 - deleted);
});

test("calls join a synchronous transaction of the app's", { skip: !isEmbedded }, async () => {
  const { runs } = await fresh();
  await runs.createOrResume(run("kept"));
  connection.sql("BEGIN");
  const calls = [
    runs.createOrResume(run("r")),
    runs.claim("kept", { owner: "a", now: 1, ttlMs: 1 }),
  ];
  connection.sql("ROLLBACK");
  assert.deepEqual(ids((await Promise.all(calls)) as never), ["r", "kept"]);
  assert.deepEqual(await runs.listByThread("t"), [{ ...run("kept"), status: "running" }]);
});
