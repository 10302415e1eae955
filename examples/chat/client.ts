/** Asks one question with TanStack's own client, and prints the answer as it comes. */
import { ChatClient, fetchServerSentEvents } from "@tanstack/ai-client";

const [question = "Where does this answer come from?", threadId = crypto.randomUUID()] =
  process.argv.slice(2);
const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

let printed = 0;
const client = new ChatClient({
  threadId,
  connection: fetchServerSentEvents(`${server}/chat`, { cancelUrl: `${server}/cancel` }),
  onMessagesChange(messages) {
    const parts = messages.flatMap(({ role, parts }) => (role === "assistant" ? parts : []));
    const text = parts.map((part) => (part.type === "text" ? part.content : "")).join("");
    process.stdout.write(text.slice(printed));
    printed = text.length;
  },
  onError(error) {
    console.error(error.message);
    process.exitCode = 1;
  },
});
// Ctrl-C is the page's stop button.
process.once("SIGINT", () => client.stop());
await client.sendMessage(question);
console.log();
