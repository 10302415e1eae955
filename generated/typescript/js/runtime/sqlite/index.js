// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
export {};
