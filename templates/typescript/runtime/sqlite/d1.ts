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

// D1's own count includes what triggers change. A bad path fails the batch, naming the write.
const COUNT = "SELECT changes()";
const guard = (index: number) =>
  `${COUNT}, json_extract('{}', CASE changes() WHEN 0 THEN 'unchanged ${index}' ELSE '$' END)`;

export const d1: Library = {
  name: "a Cloudflare D1 binding",
  dialect: "sqlite",
  members: ["prepare", "batch", "exec"],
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

export const d1Session: Library = {
  ...d1,
  name: "a D1 session",
  members: ["prepare", "batch", "getBookmark"],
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

function prepare(database: D1Database, statement: Statement): D1Statement {
  const { sql, values } = statement;
  if (values.length > MAX_VALUES) {
    const message = `The call binds ${values.length} values, over D1's limit of ${MAX_VALUES}.`;
    throw new InvalidValueError(message);
  }
  // The local D1 takes larger rows than the hosted one, so this does not wait for a refusal.
  const texts = textsOf([statement]).map(([, text]) => text);
  if (exceeds(texts.join(""), MAX_ROW_BYTES)) throw tooLarge([statement]);
  const bound = values.map((value) =>
    typeof value === "string" || value === null ? value : Number(value),
  );
  return database.prepare(sql).bind(...bound);
}

/** The strings that are bound, by name, the longest first. */
function textsOf(statements: readonly Statement[]): [string, string][] {
  const texts = new Map<string, string>();
  for (const { values, names = [] } of statements) {
    names.forEach(
      (name, at) => typeof values[at] === "string" && texts.set(name, values[at] as string),
    );
  }
  return [...texts].sort(([, a], [, b]) => b.length - a.length);
}

function tooLarge(statements: readonly Statement[], cause?: unknown): InvalidValueError {
  const name = textsOf(statements)[0]?.[0] ?? "A value";
  const message = `${name} would take its row over D1's limit of 2,000,000 bytes.`;
  return new InvalidValueError(message, { cause });
}

function explain(writes: readonly Write[]): (cause: unknown) => never {
  return (cause) => {
    const { reason } = detailsOf(cause);
    const failed = /'unchanged (\d+)'/.exec(reason);
    if (failed) throw writes[Number(failed[1])]!.unchanged!();
    const statements = writes.flatMap((write) => write.statements);
    if (reason.includes("too big")) throw tooLarge(statements, cause);
    if (!reason.includes("pattern too complex")) throw translate(cause);
    throw new InvalidValueError("A LIKE pattern is over D1's limit of 50 bytes.", { cause });
  };
}
