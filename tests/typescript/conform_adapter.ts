// An adapter for `runstore-gen conform` on any library. Its arguments are a location and a library.
import { createInterface } from "node:readline";
import { build } from "esbuild";
import { generatedStores } from "../../generated/fixtures/adapters/generated_stores.mjs";
import { names, serve } from "../../generated/fixtures/adapters/protocol.mjs";
import * as generated from "../../generated/typescript/src/index.js";
import { libraries, startWorker } from "./libraries.js";

const [location = "", library = ""] = process.argv.slice(2);

// The stores and the validators run inside workerd. Node only carries the lines.
const WORKER = `
  import { generatedStores } from "../../generated/fixtures/adapters/generated_stores.mts";
  import names from "../../generated/fixtures/adapters/names.json";
  import { Session } from "../../generated/fixtures/adapters/session.mts";
  import * as generated from "../../generated/typescript/src/index.ts";

  let session;
  export default {
    async fetch(request, { DB }) {
      const connect = () => ({ database: DB, run: (sql) => DB.prepare(sql).raw() });
      session ??= new Session(names, generatedStores(generated, names, connect));
      return Response.json(await session.reply(await request.json()));
    },
  };
`;

if (library === "d1") {
  const stdin = { contents: WORKER, resolveDir: import.meta.dirname };
  const bundle = await build({ stdin, bundle: true, format: "esm", write: false });
  const worker = startWorker(bundle.outputFiles[0]!.text);
  try {
    for await (const body of createInterface({ input: process.stdin })) {
      const response = await worker.dispatchFetch("http://localhost/", { method: "POST", body });
      console.log(await response.text());
    }
  } finally {
    await worker.dispose();
  }
} else {
  const connect = async () => {
    const { database, sql, end } = await libraries[library]!(location);
    return { database, run: sql, end };
  };
  await serve(generatedStores(generated, names, connect));
}
