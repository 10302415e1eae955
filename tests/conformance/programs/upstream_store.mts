/** TanStack's own store, as an adapter. */
import { InMemoryRunStore } from "@tanstack/ai";
import { serve } from "../../../generated/fixtures/adapters/protocol.mjs";

await serve({
  open: () => new InMemoryRunStore(),
  lacks: process.argv.slice(2),
});
