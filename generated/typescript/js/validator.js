// Generated from the schemas by `runstore-gen generate`. Do not edit.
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

export function isArtifactRecord(value) {
  return contract.isValid(value, checks.checkArtifactRecord);
}

export function parseArtifactRecord(value) {
  return contract.parse(value, checks.checkArtifactRecord, copiers.copyArtifactRecord);
}

export const artifactRecordSchema =
  /* @__PURE__ */ contract.standardSchema(parseArtifactRecord);

export function isGenerationRunRecord(value) {
  return contract.isValid(value, checks.checkGenerationRunRecord);
}

export function parseGenerationRunRecord(value) {
  return contract.parse(value, checks.checkGenerationRunRecord, copiers.copyGenerationRunRecord);
}

export const generationRunRecordSchema =
  /* @__PURE__ */ contract.standardSchema(parseGenerationRunRecord);

export function isInterruptRecord(value) {
  return contract.isValid(value, checks.checkInterruptRecord);
}

export function parseInterruptRecord(value) {
  return contract.parse(value, checks.checkInterruptRecord, copiers.copyInterruptRecord);
}

export const interruptRecordSchema =
  /* @__PURE__ */ contract.standardSchema(parseInterruptRecord);

export function isLockRecord(value) {
  return contract.isValid(value, checks.checkLockRecord);
}

export function parseLockRecord(value) {
  return contract.parse(value, checks.checkLockRecord, copiers.copyLockRecord);
}

export const lockRecordSchema =
  /* @__PURE__ */ contract.standardSchema(parseLockRecord);

export function isMetadataRecord(value) {
  return contract.isValid(value, checks.checkMetadataRecord);
}

export function parseMetadataRecord(value) {
  return contract.parse(value, checks.checkMetadataRecord, copiers.copyMetadataRecord);
}

export const metadataRecordSchema =
  /* @__PURE__ */ contract.standardSchema(parseMetadataRecord);

export function isStreamBatch(value) {
  return contract.isValid(value, checks.checkStreamBatch);
}

export function parseStreamBatch(value) {
  return contract.parse(value, checks.checkStreamBatch, copiers.copyStreamBatch);
}

export const streamBatchSchema =
  /* @__PURE__ */ contract.standardSchema(parseStreamBatch);

export function isThreadActivities(value) {
  return contract.isValid(value, checks.checkThreadActivities);
}

export function parseThreadActivities(value) {
  return contract.parse(value, checks.checkThreadActivities, copiers.copyThreadActivities);
}

export const threadActivitiesSchema =
  /* @__PURE__ */ contract.standardSchema(parseThreadActivities);

export function isThreadRecord(value) {
  return contract.isValid(value, checks.checkThreadRecord);
}

export function parseThreadRecord(value) {
  return contract.parse(value, checks.checkThreadRecord, copiers.copyThreadRecord);
}

export const threadRecordSchema =
  /* @__PURE__ */ contract.standardSchema(parseThreadRecord);
