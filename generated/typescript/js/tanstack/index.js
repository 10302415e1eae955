// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
// @ts-nocheck
export { persistence } from "./persistence.js";
export { deleteThread } from "./threads.js";
