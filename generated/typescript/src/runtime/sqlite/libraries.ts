// Generated from the schemas by `runstore-gen generate`. Do not edit.
import type { Library } from "../driver.js";
import { type D1Database, d1, d1Session } from "./d1.js";
import { betterSqlite3, nodeSqlite, type SqliteDatabase } from "./embedded.js";
import { type LibsqlClient, libsql } from "./libsql.js";

export type Database = SqliteDatabase | LibsqlClient | D1Database;

export const libraries: readonly Library[] = [betterSqlite3, nodeSqlite, libsql, d1, d1Session];
