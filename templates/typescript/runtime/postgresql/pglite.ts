/** PGlite, or a transaction of it. */
import type { Backend, Connection, Library, Row } from "../driver.js";
import { replyOf } from "../driver.js";
import { beginAround } from "../transactions.js";
import { single } from "./common.js";

export interface Pglite {
  query(sql: string, values: unknown[], options: { rowMode: "array" }): Promise<Result>;
  exec(sql: string): Promise<unknown>;
  transaction?(work: (inside: Pglite) => Promise<void>): Promise<unknown>;
}

interface Result {
  readonly rows: unknown[];
  readonly affectedRows?: number;
}

export const pglite: Library = {
  name: "PGlite",
  dialect: "postgresql",
  members: ["query", "exec", "sql"],
  adapt(database: Pglite): Backend {
    const backend = single(connectionOf(database));
    const around = database.transaction?.bind(database);
    // Its own transactions keep the app's queries out.
    if (around) backend.begin = (deadline) => beginAround(around, connectionOf, deadline);
    return backend;
  },
};

function connectionOf(database: Pglite): Connection {
  return {
    *run({ sql, values, gives }, deadline) {
      if (gives === "nothing") {
        yield* deadline.answer(database.exec(sql));
        return replyOf(0);
      }
      const pending = database.query(sql, [...values], { rowMode: "array" });
      const { rows, affectedRows = 0 } = yield* deadline.answer(pending);
      return replyOf(gives === "rows" ? (rows as Row[]) : affectedRows);
    },
  };
}
