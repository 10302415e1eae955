// A test's stores. The arguments are a database, and one of `libraries` to reach it with.
import { Stores } from "../../generated/typescript/src/index.js";
import { libraries } from "../typescript/libraries.js";

const [url = "", library = url.startsWith("postgres") ? "pg" : "better-sqlite3"] =
  process.argv.slice(2);
const connection = await libraries[library]!(url);
export const isD1 = library === "d1";

/** As another process has them: with no poll or queue in common. */
export const openAgain = () => Stores.open(connection.database, { timeout: 60 });
export const stores = await openAgain();
export const end = () => connection.end();

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}
