// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
export function withDates(store) {
  return {
    async loadThread(
      threadId,
      _hint,
    ) {
      const messages = await store.loadThread(threadId);
      for (const message of messages) {
        if (message.createdAt === undefined) continue;
        const date = new Date(message.createdAt);
        if (!Number.isNaN(date.getTime())) message.createdAt = date;
      }
      return messages;
    },
    saveThread(threadId, messages) {
      return store.saveThread(threadId, messages);
    },
  };
}
