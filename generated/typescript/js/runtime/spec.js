// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
export const KIND_NAMES = {
  text: "a string",
  integer: "an integer within ±(2^53 − 1)",
  real: "a finite number",
  boolean: "a boolean",
  json: "JSON",
};

