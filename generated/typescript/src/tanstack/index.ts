// Generated from the schemas by `runstore-gen generate`. Do not edit.
export { durability, type Durability, type DurabilityOptions } from "./durability.js";
export { type InterruptCommitEntry } from "./interrupts.js";
export { locks, type LockOptions, type Locks } from "./locks.js";
export { type ChatMessage } from "./messages.js";
export { type SetResult, type Versioned } from "./metadata.js";
export { persistence } from "./persistence.js";
export { deleteThread } from "./threads.js";
