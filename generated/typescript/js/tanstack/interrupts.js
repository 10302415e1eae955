// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { atomically, required, write } from "../runtime/batch.js";
import { InvalidValueError } from "../runtime/errors.js";

export async function commitBatch(
  entries,
) {
  check(entries);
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

function check(entries) {
  if (!Array.isArray(entries)) throw new InvalidValueError("entries must be an array.");
  const ids = new Set();
  for (const [index, entry] of entries.entries()) {
    const id = entry?.interruptId;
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
