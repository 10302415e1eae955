/** The TypeScript store on the default table, which a Python process uses too. */
import Database from "better-sqlite3";
import pg from "pg";
import { serve } from "../../../generated/fixtures/adapters/protocol.mjs";
import { RunStore } from "../../../generated/typescript/src/index.js";

const location = process.argv[2] ?? "";
const database = location.startsWith("postgres")
  ? new pg.Pool({ connectionString: location, allowExitOnIdle: true })
  : new Database(location);

await serve({ open: () => RunStore.open(database) });
