// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** The quick way to a value's JSON form, for one that is plain JSON already. */
import { isPlain, put } from "./json.js";
import { MAX_DEPTH } from "./rules.js";

type Members = { [key: string]: unknown };

/**
 * Copies an object whose members are at `depth`. Each type has its own copier,
 * since engines store a key that is spelled out several times as fast as a computed one.
 */
export type Copier = (value: Members, depth: number) => Members | undefined;

export function copyMember(copy: Members, key: string, value: unknown, depth: number): unknown {
  const member = plainCopy(value, depth);
  put(copy, key, member);
  return member;
}

/** Gives `undefined` if it meets anything that is not plain JSON. */
export function plainCopy(value: unknown, depth: number, copier: Copier = copyAnyObject): unknown {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  // Adding zero turns -0 into 0.
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : undefined;
  if (typeof value !== "object" || depth >= MAX_DEPTH) return undefined;
  if (!Array.isArray(value)) return copier(value as Members, depth + 1);
  if ("toJSON" in value) return undefined;
  const items: unknown[] = [];
  for (let index = 0; index < value.length; index++) {
    const item = plainCopy(value[index], depth + 1, copier);
    if (item === undefined) return undefined;
    items.push(item);
  }
  return items;
}

function copyAnyObject(value: Members, depth: number): Members | undefined {
  if (!isPlain(value)) return undefined;
  const copy: Members = {};
  for (const key in value) {
    const member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (copyMember(copy, key, member, depth) === undefined) return undefined;
  }
  return copy;
}
