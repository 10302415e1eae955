// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { query, replyOf } from "../driver.js";
import { bindable, translate, useWal } from "./common.js";

export const libsql = {
  name: "a libSQL client",
  dialect: "sqlite",
  members: ["execute", "executeMultiple", "transaction"],
  adapt(client) {
    const isLocal = client.protocol === "file";
    const backend = {
      ...connectionOf(client),
      dialect: "sqlite",
      isExclusive: isLocal,
      writesInTransactions: isLocal,
      translate,
      begin: (deadline) => begin(client, isLocal, deadline),
      *setUp(run) {
        const [one] = (yield* run(query("SELECT 1"))).rows[0];
        backend.quotesIntegers = one === "1";
        const [mode] = isLocal ? (yield* run(query("PRAGMA journal_mode"))).rows[0] : ["wal"];
        if (mode !== "wal") yield* useWal(run);
      },
    };
    return backend;
  },
};

function* begin(client, isLocal, deadline) {
  const pending = client.transaction(isLocal ? "deferred" : "write");
  const inside = yield* deadline.connection(pending, (late) => late.close());
  try {
    if (isLocal) yield* deadline.answer(inside.executeMultiple("ROLLBACK; BEGIN IMMEDIATE"));
  } catch (error) {
    inside.close();
    throw error;
  }
  return {
    ...connectionOf(inside),
    *end(commits, deadline) {
      try {
        if (commits) yield* deadline.answer(inside.commit());
      } finally {
        inside.close();
      }
    },
  };
}

function connectionOf(session) {
  return {
    *run({ sql, values, gives }, deadline) {
      if (gives === "nothing") {
        yield* deadline.answer(session.executeMultiple(sql));
        return replyOf(0);
      }
      const args = values.map(bindable);
      const { rows, rowsAffected } = yield* deadline.answer(session.execute({ sql, args }));
      return replyOf(gives === "rows" ? rows.map((row) => Array.from(row)) : rowsAffected);
    },
  };
}
