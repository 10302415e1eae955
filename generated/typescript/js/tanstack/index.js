// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
export { durability, } from "./durability.js";
export { } from "./interrupts.js";
export { locks, } from "./locks.js";
export { } from "./messages.js";
export { } from "./metadata.js";
export { persistence } from "./persistence.js";
export { deleteThread } from "./threads.js";
