// Generated from the schemas by `runstore-gen generate`. Do not edit.
import { atomically, required, write } from "../runtime/batch.js";
import { InvalidValueError } from "../runtime/errors.js";
import type { InterruptStore } from "../store.js";

export type InterruptCommitEntry =
  | { interruptId: string; status: "resolved"; response?: unknown }
  | { interruptId: string; status: "cancelled" };

/** Resolve or cancel all of these, or none. Throws if an id is repeated, unknown or not pending. */
export async function commitBatch(
  this: InterruptStore,
  entries: readonly InterruptCommitEntry[],
): Promise<void> {
  check(entries);
  // Racing batches lock rows in one order, so that they cannot deadlock.
  const sorted = [...entries].sort((a, b) => (a.interruptId < b.interruptId ? -1 : 1));
  const writes = sorted.map((entry) => {
    const id = entry.interruptId;
    const answer =
      entry.status === "resolved"
        ? write(this, "resolvePending", id, entry.response)
        : write(this, "cancelPending", id);
    return required(answer, () => {
      const fault = `The batch has a missing or non-pending id: ${JSON.stringify(id)}`;
      return new InvalidValueError(`${fault}. Nothing was written.`);
    });
  });
  await atomically(writes);
}

function check(entries: readonly InterruptCommitEntry[]): void {
  if (!Array.isArray(entries)) throw new InvalidValueError("entries must be an array.");
  const ids = new Set<string>();
  for (const [index, entry] of entries.entries()) {
    const id: unknown = entry?.interruptId;
    if (typeof id !== "string" || !["resolved", "cancelled"].includes(entry.status)) {
      const needs = 'an interruptId, and a status of "resolved" or "cancelled"';
      throw new InvalidValueError(`entries[${index}] needs ${needs}.`);
    }
    if (ids.has(id)) {
      throw new InvalidValueError(`The batch has a duplicate id: ${JSON.stringify(id)}.`);
    }
    ids.add(id);
  }
}
