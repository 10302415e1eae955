// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { detailsOf, replyOf } from "../driver.js";
import { InvalidValueError } from "../errors.js";
import { exceeds } from "../text.js";
import { translate } from "./common.js";

const MAX_ROW_BYTES = 2_000_000;
const MAX_VALUES = 100;
const TOO_LARGE = "is over D1's limit of 2,000,000 bytes for a row";

const COUNT = "SELECT changes()";
const guard = (index) =>
  `${COUNT}, json_extract('{}', CASE changes() WHEN 0 THEN 'unchanged ${index}' ELSE '$' END)`;

export const d1 = {
  name: "a Cloudflare D1 binding",
  dialect: "sqlite",
  methods: ["prepare", "batch"],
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

function prepare(database, { sql, values, names }) {
  if (values.length > MAX_VALUES) {
    const message = `The call binds ${values.length} values, over D1's limit of ${MAX_VALUES}.`;
    throw new InvalidValueError(message);
  }
  const bound = values.map((value, index) => {
    if (typeof value !== "string") return value === null ? null : Number(value);
    if (!exceeds(value, MAX_ROW_BYTES)) return value;
    throw new InvalidValueError(`${names?.[index]} ${TOO_LARGE}.`);
  });
  return database.prepare(sql).bind(...bound);
}

function explain(writes) {
  return (cause) => {
    const { reason } = detailsOf(cause);
    const failed = /'unchanged (\d+)'/.exec(reason);
    if (failed) throw writes[Number(failed[1])].unchanged();
    if (!reason.includes("too big")) throw translate(cause);
    let largest = { name: "the row", length: -1 };
    for (const { values, names } of writes.flatMap(({ statements }) => statements)) {
      values.forEach((value, index) => {
        const { length } = String(value);
        if (names && length > largest.length) largest = { name: names[index], length };
      });
    }
    throw new InvalidValueError(`${largest.name}, with the other fields, ${TOO_LARGE}.`, { cause });
  };
}
