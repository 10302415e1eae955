// Part of methods.test.ts, so that each library starts once.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Stores } from "../../generated/typescript/src/index.js";
import {
  connection,
  fresh,
  hasTransactions,
  ids,
  isPool,
  library,
  run,
  signal,
} from "./library.js";

const stop = new Error("stop");
const hello = [{ role: "user" as const, content: "Hi" }];

test("without transactions, transaction() says so", { skip: hasTransactions }, async () => {
  const stores = await fresh();
  const message = library === "d1" ? /D1 has no transactions/ : /no `transaction` method/;
  await assert.rejects(stores.transaction(assert.fail as never), {
    name: "ConfigurationError",
    message,
  });
});

describe("a transaction", { skip: !hasTransactions }, () => {
  test("sees its own writes, and commits or undoes them across stores", async () => {
    const stores = await fresh();
    const work = async (tx: Stores) => {
      await tx.runs.createOrResume(run("r"));
      await tx.runs.claim("r", { owner: "a", now: 1, ttlMs: 1 });
      await tx.messages.saveThread("t", hello);
      return [(await tx.runs.get("r"))?.driverEpoch, await tx.messages.loadThread("t")];
    };
    const failing = stores.transaction((tx) => work(tx).then(() => Promise.reject(stop)));
    await assert.rejects(failing, (error) => error === stop);
    assert.deepEqual(
      [await stores.runs.get("r"), await stores.messages.loadThread("t")],
      [null, []],
    );
    assert.deepEqual(await stores.transaction(work), [1, hello]);
    assert.deepEqual(await stores.messages.loadThread("t"), hello);
  });

  test("nests as a savepoint, also side by side", async () => {
    const stores = await fresh();
    await stores.transaction(async (tx) => {
      const nested = [..."abcd"].map((id, at) =>
        tx.transaction(async (inner) => {
          await inner.runs.createOrResume(run(id));
          await sleep(1);
          await tx.runs.createOrResume(run(id + id));
          if (at % 2) throw stop;
        }),
      );
      await Promise.allSettled([...nested, tx.runs.createOrResume(run("z"))]);
    });
    assert.deepEqual(ids(await stores.runs.listByThread("t")), ["a", "aa", "c", "cc", "z"]);
  });

  test("of the outer stores nests too, but not once the callback is over", async () => {
    const stores = await fresh();
    const create = (id: string) => stores.transaction((tx) => tx.runs.createOrResume(run(id)));
    const over = signal();
    let later: Promise<unknown> | undefined;
    const failing = stores.transaction(async (tx) => {
      later = over.promise.then(() => create("later"));
      await create("nested");
      assert(await tx.runs.get("nested"));
      throw stop;
    });
    await assert.rejects(failing, stop);
    over.resolve();
    await later;
    assert.deepEqual(ids(await stores.runs.listByThread("t")), ["later"]);
  });

  test("leaves nothing of a savepoint that is still running when it fails", async () => {
    const stores = await fresh();
    const [began, over] = [signal(), signal()];
    let nested: Promise<unknown> | undefined;
    const failing = stores.transaction(async (tx) => {
      nested = tx.transaction(async (inner) => {
        began.resolve();
        await over.promise;
        await inner.runs.createOrResume(run("late"));
      });
      await began.promise;
      throw stop;
    });
    await assert.rejects(failing, stop);
    over.resolve();
    await assert.rejects(nested!, { name: "StoreClosedError" });
    assert.equal(await stores.runs.get("late"), null);
  });

  test("keeps other tasks out, even those of another open", async () => {
    const [stores, others] = [await fresh(), await fresh()];
    const [began, finish] = [signal(), signal()];
    const failing = stores.transaction(async (tx) => {
      await tx.runs.createOrResume(run("undone"));
      began.resolve();
      await finish.promise;
      throw stop;
    });
    await began.promise;
    const outside = Promise.all([
      stores.runs.get("undone"),
      others.runs.createOrResume(run("a")),
      stores.transaction((tx) => tx.runs.createOrResume(run("b"))),
    ]);
    await sleep(20);
    finish.resolve();
    await assert.rejects(failing, stop);
    assert.equal((await outside)[0], null);
    assert.deepEqual(ids(await stores.runs.listByThread("t")), ["a", "b"]);
  });

  test("is one of many at once", async () => {
    const stores = await fresh({ timeout: 60 });
    const all = Array.from({ length: 24 }, (_, n) =>
      stores.transaction(async (tx) => {
        await tx.runs.createOrResume(run(`r${n}`, n));
        await tx.metadata.set("n", `${n}`, n);
        if (n % 2) throw stop;
      }),
    );
    await Promise.allSettled(all);
    const kept = (await stores.runs.listByThread("t")).map(({ startedAt }) => startedAt);
    assert.deepEqual(
      kept,
      Array.from({ length: 12 }, (_, n) => 2 * n),
    );
  });

  test("does not wait for itself when its callback uses the outer stores", async () => {
    const stores = await fresh({ timeout: 600 });
    await stores.transaction(async (tx) => {
      await tx.runs.createOrResume(run("r"));
      if (isPool) return assert.equal(await stores.runs.get("r"), null);
      await assert.rejects(stores.runs.get("r"), /wait for itself/);
    });
    assert(await stores.runs.get("r"));
  });

  test(
    "goes on after a write that the table refused",
    { skip: /driver/.test(library) },
    async () => {
      const stores = await fresh();
      await stores.transaction(async (tx) => {
        await tx.runs.createOrResume(run("a"));
        const endless = { owner: "a", now: Number.MAX_SAFE_INTEGER, ttlMs: 1 };
        await assert.rejects(tx.runs.claim("a", endless), { name: "InvalidValueError" });
        await tx.runs.createOrResume(run("b"));
      });
      const expected = [..."ab"].map((id) => ({ ...run(id), status: "running" }));
      assert.deepEqual(await stores.runs.listByThread("t"), expected);
    },
  );

  test("never reports a commit that did not happen", { skip: /driver/.test(library) }, async () => {
    const stores = await Stores.open(connection.database, { table: { metadata: "dropped" } });
    await connection.sql("DROP TABLE dropped");
    const swallowing = stores.transaction(async (tx) => {
      await tx.runs.createOrResume(run("lost"));
      await assert.rejects(tx.metadata.get("n", "k"), { name: "TableError" });
    });
    await assert.rejects(swallowing, /nothing in it is stored/);
    assert.equal(await stores.runs.get("lost"), null);
  });

  test("cannot be used after its end", async () => {
    const stores = await fresh();
    const tx = await stores.transaction((inside) => inside);
    await assert.rejects(tx.runs.createOrResume(run("r")), { name: "StoreClosedError" });
    await assert.rejects(tx.runs.get("r"), { name: "StoreClosedError" });
  });

  const hasCallbacks = library === "postgres.js" || library === "pglite";
  test("that the library gives a callback is joined", { skip: !hasCallbacks }, async () => {
    const stores = await fresh();
    const around = Reflect.get(connection.database, library === "pglite" ? "transaction" : "begin");
    const failing = around.call(connection.database, async (inside: typeof connection.database) => {
      const { runs } = await Stores.open(inside);
      await runs.createOrResume(run("r"));
      assert(await runs.requestCancel("r"));
      throw stop;
    });
    await assert.rejects(failing, stop);
    assert.equal(await stores.runs.get("r"), null);
  });

  const canJoin = ["better-sqlite3", "node:sqlite", "pg-client"].includes(library);
  test("of the app's own is joined", { skip: !canJoin }, async () => {
    const stores = await fresh();
    await connection.sql("BEGIN");
    await stores.runs.createOrResume(run("r"));
    await stores.runs.claim("r", { owner: "a", now: 1, ttlMs: 1 });
    await stores.transaction((tx) => tx.messages.saveThread("t", hello));
    await connection.sql("ROLLBACK");
    assert.deepEqual(
      [await stores.runs.get("r"), await stores.messages.loadThread("t")],
      [null, []],
    );
  });
});
