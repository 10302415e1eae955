// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { replyOf } from "../driver.js";
import { beginAround } from "../transactions.js";
import { single } from "./common.js";

export const pglite = {
  name: "PGlite",
  dialect: "postgresql",
  members: ["query", "exec", "sql"],
  adapt(database) {
    const backend = single(connectionOf(database));
    const around = database.transaction?.bind(database);
    if (around) backend.begin = (deadline) => beginAround(around, connectionOf, deadline);
    return backend;
  },
};

function connectionOf(database) {
  return {
    *run({ sql, values, gives }, deadline) {
      if (gives === "nothing") {
        yield* deadline.answer(database.exec(sql));
        return replyOf(0);
      }
      const pending = database.query(sql, [...values], { rowMode: "array" });
      const { rows, affectedRows = 0 } = yield* deadline.answer(pending);
      return replyOf(gives === "rows" ? (rows) : affectedRows);
    },
  };
}
