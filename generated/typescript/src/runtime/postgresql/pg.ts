// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** `pg`. Nothing is set on a session, so PgBouncer may be in between. */
import type { Backend, Library, Reply, Row, Statement } from "../driver.js";
import { type Deadline, ignore, type Steps } from "../steps.js";
import { single } from "./common.js";
import { type Client, cancel, type Emitter } from "./pg-sockets.js";

/** The part of a `pg` `Pool` or `Client` that a store uses. */
export interface PgClient {
  query(config: PgQuery): Promise<{ rows: unknown[]; rowCount: number | null }>;
}

interface PgQuery {
  name?: string;
  text: string;
  values: unknown[];
  rowMode: "array";
  types: { getTypeParser(): (text: string) => unknown };
}

const unparsed = (text: string) => text;
// Every value comes as text, whatever parsers the app has given `pg`.
const types = { getTypeParser: () => unparsed };

export const pgClient: Library = {
  name: "a pg Client",
  dialect: "postgresql",
  members: ["query", "setTypeParser"],
  adapt,
};

/** With no listener, `pg` ends the process when the server closes an idle connection. */
export function surviveErrors(emitter: Emitter): void {
  if (!emitter.listeners("error").includes(ignore)) emitter.on("error", ignore);
}

/** `abandon` is given the end of the statement and of its cancelling, if time runs out. */
export function* send(
  client: Client,
  statement: Statement,
  deadline: Deadline,
  abandon: (cancelled: Promise<void>, ended: Promise<unknown>) => void,
  name = "",
): Steps<Reply> {
  const values = [...statement.values];
  const pending = client.query({ name, text: statement.sql, values, rowMode: "array", types });
  const { rows = [], rowCount } = yield* deadline.answer(pending, () =>
    abandon(cancel(client, values), pending.catch(ignore)),
  );
  return { rows: rows as Row[], count: rowCount ?? 0 };
}

function adapt(client: Client): Backend {
  surviveErrors(client);
  let abandoned: Promise<unknown> | undefined;

  function* run(statement: Statement, deadline: Deadline): Steps<Reply> {
    // What `pg` has queued cannot be taken back. A rollback must follow whatever happens.
    while (abandoned && !statement.sql.startsWith("ROLLBACK")) {
      const awaited = abandoned;
      yield* deadline.connection(awaited, ignore);
      if (abandoned === awaited) abandoned = undefined;
    }
    return yield* send(client, statement, deadline, (...ends) => (abandoned = Promise.all(ends)));
  }

  return single({ run }, () => !!client.readyForQuery && client.getTransactionStatus?.() === "I");
}
