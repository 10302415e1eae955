<<<<<<< HEAD
// Generated from the schemas by `runstore-gen generate`. Do not edit.
=======
// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
/// <reference lib="es2022" />
>>>>>>> 3f97c98 (Ship the npm package as JavaScript that needs no build)
export * from "./types.js";
export * from "./validator.js";
export type { StandardSchema } from "./runtime/contract.js";
export { ContractError, type ContractIssue } from "./runtime/json.js";
export * from "./store.js";
