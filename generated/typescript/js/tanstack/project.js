// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
// @ts-nocheck
export function shipped(stores) {
  return {
    runs: stores.runs,
  };
}

export const FINDS = [
  ["runs", "_find_1"],
  ["runs", "_find_2"],
];

export const WRITES = [
  ["runs", "_write_1"],
  ["runs", "_write_6"],
];
