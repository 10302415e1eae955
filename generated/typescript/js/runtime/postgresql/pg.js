// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { ignore, } from "../steps.js";
import { single } from "./common.js";
import { cancel, } from "./pg-sockets.js";

const unparsed = (text) => text;
const types = { getTypeParser: () => unparsed };

export const pgClient = {
  name: "a pg Client",
  dialect: "postgresql",
  members: ["query", "setTypeParser"],
  adapt,
};

export function surviveErrors(emitter) {
  if (!emitter.listeners("error").includes(ignore)) emitter.on("error", ignore);
}

export function* send(
  client,
  statement,
  deadline,
  abandon,
  name = "",
) {
  const values = [...statement.values];
  const pending = client.query({ name, text: statement.sql, values, rowMode: "array", types });
  const { rows = [], rowCount } = yield* deadline.answer(pending, () =>
    abandon(cancel(client, values), pending.catch(ignore)),
  );
  return { rows: rows, count: rowCount ?? 0 };
}

function adapt(client) {
  surviveErrors(client);
  let abandoned;

  function* run(statement, deadline) {
    while (abandoned && !statement.sql.startsWith("ROLLBACK")) {
      const awaited = abandoned;
      yield* deadline.connection(awaited, ignore);
      if (abandoned === awaited) abandoned = undefined;
    }
    return yield* send(client, statement, deadline, (...ends) => (abandoned = Promise.all(ends)));
  }

  return single({ run }, () => !!client.readyForQuery && client.getTransactionStatus?.() === "I");
}
