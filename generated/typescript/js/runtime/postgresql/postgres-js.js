// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { ignore } from "../steps.js";
import { BEGIN, BEGIN_BRIEFLY, begin } from "../transactions.js";
import { single, translate } from "./common.js";

export const postgresJs = {
  name: "a postgres.js `sql`",
  dialect: "postgresql",
  members: ["unsafe", "typed"],
  adapt(sql) {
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

function connectionOf(sql) {
  return {
    *run({ sql: text, values, gives }, deadline) {
      const query = sql.unsafe(text, values);
      const result = (yield* deadline.answer(query.raw(), () => cancel(query)));
      const rows = gives === "rows" ? Array.from(result, (row) => row.map(textOf)) : [];
      return { rows, count: result.count ?? 0 };
    },
  };
}

function cancel(query) {
  Promise.resolve(query.canceller ? query.canceller(query) : query.cancel()).catch(ignore);
}

function textOf(value) {
  return value === null ? null : value.toString();
}
