import assert from "node:assert/strict";
import { once } from "node:events";
import { after, test } from "node:test";
import { UnavailableError } from "../../generated/typescript/src/index.js";
import { locks } from "../../generated/typescript/src/tanstack/index.js";
import { end, openAgain, sleep, stores } from "./open.js";

after(end);
const otherHost = await openAgain();

test("holders of one key take turns, across hosts and after a failure", async () => {
  let [holders, turns] = [0, 0];
  const results = await Promise.allSettled(
    [stores, otherHost, stores, otherHost, stores, otherHost].map((host, number) =>
      locks(host).withLock("one", async (signal) => {
        assert.equal(++holders, 1);
        await locks(host).withLock("another", () => sleep(10));
        [holders, turns] = [holders - 1, turns + 1];
        if (number < 2) throw new Error("Failed");
        return signal.aborted;
      }),
    ),
  );
  const outcomes = results.map((r) => (r.status === "fulfilled" ? r.value : r.reason.message));
  assert.deepEqual(outcomes, ["Failed", "Failed", false, false, false, false]);
  assert.equal(turns, 6);
  assert.equal(await stores.locks.get("one"), null);
});

test("a dead holder's lock frees itself, and not before", async () => {
  await stores.locks.acquire("dead", { owner: "killed", ttlMs: 300 });
  const { expiresAt = Infinity } = (await stores.locks.get("dead")) ?? {};
  assert.ok((await locks(otherHost).withLock("dead", async () => Date.now())) >= expiresAt);
});

test("a holder renews its lease, through a failed renewal too", async (context) => {
  const { mock } = context.mock.method(stores.locks, "renew");
  mock.mockImplementationOnce(() => Promise.reject(new UnavailableError("Down")));
  await locks(stores, { ttlMs: 4_000 }).withLock("renewed", async (signal) => {
    const expiry = async () => (await otherHost.locks.get("renewed"))?.expiresAt;
    for (const first = await expiry(); (await expiry()) === first && !signal.aborted; ) {
      await sleep(50);
    }
    assert.ok(mock.callCount() > 1 && !signal.aborted);
  });
});

test("a holder whose lock was taken is aborted, and leaves it to the taker", async () => {
  await locks(stores, { ttlMs: 900 }).withLock("taken", async (signal) => {
    const { owner = "" } = (await stores.locks.get("taken")) ?? {};
    await otherHost.locks.release("taken", { owner });
    await otherHost.locks.acquire("taken", { owner: "taker", ttlMs: 60_000 });
    if (!signal.aborted) await once(signal, "abort");
    assert.match(signal.reason.message, /"taken" was lost/);
  });
  assert.equal((await stores.locks.get("taken"))?.owner, "taker");
});

test("a holder that cannot reach the database is aborted by its own clock", async (context) => {
  context.mock.method(stores.locks, "renew", () => new Promise(() => {}));
  const reason = await locks(stores, { ttlMs: 200 }).withLock("cut off", async (signal) => {
    if (!signal.aborted) await once(signal, "abort");
    return signal.reason;
  });
  assert.ok(reason instanceof UnavailableError);
});

test("a bad lease or key is refused", async () => {
  for (const ttlMs of [0, 1.5, NaN, 2 ** 31]) {
    assert.throws(() => locks(stores, { ttlMs }), /ttlMs/);
  }
  const tooLong = locks(stores).withLock("k".repeat(1025), async () => {});
  await assert.rejects(tooLong, /1,?024/);
});

test("a holder that blocks the event loop past its lease is told at once", async () => {
  const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 250);
  await locks(stores, { ttlMs: 200 }).withLock("blocked", async (signal) => {
    block();
    assert.throws(() => signal.throwIfAborted(), UnavailableError);
    assert.ok(signal.aborted && AbortSignal.any([signal]).aborted);
  });
});
