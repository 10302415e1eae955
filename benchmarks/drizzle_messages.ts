// The peer: a message store as an app would write it on Drizzle. It validates nothing.
import { eq, sql } from "drizzle-orm";
import type { NodePgDatabase } from "drizzle-orm/node-postgres";
import type { chatThreads } from "../generated/typescript/src/drizzle/postgresql.js";
import type { ModelMessage } from "../generated/typescript/src/index.js";

export function drizzleMessages(db: NodePgDatabase, threads: typeof chatThreads) {
  const given = sql.placeholder;
  const load = db
    .select({ messages: threads.messages })
    .from(threads)
    .where(eq(threads.threadId, given("threadId")))
    .prepare("load");
  const save = db
    .insert(threads)
    .values({ threadId: given("threadId"), messages: given("messages"), updatedAt: given("now") })
    .onConflictDoUpdate({
      target: threads.threadId,
      set: { messages: sql`excluded.messages_json`, updatedAt: sql`excluded.updated_at` },
    })
    .prepare("save");
  return {
    loadThread: async (threadId: string) => (await load.execute({ threadId }))[0]?.messages ?? [],
    async saveThread(threadId: string, messages: ModelMessage[]) {
      await save.execute({ threadId, messages, now: Date.now() });
    },
  };
}

const WORDS = "the agent reads each file and then writes a short report of what it found".split(
  " ",
);

function prose(seed: number, words: number): string {
  const next = () => (seed = (seed * 48271) % 2147483647);
  return Array.from({ length: words }, () => WORDS[next() % WORDS.length]).join(" ");
}

/** Rounds of a question, a tool call, its result and an answer, as a request brings them. */
export function transcript(length: number): ModelMessage[] {
  const messages = Array.from({ length }, (_, n): ModelMessage => {
    const common = { id: `message-${n}`, createdAt: new Date(1.7e12 + n * 1000).toISOString() };
    const call = `call-${n >> 2}`;
    const search = { name: "search", arguments: JSON.stringify({ query: prose(n, 8) }) };
    const round: ModelMessage[] = [
      { role: "user", content: [{ type: "text", content: prose(n + 1, 40) }] },
      {
        role: "assistant",
        content: null,
        toolCalls: [{ id: call, type: "function", function: search }],
      },
      { role: "tool", toolCallId: call, content: JSON.stringify({ hits: [prose(n, 120)] }) },
      { role: "assistant", content: prose(n, 180) },
    ];
    return { ...common, ...round[n % 4]! };
  });
  return JSON.parse(JSON.stringify(messages));
}
