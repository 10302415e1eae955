// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import * as checks from "./checks.js";
import * as copiers from "./copiers.js";
import * as contract from "./runtime/contract.js";

export function isRunRecord(value) {
  return contract.isValid(value, checks.checkRunRecord);
}

export function parseRunRecord(value) {
  return contract.parse(value, checks.checkRunRecord, copiers.copyRunRecord);
}

export const runRecordSchema =
  /* @__PURE__ */ contract.standardSchema(parseRunRecord);
