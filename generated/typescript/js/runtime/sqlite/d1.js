// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { detailsOf, replyOf } from "../driver.js";
import { InvalidValueError } from "../errors.js";
import { exceeds } from "../text.js";
import { translate } from "./common.js";

const MAX_ROW_BYTES = 2_000_000;
const MAX_VALUES = 100;

const COUNT = "SELECT changes()";
const guard = (index) =>
  `${COUNT}, json_extract('{}', CASE changes() WHEN 0 THEN 'unchanged ${index}' ELSE '$' END)`;

export const d1 = {
  name: "a Cloudflare D1 binding",
  dialect: "sqlite",
  members: ["prepare", "batch", "exec"],
  adapt: (database) => ({
    dialect: "sqlite",
    noTransactions:
      "D1 has no transactions. Each call is atomic by itself, as are commitBatch and deleteThread.",
    translate: (cause) => cause,
    batch: (writes, deadline) => batch(database, writes, deadline),
    *run(statement, deadline) {
      const write = { statements: [statement] };
      if (statement.gives !== "rows") return (yield* batch(database, [write], deadline))[0];
      const pending = prepare(database, statement).raw();
      return replyOf(yield* deadline.answer(pending.catch(explain([write]))));
    },
  }),
};

export const d1Session = {
  ...d1,
  name: "a D1 session",
  members: ["prepare", "batch", "getBookmark"],
};

function* batch(
  database,
  writes,
  deadline,
) {
  const sent = [];
  const ends = writes.map(({ statements, unchanged }, index) => {
    for (const statement of statements) sent.push(prepare(database, statement));
    const end = sent.length - 1;
    const isCounted = unchanged || statements.at(-1).gives === "count";
    if (isCounted) sent.push(database.prepare(unchanged ? guard(index) : COUNT));
    return end;
  });
  const results = yield* deadline.answer(database.batch(sent).catch(explain(writes)));
  const rowsAt = (index) => (results[index].results).map(Object.values);
  return writes.map(({ statements }, index) => {
    const end = ends[index];
    return replyOf(statements.at(-1).gives === "count" ? rowsAt(end + 1)[0][0] : rowsAt(end));
  });
}

function prepare(database, statement) {
  const { sql, values } = statement;
  if (values.length > MAX_VALUES) {
    const message = `The call binds ${values.length} values, over D1's limit of ${MAX_VALUES}.`;
    throw new InvalidValueError(message);
  }
  const texts = textsOf([statement]).map(([, text]) => text);
  if (exceeds(texts.join(""), MAX_ROW_BYTES)) throw tooLarge([statement]);
  const bound = values.map((value) =>
    typeof value === "string" || value === null ? value : Number(value),
  );
  return database.prepare(sql).bind(...bound);
}

function textsOf(statements) {
  const texts = new Map();
  for (const { values, names = [] } of statements) {
    names.forEach(
      (name, at) => typeof values[at] === "string" && texts.set(name, values[at]),
    );
  }
  return [...texts].sort(([, a], [, b]) => b.length - a.length);
}

function tooLarge(statements, cause) {
  const name = textsOf(statements)[0]?.[0] ?? "A value";
  const message = `${name} would take its row over D1's limit of 2,000,000 bytes.`;
  return new InvalidValueError(message, { cause });
}

function explain(writes) {
  return (cause) => {
    const { reason } = detailsOf(cause);
    const failed = /'unchanged (\d+)'/.exec(reason);
    if (failed) throw writes[Number(failed[1])].unchanged();
    const statements = writes.flatMap((write) => write.statements);
    if (reason.includes("too big")) throw tooLarge(statements, cause);
    if (!reason.includes("pattern too complex")) throw translate(cause);
    throw new InvalidValueError("A LIKE pattern is over D1's limit of 50 bytes.", { cause });
  };
}
