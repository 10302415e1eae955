// Generated from the schemas by `runstore-gen generate`. Do not edit.
// The offsets of a run's log, which _chunks.py spells alike.
import { InvalidValueError } from "../runtime/errors.js";

export interface Position {
  readonly runId: string;
  readonly batch: number;
  readonly index: number;
}

export interface Resumption {
  /** The run whose log it is. */
  runId: string;
  /** The last offset that the client saw, if it is resuming. */
  offset?: string | null;
}

export function offsetOf(runId: string, batch: number, index: number): string {
  return `runstore:v1:${encodeURIComponent(runId)}:${batch}.${index}`;
}

/** "-1" is the start of a log and "now" its end. They name no chunk. */
export function namesChunk(offset: string | null): offset is string {
  return offset !== null && offset !== "-1" && offset !== "now";
}

export function positionOf(offset: string): Position {
  const [, runId, batch, index] =
    /^runstore:v1:([^:]+):([1-9]\d{0,14})\.(\d{1,15})$/.exec(offset) ?? [];
  try {
    if (runId) {
      return { runId: decodeURIComponent(runId), batch: Number(batch), index: Number(index) };
    }
  } catch {
    // A broken percent escape is refused like any other text.
  }
  throw new InvalidValueError(`Invalid stream offset: ${JSON.stringify(offset.slice(0, 200))}`);
}

/** The run and the offset that a request names, by the rules of TanStack's `memoryStream`. */
export function resumptionOf(source: Request | Resumption): Required<Resumption> {
  const { runId, offset = null } = "headers" in source ? fromRequest(source) : source;
  if (typeof runId !== "string" || !/^[^\r\n]+$/.test(runId)) {
    const rule = "must be non-empty and contain no CR/LF";
    throw new InvalidValueError(`Invalid runId (${rule}): ${JSON.stringify(runId)}`);
  }
  return { runId, offset };
}

function fromRequest({ headers, url }: Request): Resumption {
  const query = new URL(url).searchParams;
  const offset = headers.get("Last-Event-ID") || query.get("offset");
  if (namesChunk(offset)) return { runId: positionOf(offset).runId, offset };
  return { runId: (headers.get("X-Run-Id") || query.get("runId")) ?? crypto.randomUUID(), offset };
}
