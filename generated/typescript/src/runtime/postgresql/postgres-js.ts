// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** postgres.js: its pool, a reserved connection, or the `sql` of a transaction. */
import type { Backend, Connection, Library } from "../driver.js";
import { ignore } from "../steps.js";
import { BEGIN, BEGIN_BRIEFLY, begin } from "../transactions.js";
import { single, translate } from "./common.js";

export interface PostgresJs {
  unsafe(sql: string, values: never[]): Query;
}

interface Query {
  raw(): PromiseLike<unknown>;
  cancel(): unknown;
}

interface Pool extends PostgresJs {
  reserve(): Promise<PostgresJs & { release(): void }>;
}

type Result = { toString(): string }[][] & { count: number | null };

export const postgresJs: Library = {
  name: "a postgres.js `sql`",
  dialect: "postgresql",
  // Neon's HTTP client has `unsafe` too.
  members: ["unsafe", "typed"],
  adapt(sql: PostgresJs | Pool): Backend {
    if (!("reserve" in sql)) return single(connectionOf(sql));
    return {
      ...connectionOf(sql),
      dialect: "postgresql",
      translate,
      *begin(deadline, isBrief) {
        const commands = isBrief ? BEGIN_BRIEFLY : BEGIN;
        const reserved = yield* deadline.connection(sql.reserve(), (late) => late.release());
        return yield* begin(connectionOf(reserved), commands, deadline, () => reserved.release());
      },
    };
  },
};

function connectionOf(sql: PostgresJs): Connection {
  return {
    *run({ sql: text, values, gives }, deadline) {
      const query = sql.unsafe(text, values as never[]);
      // Raw values are bytes, which the app's parsers and transforms have not touched.
      const result = (yield* deadline.answer(query.raw(), () => cancel(query))) as Result;
      const rows = gives === "rows" ? Array.from(result, (row) => row.map(textOf)) : [];
      return { rows, count: result.count ?? 0 };
    },
  };
}

/** In version 3, `cancel` drops the promise of its `canceller`, whose failure ends the process. */
function cancel(query: Query & { canceller?(query: Query): unknown }): void {
  Promise.resolve(query.canceller ? query.canceller(query) : query.cancel()).catch(ignore);
}

function textOf(value: { toString(): string } | null): string | null {
  return value === null ? null : value.toString();
}
