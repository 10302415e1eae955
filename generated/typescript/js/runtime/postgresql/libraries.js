// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { pgClient } from "./pg.js";
import { pgPool } from "./pg-pool.js";
import { pglite } from "./pglite.js";
import { postgresJs } from "./postgres-js.js";

export const libraries = [pgPool, pgClient, postgresJs, pglite];
