// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
export type { SqliteDatabase } from "./embedded.js";
