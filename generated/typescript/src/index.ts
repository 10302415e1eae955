// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
export * from "./types.js";
export * from "./validator.js";
export type { StandardSchema } from "./runtime/contract.js";
export { ContractError, type ContractIssue } from "./runtime/json.js";
export * from "./store.js";
export * from "./runtime/errors.js";
export type { Driver } from "./runtime/driver.js";
export type { StoreOptions } from "./runtime/open.js";
export type { PgClient } from "./runtime/postgresql.js";
export type { SqliteDatabase } from "./runtime/sqlite.js";
