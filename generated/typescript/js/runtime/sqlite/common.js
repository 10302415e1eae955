// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { ConflictError, command, detailsOf, InterruptedError } from "../driver.js";
import { tableChanged, valueRefused } from "../driver.js";
import * as errors from "../errors.js";

export function* useWal(run) {
  try {
    yield* run(command("PRAGMA journal_mode = WAL"));
  } catch (error) {
    if (!detailsOf(error).reason.includes("readonly database")) throw error;
  }
}

export function bindable(value) {
  return typeof value === "boolean" ? BigInt(value) : value;
}

const LOST = /fetch failed|connection lost|WEBSOCKET_ERROR|SERVER_ERROR|overloaded|was reset/i;

export function translate(cause) {
  const { reason } = detailsOf(cause);
  if (/is not open|has been finalized|CLIENT_CLOSED/.test(reason)) {
    return new errors.StoreClosedError("The store's database was closed.", { cause });
  }
  if (/no such (table|column)|has no column named/.test(reason)) {
    return tableChanged(reason, cause);
  }
  if (/(CHECK|UNIQUE|NOT NULL) constraint failed|too big|overflow/.test(reason)) {
    return valueRefused(reason, cause);
  }
  if (/database (table )?is locked|SQLITE_BUSY/.test(reason)) {
    return new ConflictError("The database stayed locked by another connection.", { cause });
  }
  if (LOST.test(reason)) {
    return new InterruptedError(`The database is unavailable: ${reason}.`, { cause });
  }
  return new errors.StoreError(`SQLite refused: ${reason}`, { cause });
}
