// Generated from the schemas by `runstore-gen generate`. Do not edit.
export type { PgClient } from "./pg.js";
