// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
let storage;

export async function runInside(database, transaction, work) {
  const hooks = (globalThis).process?.getBuiltinModule?.("async_hooks");
  storage ??= hooks && new hooks.AsyncLocalStorage();
  const entry = { database, transaction };
  try {
    return await (storage ? storage.run([entry, ...(storage.getStore() ?? [])], work) : work());
  } finally {
    entry.transaction = undefined;
  }
}

export function enclosing(database) {
  const entries = storage?.getStore();
  return entries?.find((each) => each.database === database && each.transaction)?.transaction;
}
