/** Quick checks that spare nearly every value a copy. */
import { isLiteral, type Json, type JsonObject } from "./json.js";

/**
 * Whether a value is JSON as it stands. It is also false past a depth or a rough size, so
 * that a huge or endless value ends the walk.
 */
export function isPlainJson(value: unknown, maxDepth: number, maxSize: number): value is Json {
  return roomAfter(value, maxDepth, maxSize) >= 0;
}

function roomAfter(value: unknown, depth: number, room: number): number {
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
    room = roomAfter((value as JsonObject)[key], depth - 1, room - key.length);
    if (room < 0) break;
  }
  return room;
}

/** JSON text can hold NUL, the mark or half a surrogate pair only as such an escape. */
export function hasEscapes(jsonText: string): boolean {
  return jsonText.includes("\\u");
}
