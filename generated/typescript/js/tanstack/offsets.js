// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { InvalidValueError } from "../runtime/errors.js";

export function offsetOf(runId, batch, index) {
  return `runstore:v1:${encodeURIComponent(runId)}:${batch}.${index}`;
}

export function namesChunk(offset) {
  return offset !== null && offset !== "-1" && offset !== "now";
}

export function positionOf(offset) {
  const [, runId, batch, index] =
    /^runstore:v1:([^:]+):([1-9]\d{0,14})\.(\d{1,15})$/.exec(offset) ?? [];
  try {
    if (runId) {
      return { runId: decodeURIComponent(runId), batch: Number(batch), index: Number(index) };
    }
  } catch {
  }
  throw new InvalidValueError(`Invalid stream offset: ${JSON.stringify(offset.slice(0, 200))}`);
}

export function resumptionOf(source) {
  const { runId, offset = null } = "headers" in source ? fromRequest(source) : source;
  if (typeof runId !== "string" || !/^[^\r\n]+$/.test(runId)) {
    const rule = "must be non-empty and contain no CR/LF";
    throw new InvalidValueError(`Invalid runId (${rule}): ${JSON.stringify(runId)}`);
  }
  return { runId, offset };
}

function fromRequest({ headers, url }) {
  const query = new URL(url).searchParams;
  const offset = headers.get("Last-Event-ID") || query.get("offset");
  if (namesChunk(offset)) return { runId: positionOf(offset).runId, offset };
  return { runId: (headers.get("X-Run-Id") || query.get("runId")) ?? crypto.randomUUID(), offset };
}
