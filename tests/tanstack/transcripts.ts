// What the published chat() makes of scripted answers.
import {
  chat,
  type ChatMiddleware,
  chatParamsFromRequestBody,
  convertMessagesToModelMessages,
  defineAgent,
  type ModelMessage,
  StreamProcessor,
  toolDefinition,
  uiMessagesToWire,
} from "@tanstack/ai";
import { type FakeResponse, fakeText } from "@tanstack/ai/testing";
import { z } from "zod";

const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";
const image = { type: "image", source: { type: "data", value: PIXEL, mimeType: "image/png" } };
const question = { id: "m1", role: "user", content: "Hi\0 there 😀", createdAt: new Date(1e12) };

export function answering(...responses: FakeResponse[]) {
  const adapter = fakeText();
  adapter.setResponses(responses);
  return adapter;
}

function tool(name: string, run: () => unknown, needsApproval = false) {
  const inputSchema = z.object({ city: z.string().optional() });
  return toolDefinition({ name, description: name, inputSchema, needsApproval }).server(run);
}

const tools = [
  tool("weather", () => ({ degrees: 21.5, rain: null })),
  tool("photo", () => [{ type: "text", content: "Here" }, image]),
  tool("silent", () => undefined),
  tool("broken", () => Promise.reject(new Error("No signal"))),
  tool("pay", () => "paid", true),
];

const researcher = defineAgent({
  name: "researcher",
  description: "Looks things up",
  run: ({ messages, threadId, runId, parentRunId, subagentRunId }) =>
    chat({
      adapter: answering({ thinking: "Where?", text: "In Paris." }),
      ...{ messages: messages as never, threadId, runId, parentRunId, subagentRunId },
    }),
});

/** Each list of messages that a middleware could save, and each that a browser sends back. */
export async function transcripts(): Promise<ModelMessage[][]> {
  const seen: ModelMessage[][] = [];
  const note = (context: { messages: readonly ModelMessage[] }) => {
    seen.push([...context.messages]);
  };
  const recorder: ChatMiddleware = {
    name: "recorder",
    onStart: note,
    onFinish: note,
    onError: note,
    onChunk: (context, chunk) => (chunk.type === "RUN_FINISHED" ? note(context) : undefined),
  };

  async function run(options: object, ...responses: FakeResponse[]) {
    const stream = chat({
      adapter: answering(...responses),
      messages: [question as ModelMessage],
      threadId: "t",
      middleware: [recorder],
      ...options,
    });
    const browser = new StreamProcessor();
    browser.addUserMessage("Hi");
    const chunks = [];
    for await (const chunk of stream) {
      chunks.push(chunk);
      browser.processChunk(chunk);
    }
    browser.finalizeStream();
    const messages = JSON.parse(JSON.stringify(uiMessagesToWire(browser.getMessages())));
    const body = { threadId: "t", runId: "r", messages, tools: [], context: [] };
    const request = await chatParamsFromRequestBody(body);
    const own = seen.at(-1);
    seen.push(convertMessagesToModelMessages(request.messages));
    seen.push(convertMessagesToModelMessages(browser.getMessages()));
    return { chunks, messages: own };
  }

  const calls = (...names: string[]) => ({
    toolCalls: names.map((name) => ({ name, input: { city: "Paris" } })),
  });
  const done = { text: "It is sunny 😀😀." };
  await run({ tools }, { thinking: "Hmm", ...calls("weather", "photo", "silent", "broken") }, done);
  await run({}, { error: "Overloaded" });
  const outputSchema = z.object({ city: z.string(), note: z.null() });
  const answer = { text: '{"city":"Paris","note":null}' };
  await run({ outputSchema, stream: true }, answer, answer);
  await run({ subagents: { agents: [researcher] } }, calls("researcher"), done);
  await run({ subagents: { agents: [researcher], router: () => "researcher" } }, done);

  const content = [
    { type: "text", content: "What is this?", metadata: { cache: true } },
    { ...image, metadata: { detail: "low" } },
    { type: "audio", source: { type: "url", value: "https://example.com/a.mp3" } },
    { type: "video", source: { type: "url", value: "https://v.example", mimeType: "video/mp4" } },
    { type: "document", id: "d", source: { type: "data", value: "", mimeType: "text/plain" } },
  ];
  const rules = { id: "m0", role: "developer", content: "Be brief." };
  await run({ messages: [rules, { role: "user", content, metadata: { n: 1e21 } }] }, done);

  for (const approved of [true, false]) {
    const paused = await run({ tools, runId: "r1" }, { text: "Paying.", ...calls("pay") });
    const end = paused.chunks.at(-1);
    if (end?.type !== "RUN_FINISHED" || end.outcome?.type !== "interrupt") {
      throw new Error("The run did not pause for approval.");
    }
    const resume = end.outcome.interrupts.map(({ id }) => ({
      interruptId: id,
      status: "resolved",
      payload: approved,
    }));
    await run({ tools, messages: paused.messages, runId: "r2", parentRunId: "r1", resume }, done);
  }
  return seen;
}
