// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { InvalidValueError, TableError, UnavailableError } from "./errors.js";

export class ConflictError extends UnavailableError {}

export class InterruptedError extends UnavailableError {}

export class DisconnectedError extends InterruptedError {}

export function tableChanged(reason, cause) {
  const advice = "It changed after `open`: deploy the code that matches it, or migrate.";
  return new TableError(`The table does not fit the store: ${reason}. ${advice}`, { cause });
}

export function valueRefused(reason, cause) {
  return new InvalidValueError(`The table refused a value: ${reason}`, { cause });
}

export const NO_ROWS = { rows: [], count: 0 };

export function command(sql) {
  return { sql, values: [], gives: "nothing", writes: true };
}

export function query(sql, values = []) {
  return { sql, values, gives: "rows", writes: false };
}

export function replyOf(result) {
  return typeof result === "number"
    ? { rows: [], count: result }
    : { rows: result, count: result.length };
}

export function detailsOf(error) {
  const { code = "", message } = Object(error);
  return { code: String(code), reason: String(message || code || error) };
}
