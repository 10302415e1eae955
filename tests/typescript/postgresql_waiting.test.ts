// Row locks, a proxy that stalls, and a server that drops its connections.
import assert from "node:assert/strict";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { type TestContext, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { Stores } from "../../generated/typescript/src/index.js";
import { libraries } from "./libraries.js";
import { connection, fresh, library, location, run } from "./library.js";

const unavailable = { name: "UnavailableError" };
const lease = { owner: "a", now: 1, ttlMs: 1 };

/** Try until it succeeds, since a loaded machine can miss a short timeout by itself. */
async function eventually<T>(attempt: () => Promise<T>): Promise<T> {
  for (const end = Date.now() + 60_000; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

async function hasty(t: TestContext, url = location): Promise<Stores> {
  await (await fresh()).runs.createOrResume(run("r"));
  const own = await libraries[library]!(url);
  t.after(() => own.end() as Promise<void>);
  return eventually(() => Stores.open(own.database, { timeout: 0.3 }));
}

/** While it is stalled it passes nothing on, and those connections never recover. */
async function startProxy(t: TestContext) {
  const sockets = new Set<Socket>();
  const state = { isStalled: false, stallsAt: "nothing that is sent" };
  const target = new URL(location);
  const server = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    let isDead = false;
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on(
        "data",
        (data) => (isDead ||= state.isStalled || data.includes(state.stallsAt)) || to.write(data),
      );
      from.on("error", () => {}).on("close", () => isDead || to.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const drop = () => sockets.forEach((socket) => socket.destroy());
  t.after(() => (drop(), void server.close()));
  const url = Object.assign(new URL(location), { port: (server.address() as AddressInfo).port });
  return Object.assign(state, { url: url.href, drop });
}

test("calls behind a row lock end, stop waiting on the server, and free the pool", async (t) => {
  const stores = await hasty(t);
  const { runs } = stores;
  const other = new pg.Client(location);
  await other.connect();
  t.after(() => other.end());
  await other.query("BEGIN; SELECT FROM chat_runs FOR UPDATE");
  const message = /within the timeout of 0.3 s\. The write may or may not have been applied/;
  const timedOut = { message, mayHaveApplied: true };
  await eventually(() => assert.rejects(runs.update("r", { result: 1 }), timedOut));
  const calls = Array.from({ length: 4 }, () => [
    runs.update("r", { result: 1 }),
    runs.claim("r", lease),
    stores.transaction((tx) => tx.runs.update("r", { result: 2 }).catch(() => {})),
  ]);
  await Promise.all(calls.flat().map((call) => assert.rejects(call, unavailable)));
  await eventually(() => runs.get("r"));
  await eventually(async () => {
    const waiting = "SELECT FROM pg_locks WHERE NOT granted";
    assert.equal((await other.query(waiting)).rowCount, 0);
  });
  await other.query("ROLLBACK");
  assert.deepEqual(await eventually(() => runs.get("r")), { ...run("r"), status: "running" });
});

test("calls through a stalled proxy end, and a pool recovers", async (t) => {
  const proxy = await startProxy(t);
  const stores = await hasty(t, proxy.url);
  proxy.isStalled = true;
  const calls = Array.from({ length: 12 }, async (_, n) => {
    await sleep(n * 30);
    const call = [() => stores.runs.get("r"), () => stores.runs.claim("r", lease)][n % 2]!;
    await assert.rejects(call(), unavailable);
  });
  await Promise.all(calls);
  proxy.isStalled = false;
  // Only `pg` lets its stalled connections be closed from outside.
  if (library !== "pg") proxy.drop();
  if (library !== "pg-client") assert(await eventually(() => stores.runs.get("r")));
});

test(
  "a claim that stalls before its commit frees the row",
  { skip: library !== "pg" },
  async (t) => {
    const proxy = await startProxy(t);
    const { runs } = await hasty(t, proxy.url);
    const direct = await Stores.open(connection.database, { timeout: 60 });
    proxy.stallsAt = "COMMIT";
    await eventually(() => assert.rejects(runs.claim("r", lease), { mayHaveApplied: true }));
    assert.equal((await direct.runs.claim("r", lease))?.driverEpoch, 1);
  },
);

test("the process outlives its idle connections", async (t) => {
  const proxy = await startProxy(t);
  const { runs } = await hasty(t, proxy.url);
  proxy.drop();
  await sleep(50);
  if (library === "pg-client") await assert.rejects(runs.get("r"), unavailable);
  else assert(await eventually(() => runs.get("r")));
});
