// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** Cloudflare D1, where a batch is the only transaction. */
import type { Backend, Library, Reply, Statement, Write } from "../driver.js";
import { detailsOf, replyOf } from "../driver.js";
import { InvalidValueError } from "../errors.js";
import type { Deadline, Steps } from "../steps.js";
import { exceeds } from "../text.js";
import { translate } from "./common.js";

/** The part of a D1 binding, or of a session of one, that a store uses. */
export interface D1Database {
  prepare(sql: string): D1Statement;
  batch(statements: never[]): Promise<{ results?: unknown[] }[]>;
}

interface D1Statement {
  bind(...values: unknown[]): D1Statement;
  raw(): Promise<unknown[][]>;
}

const MAX_ROW_BYTES = 2_000_000;
const MAX_VALUES = 100;
const TOO_LARGE = "is over D1's limit of 2,000,000 bytes for a row";

// D1's own count includes what triggers change. A bad path fails the batch, naming the write.
const COUNT = "SELECT changes()";
const guard = (index: number) =>
  `${COUNT}, json_extract('{}', CASE changes() WHEN 0 THEN 'unchanged ${index}' ELSE '$' END)`;

export const d1: Library = {
  name: "a Cloudflare D1 binding",
  dialect: "sqlite",
  methods: ["prepare", "batch"],
  adapt: (database: D1Database): Backend => ({
    dialect: "sqlite",
    noTransactions:
      "D1 has no transactions. Each call is atomic by itself, as are commitBatch and deleteThread.",
    translate: (cause) => cause,
    batch: (writes, deadline) => batch(database, writes, deadline),
    *run(statement, deadline) {
      const write = { statements: [statement] };
      if (statement.gives !== "rows") return (yield* batch(database, [write], deadline))[0]!;
      const pending = prepare(database, statement).raw();
      return replyOf(yield* deadline.answer(pending.catch(explain([write]))));
    },
  }),
};

function* batch(
  database: D1Database,
  writes: readonly Write[],
  deadline: Deadline,
): Steps<Reply[]> {
  const sent: D1Statement[] = [];
  const ends = writes.map(({ statements, unchanged }, index) => {
    for (const statement of statements) sent.push(prepare(database, statement));
    const end = sent.length - 1;
    const isCounted = unchanged || statements.at(-1)!.gives === "count";
    if (isCounted) sent.push(database.prepare(unchanged ? guard(index) : COUNT));
    return end;
  });
  const results = yield* deadline.answer(database.batch(sent as never[]).catch(explain(writes)));
  const rowsAt = (index: number) => (results[index]!.results as object[]).map(Object.values);
  return writes.map(({ statements }, index) => {
    const end = ends[index]!;
    return replyOf(statements.at(-1)!.gives === "count" ? rowsAt(end + 1)[0]![0] : rowsAt(end));
  });
}

function prepare(database: D1Database, { sql, values, names }: Statement): D1Statement {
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

function explain(writes: readonly Write[]): (cause: unknown) => never {
  return (cause) => {
    const { reason } = detailsOf(cause);
    const failed = /'unchanged (\d+)'/.exec(reason);
    if (failed) throw writes[Number(failed[1])]!.unchanged!();
    if (!reason.includes("too big")) throw translate(cause);
    let largest = { name: "the row", length: -1 };
    for (const { values, names } of writes.flatMap(({ statements }) => statements)) {
      values.forEach((value, index) => {
        const { length } = String(value);
        if (names && length > largest.length) largest = { name: names[index]!, length };
      });
    }
    throw new InvalidValueError(`${largest.name}, with the other fields, ${TOO_LARGE}.`, { cause });
  };
}
