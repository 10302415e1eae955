// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import * as checks from "./checks.js";
import * as copiers from "./copiers.js";
import * as contract from "./runtime/contract.js";
import type * as types from "./types.js";

/** Whether the value's JSON form is valid: a nested `undefined` is absent, and `toJSON` applies. */
export function isRunRecord(value: unknown): value is types.RunRecord {
  return contract.isValid(value, checks.checkRunRecord);
}

/** A copy of the value in its JSON form. Throws a `ContractError` that lists every fault. */
export function parseRunRecord(value: unknown): types.RunRecord {
  return contract.parse(value, checks.checkRunRecord, copiers.copyRunRecord);
}

/** The same check as a Standard Schema. */
export const runRecordSchema: contract.StandardSchema<types.RunRecord> =
  /* @__PURE__ */ contract.standardSchema(parseRunRecord);
