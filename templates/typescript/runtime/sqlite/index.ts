export type { SqliteDatabase } from "./embedded.js";
