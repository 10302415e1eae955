// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
export * from "./types.js";
export * from "./validator.js";
export { ContractError, } from "./runtime/json.js";
export * from "./store.js";
