// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
export function pick(
  store,
  names,
) {
  const methods = names.map((name) => [
    name,
    async (...args) => {
      const result = await store[name](...args);
      return name === "update" ? undefined : result;
    },
  ]);
  return Object.fromEntries(methods);
}
