// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { withTransaction } from "../runtime/batch.js";

export async function getVersioned(
  namespace,
  key,
) {
  const [stored] = await this.getMany([[namespace, key]]);
  const row = stored && !stored.writeId ? await this.ensureWriteId(namespace, key) : stored;
  return row ? { value: row.value, revision: await revisionOf(row) } : null;
}

export async function setIf(
  namespace,
  key,
  value,
  expectedRevision,
) {
  const written =
    expectedRevision === null
      ? await this.setIfAbsent(namespace, key, value)
      : await withTransaction(this, async (store) => {
          const row = await store.ensureWriteId(namespace, key);
          if (!row || (await revisionOf(row)) !== expectedRevision) return null;
          return store.replaceWrite(namespace, key, value, row.writeId);
        });
  if (!written) return { ok: false, reason: "conflict" };
  return { ok: true, revision: await revisionOf(written) };
}

async function revisionOf(row) {
  const text = new TextEncoder().encode(canonical(row.value));
  return `${row.writeId}-${hex(await crypto.subtle.digest("SHA-256", text)).slice(0, 16)}`;
}

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (typeof value === "object" && value !== null) {
    const members = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
    return `{${members.map((member) => member.map(canonical).join(":")).join()}}`;
  }
  if (typeof value !== "number") return JSON.stringify(value);
  const bytes = new ArrayBuffer(8);
  new DataView(bytes).setFloat64(0, value + 0);
  return hex(bytes);
}

function hex(bytes) {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
