// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import type { Dialect } from "./spec.js";

/** Integers are `bigint`, so that a driver can tell them from reals. */
export type SqlValue = null | boolean | bigint | number | string;

/** A row's values in the order of the select list. Numbers and booleans may come as text. */
export type Row = readonly unknown[];

/** All that a store asks of a database library. Each call commits by itself. */
export interface Driver {
  /** Placeholders are `?` for SQLite, and `$1`, `$2`… for PostgreSQL. */
  readonly dialect: Dialect;
  /** Run a statement that returns rows. */
  rows(sql: string, values: readonly SqlValue[]): Promise<readonly Row[]> | readonly Row[];
  /** Run a statement that returns none, and count the rows that it changed. */
  changes(sql: string, values: readonly SqlValue[]): Promise<number> | number;
  /** Run several statements, sent together on one connection. */
  script(sql: string): Promise<void> | void;
}

/** The code and message of whatever a database library threw. */
export function detailsOf(error: unknown): { code: string; reason: string } {
  const { code = "", message } = Object(error) as { code?: unknown; message?: unknown };
  return { code: String(code), reason: String(message || code || error) };
}
