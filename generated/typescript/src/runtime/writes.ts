// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** The methods that write. */
import { NO_ROWS, type Reply, type Write } from "./driver.js";
import { FenceError, InvalidRowError, InvalidValueError } from "./errors.js";
import { StoreError, UnavailableError } from "./errors.js";
import type { Executor } from "./executor.js";
import type { Method } from "./method.js";
import type { Arguments } from "./parameters.js";
import { type Deadline, type Steps, sleep } from "./steps.js";
import { quoted } from "./writing.js";

// A race lost this often is no race: a trigger or a policy is discarding the write.
const MAX_ATTEMPTS = 100;
const BATCH_ROWS = 10_000;

export interface MethodWrite extends Write {
  /** The condition that the fence adds to a patch. */
  readonly fenced?: string | undefined;
  resultOf(reply: Reply): unknown;
}

/** The statements of a call. There are none if it can change nothing. */
export function writeOf(method: Method, { values, keywords }: Arguments): MethodWrite {
  const { spec, sql } = method;
  const resultOf = (reply: Reply) => method.resultOf(reply);
  if (sql.assignments) {
    const assigned = Object.keys(keywords);
    // An empty fenced patch is written too: it tells the caller whether the fence holds.
    if (assigned.length === 0 && "" in sql.assignments) assigned.push("");
    if (assigned.length === 0) return { statements: [], resultOf };
    let fenced: string | undefined;
    if (spec.fence !== undefined && assigned.includes(spec.fence)) {
      fenced = keywords[spec.fence] === undefined ? sql.fenceClears : sql.fenceRises;
    }
    const statement = method.write(sql.statements[0]!, "count", assigned, fenced)(values);
    return { statements: [statement], fenced, resultOf };
  }
  const last = spec.verifies || spec.result === "one" ? "rows" : "count";
  const statements = sql.statements.map((template, index, { length }) =>
    method.write(template, index === length - 1 ? last : "count")(values),
  );
  if (!spec.verifies) return { statements, resultOf };
  let verified: { reply: Reply; record: unknown } | undefined;
  return {
    statements,
    preview: method.setting.backend.begin ? undefined : method.query(sql.preview!)(values),
    verify(reply) {
      if (reply.rows[0]) verified = { reply, record: verifiedRecord(method, reply) };
    },
    resultOf: (reply) =>
      verified?.reply === reply && spec.result === "one" ? verified.record : resultOf(reply),
  };
}

function verifiedRecord(method: Method, { rows }: Reply): unknown {
  try {
    return method.read(rows[0]!);
  } catch (cause) {
    const isOurs = cause instanceof InvalidRowError && method.spec.verifies!.includes(cause.column);
    if (!isOurs) throw cause;
    const message = `${method.name} would make "${cause.column}" invalid: ${cause.reason}`;
    throw new InvalidValueError(message, { cause });
  }
}

export function* write(method: Method, given: unknown[], executor: Executor): Steps<unknown> {
  const bound = method.parameters.bind(given);
  if (method.spec.inBatches) return yield* deleteInBatches(method, bound, executor);
  const planned = writeOf(method, bound);
  const deadline = executor.deadline();
  const { existing, fenceState } = method.sql;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const reply = yield* send(planned, executor, deadline);
    if (reply.count > 0 || !(existing || planned.fenced)) return planned.resultOf(reply);
    // Two statements: in one, PostgreSQL cannot see the row of a racing create.
    const lookup = method.query(existing ?? fenceState!, planned.fenced);
    const found = yield* executor.run(lookup(bound.values), deadline);
    const [row] = found.rows;
    if (existing ? row : !row) return planned.resultOf(found);
    if (row && Number(row[1]) === 0) throw fenceError(method, given, bound, Number(row[0]));
  }
  throw new UnavailableError(
    `A write to ${method.table} changed no row, ${MAX_ATTEMPTS} times over. ` +
      "Look for a trigger or a row security policy that discards it.",
  );
}

function* send(planned: Write, executor: Executor, deadline: Deadline): Steps<Reply> {
  const [first, second] = planned.statements;
  if (!first) return NO_ROWS;
  if (!second && !planned.verify) return yield* executor.run(first, deadline);
  return (yield* executor.batch([planned], deadline))[0]!;
}

function fenceError(method: Method, given: unknown[], { keywords }: Arguments, current: number) {
  const { fence } = method.spec;
  const key = given.slice(0, method.store.key.length).map(quoted).join(", ");
  const wanted = keywords[fence!];
  return new FenceError(
    wanted === undefined
      ? `${fence} of ${key} is ${current} and in use, so it cannot be cleared.`
      : `${fence} of ${key} is ${current}, so it cannot be set to ${wanted}. ` +
          "Another driver may have claimed it.",
  );
}

/** Each batch commits by itself, within a timeout of its own. */
function* deleteInBatches(method: Method, bound: Arguments, executor: Executor): Steps<unknown> {
  bound.values.set("$limit", BigInt(BATCH_ROWS));
  const planned = writeOf(method, bound);
  for (let count = 0; ;) {
    const deadline = executor.deadline();
    let deleted: number;
    try {
      deleted = (yield* send(planned, executor, deadline)).count;
    } catch (error) {
      if (count > 0 && error instanceof StoreError) {
        error.message += ` ${method.name} had deleted ${count} rows by then.`;
      }
      throw error;
    }
    count += deleted;
    if (deleted < BATCH_ROWS) return planned.resultOf({ rows: [], count });
    // Writers that wait for SQLite's lock only poll it, so it is left free half the time.
    const { dialect, isExclusive } = executor.backend;
    if (dialect === "sqlite" && isExclusive && executor.autocommits) {
      yield sleep(Math.min(deadline.millisecondsUsed, 100));
    }
  }
}
