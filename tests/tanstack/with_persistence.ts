// A stand-in for @tanstack/ai-persistence: it records a run and saves its transcript.
import type { ChatMiddleware } from "@tanstack/ai";
import type { AIPersistence } from "./ai-persistence.js";

export function withPersistence({ stores: { messages, runs } }: AIPersistence): ChatMiddleware {
  return {
    name: "stand-in",
    async onStart({ runId, threadId }) {
      await runs?.createOrResume({ runId, threadId, startedAt: Date.now() });
    },
    async onFinish(context) {
      await messages?.saveThread(context.threadId, [...context.messages]);
      await runs?.update(context.runId, { status: "completed", finishedAt: Date.now() });
    },
  };
}
