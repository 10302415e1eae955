// Generated from the schemas by `runstore-gen generate`. Do not edit.
import { atomically, callByName, write } from "../runtime/batch.js";
import type { Stores } from "../store.js";
import { FINDS, shipped, WRITES } from "./project.js";

/** Erase a conversation, with its subagents' runs and threads, in one transaction. */
export async function deleteThread(stores: Stores, threadId: string): Promise<void> {
  const byRole = shipped(stores);
  const threads = new Set([threadId]);
  for (const thread of threads) {
    for (const [role, method] of FINDS) {
      const found = (await callByName(byRole[role], method, thread)) as string[];
      for (const each of found.sort()) threads.add(each);
    }
  }
  await atomically(
    [...threads].flatMap((thread) =>
      WRITES.map(([role, method]) => write(byRole[role], method, thread)),
    ),
  );
}
