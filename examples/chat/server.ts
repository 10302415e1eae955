/** The app's Node routes. They store the question, hand the run to Python, and relay its log. */
import { serve } from "@hono/node-server";
import {
  chatParamsFromRequest,
  convertMessagesToModelMessages,
  requestRunCancel,
  resumeServerSentEventsResponse,
} from "@tanstack/ai";
import Database from "better-sqlite3";
import { Hono } from "hono";
import pg from "pg";
import { Stores } from "../../generated/typescript/src/index.js";
import { durability, persistence } from "../../generated/typescript/src/tanstack/index.js";

const { DATABASE_URL = "chat.db", PORT = "3000", SERVICE_PORT = "8000" } = process.env;
const stores = await Stores.open(
  DATABASE_URL.startsWith("postgres")
    ? new pg.Pool({ connectionString: DATABASE_URL })
    : new Database(DATABASE_URL),
);

const app = new Hono();

app.post("/chat", async ({ req }) => {
  // A client that lost its connection posts again, with the last offset that it saw.
  if (req.header("Last-Event-ID")) {
    return resumeServerSentEventsResponse({ adapter: durability(stores, req.raw) });
  }
  const { messages, threadId, runId } = await chatParamsFromRequest(req.raw);
  await stores.transaction(async (tx) => {
    if (await tx.runs.get(runId)) return;
    const transcript = convertMessagesToModelMessages(messages);
    await persistence(tx).stores.messages.saveThread(threadId, transcript);
    await tx.runs.createOrResume({ runId, threadId, startedAt: Date.now(), agent: "python" });
    // With a lapsed lease, the service finds the run even if the request below is lost.
    await tx.runs.update(runId, { leaseExpiresAt: 0 });
  });
  const handOver = `http://127.0.0.1:${SERVICE_PORT}/runs/${encodeURIComponent(runId)}`;
  await fetch(handOver, { method: "POST" }).catch(console.error);
  return resumeServerSentEventsResponse({ adapter: durability(stores, { runId, offset: "-1" }) });
});

// A reloaded page joins the run from its start.
app.get("/chat", ({ req }) =>
  resumeServerSentEventsResponse({ adapter: durability(stores, req.raw) }),
);

app.post("/cancel", async (context) => {
  const { runId } = await context.req.json<{ runId: string }>();
  await requestRunCancel(stores.runs, runId);
  return context.body(null, 204);
});

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(PORT) });
