// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { d1, d1Session } from "./d1.js";
import { betterSqlite3, nodeSqlite, } from "./embedded.js";
import { libsql } from "./libsql.js";

export const libraries = [betterSqlite3, nodeSqlite, libsql, d1, d1Session];
