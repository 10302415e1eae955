// Generated from the schemas by `runstore-gen generate`. Do not edit.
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

/** Whether the value's JSON form is valid: a nested `undefined` is absent, and `toJSON` applies. */
export function isArtifactRecord(value: unknown): value is types.ArtifactRecord {
  return contract.isValid(value, checks.checkArtifactRecord);
}

/** A copy of the value in its JSON form. Throws a `ContractError` that lists every fault. */
export function parseArtifactRecord(value: unknown): types.ArtifactRecord {
  return contract.parse(value, checks.checkArtifactRecord, copiers.copyArtifactRecord);
}

/** The same check as a Standard Schema. */
export const artifactRecordSchema: contract.StandardSchema<types.ArtifactRecord> =
  /* @__PURE__ */ contract.standardSchema(parseArtifactRecord);

/** Whether the value's JSON form is valid: a nested `undefined` is absent, and `toJSON` applies. */
export function isGenerationRunRecord(value: unknown): value is types.GenerationRunRecord {
  return contract.isValid(value, checks.checkGenerationRunRecord);
}

/** A copy of the value in its JSON form. Throws a `ContractError` that lists every fault. */
export function parseGenerationRunRecord(value: unknown): types.GenerationRunRecord {
  return contract.parse(value, checks.checkGenerationRunRecord, copiers.copyGenerationRunRecord);
}

/** The same check as a Standard Schema. */
export const generationRunRecordSchema: contract.StandardSchema<types.GenerationRunRecord> =
  /* @__PURE__ */ contract.standardSchema(parseGenerationRunRecord);

/** Whether the value's JSON form is valid: a nested `undefined` is absent, and `toJSON` applies. */
export function isInterruptRecord(value: unknown): value is types.InterruptRecord {
  return contract.isValid(value, checks.checkInterruptRecord);
}

/** A copy of the value in its JSON form. Throws a `ContractError` that lists every fault. */
export function parseInterruptRecord(value: unknown): types.InterruptRecord {
  return contract.parse(value, checks.checkInterruptRecord, copiers.copyInterruptRecord);
}

/** The same check as a Standard Schema. */
export const interruptRecordSchema: contract.StandardSchema<types.InterruptRecord> =
  /* @__PURE__ */ contract.standardSchema(parseInterruptRecord);

/** Whether the value's JSON form is valid: a nested `undefined` is absent, and `toJSON` applies. */
export function isLockRecord(value: unknown): value is types.LockRecord {
  return contract.isValid(value, checks.checkLockRecord);
}

/** A copy of the value in its JSON form. Throws a `ContractError` that lists every fault. */
export function parseLockRecord(value: unknown): types.LockRecord {
  return contract.parse(value, checks.checkLockRecord, copiers.copyLockRecord);
}

/** The same check as a Standard Schema. */
export const lockRecordSchema: contract.StandardSchema<types.LockRecord> =
  /* @__PURE__ */ contract.standardSchema(parseLockRecord);

/** Whether the value's JSON form is valid: a nested `undefined` is absent, and `toJSON` applies. */
export function isMetadataRecord(value: unknown): value is types.MetadataRecord {
  return contract.isValid(value, checks.checkMetadataRecord);
}

/** A copy of the value in its JSON form. Throws a `ContractError` that lists every fault. */
export function parseMetadataRecord(value: unknown): types.MetadataRecord {
  return contract.parse(value, checks.checkMetadataRecord, copiers.copyMetadataRecord);
}

/** The same check as a Standard Schema. */
export const metadataRecordSchema: contract.StandardSchema<types.MetadataRecord> =
  /* @__PURE__ */ contract.standardSchema(parseMetadataRecord);

/** Whether the value's JSON form is valid: a nested `undefined` is absent, and `toJSON` applies. */
export function isStreamBatch(value: unknown): value is types.StreamBatch {
  return contract.isValid(value, checks.checkStreamBatch);
}

/** A copy of the value in its JSON form. Throws a `ContractError` that lists every fault. */
export function parseStreamBatch(value: unknown): types.StreamBatch {
  return contract.parse(value, checks.checkStreamBatch, copiers.copyStreamBatch);
}

/** The same check as a Standard Schema. */
export const streamBatchSchema: contract.StandardSchema<types.StreamBatch> =
  /* @__PURE__ */ contract.standardSchema(parseStreamBatch);

/** Whether the value's JSON form is valid: a nested `undefined` is absent, and `toJSON` applies. */
export function isThreadActivities(value: unknown): value is types.ThreadActivities {
  return contract.isValid(value, checks.checkThreadActivities);
}

/** A copy of the value in its JSON form. Throws a `ContractError` that lists every fault. */
export function parseThreadActivities(value: unknown): types.ThreadActivities {
  return contract.parse(value, checks.checkThreadActivities, copiers.copyThreadActivities);
}

/** The same check as a Standard Schema. */
export const threadActivitiesSchema: contract.StandardSchema<types.ThreadActivities> =
  /* @__PURE__ */ contract.standardSchema(parseThreadActivities);

/** Whether the value's JSON form is valid: a nested `undefined` is absent, and `toJSON` applies. */
export function isThreadRecord(value: unknown): value is types.ThreadRecord {
  return contract.isValid(value, checks.checkThreadRecord);
}

/** A copy of the value in its JSON form. Throws a `ContractError` that lists every fault. */
export function parseThreadRecord(value: unknown): types.ThreadRecord {
  return contract.parse(value, checks.checkThreadRecord, copiers.copyThreadRecord);
}

/** The same check as a Standard Schema. */
export const threadRecordSchema: contract.StandardSchema<types.ThreadRecord> =
  /* @__PURE__ */ contract.standardSchema(parseThreadRecord);
