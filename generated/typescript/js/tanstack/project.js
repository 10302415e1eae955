// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
export function shipped(stores) {
  return {
    runs: stores.runs,
    messages: stores.messages,
    activities: stores.activities,
    interrupts: stores.interrupts,
    metadata: stores.metadata,
    generationRuns: stores.generationRuns,
    artifacts: stores.artifacts,
    streams: stores.streams,
    locks: stores.locks,
  };
}

export const FINDS = [
  ["runs", "_find_1"],
  ["runs", "_find_2"],
];

export const WRITES = [
  ["runs", "_write_1"],
  ["interrupts", "_write_2"],
  ["artifacts", "_write_3"],
  ["artifacts", "_write_4"],
  ["streams", "_write_5"],
  ["runs", "_write_6"],
  ["messages", "_write_7"],
  ["activities", "_write_8"],
  ["interrupts", "_write_9"],
  ["generationRuns", "_write_10"],
  ["artifacts", "_write_11"],
];
