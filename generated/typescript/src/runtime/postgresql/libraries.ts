// Generated from the schemas by `runstore-gen generate`. Do not edit.
import type { Library } from "../driver.js";
import { type PgClient, pg } from "./pg.js";
import { type Pglite, pglite } from "./pglite.js";
import { type PostgresJs, postgresJs } from "./postgres-js.js";

export type Database = PgClient | Pglite | PostgresJs;

// PGlite has a `query` too, so it comes before `pg`.
export const libraries: readonly Library[] = [pglite, postgresJs, pg];
