// Generated from the schemas by `runstore-gen generate`. Do not edit.
type Method = (...args: never[]) => Promise<unknown>;

/** Upstream's `update` gives nothing, where ours says whether a row changed. */
type Picked<Store, Name extends keyof Store> = {
  [N in Name]: Store[N] extends (...args: infer Args) => infer Result
    ? (...args: Args) => N extends "update" ? Promise<void> : Result
    : never;
};

/** A plain object of some of a store's methods, so that it can be spread or wrapped. */
export function pick<Name extends string, Store extends Record<Name, Method>>(
  store: Store,
  names: readonly Name[],
): Picked<Store, Name> {
  const methods = names.map((name) => [
    name,
    async (...args: never[]) => {
      const result = await store[name](...args);
      return name === "update" ? undefined : result;
    },
  ]);
  return Object.fromEntries(methods);
}
