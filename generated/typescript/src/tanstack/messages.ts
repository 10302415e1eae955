// Generated from the schemas by `runstore-gen generate`. Do not edit.
import type { MessageStore } from "../store.js";
import type { ModelMessage } from "../types.js";

/**
 * A message as TanStack AI types it. As in its own stores, a `system` role or an absent
 * `content` that `chat()` saved comes back as it was.
 */
export interface ChatMessage extends Omit<ModelMessage, "role" | "content" | "createdAt"> {
  role: Exclude<ModelMessage["role"], "system">;
  content: Exclude<ModelMessage["content"], undefined>;
  createdAt?: Date;
}

export function withDates(store: MessageStore) {
  return {
    /** The whole transcript. Upstream lets a store ignore the hint. */
    async loadThread(
      threadId: string,
      _hint?: { limit?: number; before?: string },
    ): Promise<ChatMessage[]> {
      const messages: { createdAt?: string | Date }[] = await store.loadThread(threadId);
      for (const message of messages) {
        if (message.createdAt === undefined) continue;
        const date = new Date(message.createdAt);
        // Text that is no date stays, or the transcript could not be saved again.
        if (!Number.isNaN(date.getTime())) message.createdAt = date;
      }
      return messages as ChatMessage[];
    },
    saveThread(threadId: string, messages: readonly ChatMessage[]): Promise<void> {
      // The store writes a Date as JSON.stringify does.
      return store.saveThread(threadId, messages as unknown as ModelMessage[]);
    },
  };
}
