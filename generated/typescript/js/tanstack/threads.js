// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { atomically, callByName, write } from "../runtime/batch.js";
import { FINDS, shipped, WRITES } from "./project.js";

export async function deleteThread(stores, threadId) {
  const byRole = shipped(stores);
  const threads = new Set([threadId]);
  for (const thread of threads) {
    for (const [role, method] of FINDS) {
      const found = (await callByName(byRole[role], method, thread));
      for (const each of found.sort()) threads.add(each);
    }
  }
  await atomically(
    [...threads].flatMap((thread) =>
      WRITES.map(([role, method]) => write(byRole[role], method, thread)),
    ),
  );
}
