// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import { contract } from "./contract.js";
import type { StandardSchema } from "./runtime/contract.js";
import type * as types from "./types.js";

/** Whether the value's JSON form is valid: a nested `undefined` is absent, and `toJSON` applies. */
export function isRunRecord(value: unknown): value is types.RunRecord {
  return contract.judge(value).issues === undefined;
}

/** A copy of the value in its JSON form. Throws a `ContractError` that names the failing path. */
export function parseRunRecord(value: unknown): types.RunRecord {
  return contract.parse(value);
}

/** The same check as a Standard Schema. */
export const runRecordSchema: StandardSchema<types.RunRecord> = contract.standardSchema();
