// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** Which transactions' callbacks led to the running code, where the JavaScript runtime can tell. */

interface Entry {
  readonly database: object;
  /** It is cleared when the callback ends, which the tasks that it started may outlive. */
  transaction: unknown;
}

interface Storage {
  getStore(): readonly Entry[] | undefined;
  run<T>(store: readonly Entry[], work: () => T): T;
}

interface Host {
  process?: {
    getBuiltinModule?(name: string): { AsyncLocalStorage: new () => Storage } | undefined;
  };
}

let storage: Storage | undefined;

export async function runInside<T>(database: object, transaction: unknown, work: () => T) {
  // An import would break bundlers for browsers and Workers.
  const hooks = (globalThis as Host).process?.getBuiltinModule?.("async_hooks");
  storage ??= hooks && new hooks.AsyncLocalStorage();
  const entry: Entry = { database, transaction };
  try {
    return await (storage ? storage.run([entry, ...(storage.getStore() ?? [])], work) : work());
  } finally {
    entry.transaction = undefined;
  }
}

/** The innermost open transaction on this database, of those that the caller is inside. */
export function enclosing(database: object): unknown {
  const entries = storage?.getStore();
  return entries?.find((each) => each.database === database && each.transaction)?.transaction;
}
