// Generated from the schemas by `runstore-gen generate`. Do not edit.
/// <reference lib="es2022" />
export * from "./types.js";
export * from "./validator.js";
export type { StandardSchema } from "./runtime/contract.js";
export { ContractError, type ContractIssue } from "./runtime/json.js";
export * from "./store.js";
