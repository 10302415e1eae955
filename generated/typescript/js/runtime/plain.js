// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { isLiteral, } from "./json.js";

export function isPlainJson(value, maxDepth, maxSize) {
  return roomAfter(value, maxDepth, maxSize) >= 0;
}

function roomAfter(value, depth, room) {
  if (typeof value === "string") return room - value.length - 1;
  if (typeof value === "number") return Number.isFinite(value) ? room - 1 : -1;
  if (typeof value === "boolean" || value === null) return room - 1;
  if (typeof value !== "object" || depth === 0 || "toJSON" in value) return -1;
  room--;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && room >= 0; index++) {
      room = roomAfter(value[index], depth - 1, room);
    }
    return room;
  }
  if (!isLiteral(value)) return -1;
  for (const key in value) {
    room = roomAfter((value)[key], depth - 1, room - key.length);
    if (room < 0) break;
  }
  return room;
}

export function hasEscapes(jsonText) {
  return jsonText.includes("\\u");
}
