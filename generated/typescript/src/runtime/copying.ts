// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
/** The quick way to a value's JSON form, for one that is plain JSON already. */
import { isPlain, type Json, put } from "./json.js";
import { MAX_DEPTH } from "./rules.js";

type Copy = { [key: string]: Json | undefined };

/**
 * Puts a member into the copy of an object, and gives what it put. Each type has its own,
 * since engines store a key that is spelled out several times as fast as a computed one.
 */
export type Copier = (copy: Copy, key: string, value: unknown, depth: number) => Json | undefined;

export function copyAnyKey(copy: Copy, key: string, value: unknown, depth: number) {
  const member = plainCopy(value, depth);
  put(copy, key, member);
  return member;
}

/** Gives `undefined` if the value holds anything that is not plain JSON. */
export function plainCopy(value: unknown, depth: number, copier?: Copier): Json | undefined {
  return typeof value === "string" ? value : copyOther(value, depth, copier);
}

function copyOther(value: unknown, depth: number, copier?: Copier): Json | undefined {
  // Adding zero turns -0 into 0.
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : undefined;
  if (typeof value === "boolean" || value === null) return value;
  if (typeof value !== "object" || depth >= MAX_DEPTH || !isPlain(value)) return undefined;
  if (Array.isArray(value)) {
    const items: Json[] = [];
    for (let index = 0; index < value.length; index++) {
      const item = plainCopy(value[index], depth + 1, copier);
      if (item === undefined) return undefined;
      items.push(item);
    }
    return items;
  }
  const copy: Copy = {};
  for (const key in value) {
    if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
    const member = (value as Copy)[key];
    if (member === undefined) continue;
    if ((copier ?? copyAnyKey)(copy, key, member, depth + 1) === undefined) return undefined;
  }
  return copy as Json;
}
