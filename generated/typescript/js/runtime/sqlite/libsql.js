// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { query, replyOf } from "../driver.js";
import { bindable, translate, useWal } from "./common.js";

export const libsql = {
  name: "a libSQL client",
  dialect: "sqlite",
  methods: ["execute", "executeMultiple", "transaction"],
  adapt(client) {
    const isLocal = client.protocol === "file";
    const backend = {
      ...connectionOf(client),
      dialect: "sqlite",
      isExclusive: isLocal,
      translate,
      *setUp(run) {
        const [one] = (yield* run(query("SELECT 1"))).rows[0];
        backend.quotesIntegers = one === "1";
        const [mode] = isLocal ? (yield* run(query("PRAGMA journal_mode"))).rows[0] : ["wal"];
        if (mode !== "wal") yield* useWal(run);
      },
      *begin(deadline) {
        const inside = yield* deadline.connection(client.transaction("write"), (late) =>
          late.close(),
        );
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
      },
    };
    return backend;
  },
};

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
