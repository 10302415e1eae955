// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { pg } from "./pg.js";
import { pglite } from "./pglite.js";
import { postgresJs } from "./postgres-js.js";

export const libraries = [pglite, postgresJs, pg];
