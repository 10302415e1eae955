export type { PgClient } from "./pg.js";
