// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { isPlain, put } from "./json.js";
import { MAX_DEPTH } from "./rules.js";

export function copyMember(copy, key, value, depth) {
  const member = plainCopy(value, depth);
  put(copy, key, member);
  return member;
}

export function plainCopy(value, depth, copier = copyAnyObject) {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : undefined;
  if (typeof value !== "object" || depth >= MAX_DEPTH) return undefined;
  if (!Array.isArray(value)) return copier(value, depth + 1);
  if ("toJSON" in value) return undefined;
  const items = [];
  for (let index = 0; index < value.length; index++) {
    const item = plainCopy(value[index], depth + 1, copier);
    if (item === undefined) return undefined;
    items.push(item);
  }
  return items;
}

function copyAnyObject(value, depth) {
  if (!isPlain(value)) return undefined;
  const copy = {};
  for (const key in value) {
    const member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (copyMember(copy, key, member, depth) === undefined) return undefined;
  }
  return copy;
}
