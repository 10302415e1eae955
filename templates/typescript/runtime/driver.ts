/** What a store asks of a database library. */
import { InvalidValueError, TableError, UnavailableError } from "./errors.js";
import type { Deadline, Steps } from "./steps.js";

export type Dialect = "sqlite" | "postgresql";

/** Integers are `bigint`, so that a driver can tell them from reals. JSON is text. */
export type SqlValue = null | boolean | bigint | number | string;

/** A row's values in the order of the select list. Numbers and booleans may come as text. */
export type Row = readonly unknown[];

/** Adapts a library that `open` does not know. Each call commits by itself. */
export interface Driver {
  /** Placeholders are `?` for SQLite, and `$1`, `$2`… for PostgreSQL. */
  readonly dialect: Dialect;
  /** Run a statement that returns rows. */
  rows(sql: string, values: readonly SqlValue[]): Promise<readonly Row[]> | readonly Row[];
  /** Run a statement that returns none, and count the rows that it changed. */
  changes(sql: string, values: readonly SqlValue[]): Promise<number> | number;
  /** Run several statements, sent together on one connection. */
  script(sql: string): Promise<void> | void;
  /** Call `work` with a driver whose calls commit together, unless its promise rejects. */
  transaction?(work: (inside: Omit<Driver, "transaction">) => Promise<void>): Promise<unknown>;
}

/** What creates and checks tables needs. */
export interface Catalog {
  readonly dialect: Dialect;
  rows(sql: string, values: readonly string[]): Promise<readonly Row[]>;
  /** Run the statements in one transaction. */
  script(statements: readonly string[]): Promise<void>;
}

export interface Statement {
  readonly sql: string;
  readonly values: readonly SqlValue[];
  /** The name of each value, for messages. */
  readonly names?: readonly string[];
  readonly gives: "rows" | "count" | "nothing";
  readonly writes: boolean;
}

export interface Reply {
  readonly rows: readonly Row[];
  /** How many rows it gave or changed. */
  readonly count: number;
}

/** Statements that take effect together. The last one gives the reply. */
export interface Write {
  readonly statements: readonly Statement[];
  /** Throws if the reply must not be committed. */
  readonly verify?: ((reply: Reply) => void) | undefined;
  /** Reads what the reply would be, for a database that cannot roll back. */
  readonly preview?: Statement | undefined;
  /** Set if it must change a row: the error for when it does not. */
  readonly unchanged?: (() => Error) | undefined;
}

export interface Connection {
  run(statement: Statement, deadline: Deadline): Steps<Reply>;
}

export interface Transaction extends Connection {
  end(commits: boolean, deadline: Deadline): Steps<void>;
}

/** A database library, adapted. */
export interface Backend extends Connection {
  readonly dialect: Dialect;
  /** Calls take turns on it, since it is one connection. */
  readonly isExclusive?: boolean;
  /** Even a single write needs a transaction around it. */
  readonly writesInTransactions?: boolean;
  /** It gives integers as text. */
  quotesIntegers?: boolean;
  /** Why it has no `begin`. */
  readonly noTransactions?: string;
  /** Applied to the JSON of a field that may be very large, such as a transcript. */
  padJson?(text: string): string;
  /** Called once by `open`. */
  setUp?(run: (statement: Statement) => Steps<Reply>): Steps<void>;
  /** A brief transaction runs none of the app's code. */
  begin?(deadline: Deadline, isBrief: boolean): Steps<Transaction>;
  /** Stands in for `begin`, and gives a reply for each write. */
  batch?(writes: readonly Write[], deadline: Deadline): Steps<Reply[]>;
  /** Whether the app may have a transaction open on it, in which nothing can be repeated. */
  mayBeInTransaction?(): boolean;
  /** The error to throw for one of the library's. */
  translate(cause: unknown): unknown;
}

/** A library that `open` takes. */
export interface Library {
  readonly name: string;
  readonly dialect?: Dialect;
  /** It is recognised by having all of these. */
  readonly members: readonly string[];
  adapt(database: never): Backend;
}

/** The work met another's and was rolled back, so it can be tried again. */
export class ConflictError extends UnavailableError {}

/** No answer came to what was sent. */
export class InterruptedError extends UnavailableError {}

/** The connection was dead, and another may do. */
export class DisconnectedError extends InterruptedError {}

export function tableChanged(reason: string, cause: unknown): TableError {
  const advice = "It changed after `open`: deploy the code that matches it, or migrate.";
  return new TableError(`The table does not fit the store: ${reason}. ${advice}`, { cause });
}

export function valueRefused(reason: string, cause: unknown): InvalidValueError {
  return new InvalidValueError(`The table refused a value: ${reason}`, { cause });
}

export const NO_ROWS: Reply = { rows: [], count: 0 };

export function command(sql: string): Statement {
  return { sql, values: [], gives: "nothing", writes: true };
}

export function query(sql: string, values: readonly SqlValue[] = []): Statement {
  return { sql, values, gives: "rows", writes: false };
}

export function replyOf(result: readonly Row[] | number): Reply {
  return typeof result === "number"
    ? { rows: [], count: result }
    : { rows: result, count: result.length };
}

/** The code and message of whatever a database library threw. */
export function detailsOf(error: unknown): { code: string; reason: string } {
  const { code = "", message } = Object(error) as { code?: unknown; message?: unknown };
  return { code: String(code), reason: String(message || code || error) };
}
