import type { Library } from "../driver.js";
import { type PgClient, pgClient } from "./pg.js";
import { pgPool } from "./pg-pool.js";
import { type Pglite, pglite } from "./pglite.js";
import { type PostgresJs, postgresJs } from "./postgres-js.js";

export type Database = PgClient | Pglite | PostgresJs;

export const libraries: readonly Library[] = [pgPool, pgClient, postgresJs, pglite];
