// Generated from the schemas by `runstore-gen generate`. Do not edit.
import { withTransaction } from "../runtime/batch.js";
import type { MetadataStore } from "../store.js";
import type { MetadataRecord } from "../types.js";

export interface Versioned {
  value: unknown;
  revision: string;
}

export type SetResult = { ok: true; revision: string } | { ok: false; reason: "conflict" };

/** The value with its revision, if there is one. */
export async function getVersioned(
  this: MetadataStore,
  namespace: string,
  key: string,
): Promise<Versioned | null> {
  const [stored] = await this.getMany([[namespace, key]]);
  const row = stored && !stored.writeId ? await this.ensureWriteId(namespace, key) : stored;
  return row ? { value: row.value, revision: await revisionOf(row) } : null;
}

/** Store the value if the revision is that one, or with null if there is none. */
export async function setIf(
  this: MetadataStore,
  namespace: string,
  key: string,
  value: unknown,
  expectedRevision: string | null,
): Promise<SetResult> {
  const written =
    expectedRevision === null
      ? await this.setIfAbsent(namespace, key, value)
      : await withTransaction(this, async (store) => {
          // This write locks the row while its value is compared.
          const row = await store.ensureWriteId(namespace, key);
          if (!row || (await revisionOf(row)) !== expectedRevision) return null;
          return store.replaceWrite(namespace, key, value, row.writeId);
        });
  if (!written) return { ok: false, reason: "conflict" };
  return { ok: true, revision: await revisionOf(written) };
}

/** It covers the value too, since an app's older code changes that and not the id. */
async function revisionOf(row: MetadataRecord): Promise<string> {
  const text = new TextEncoder().encode(canonical(row.value));
  return `${row.writeId}-${hex(await crypto.subtle.digest("SHA-256", text)).slice(0, 16)}`;
}

/** The same text as in _metadata.py, however the database spells or orders the JSON. */
function canonical(value: unknown): string {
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

function hex(bytes: ArrayBuffer): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
