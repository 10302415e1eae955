// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { NO_ROWS } from "./driver.js";
import { start } from "./steps.js";
import { writeOf } from "./writes.js";

export function write(
  store,
  name,
  ...given
) {
  const method = store._session.method(store._spec, name);
  const bound = method.parameters.bind(given);
  bound.values.set("$limit", BigInt(Number.MAX_SAFE_INTEGER));
  return { ...writeOf(method, bound), session: store._session };
}

export function required(given, unchanged) {
  return { ...given, unchanged };
}

export async function atomically(writes) {
  const futile = writes.find(({ statements, unchanged }) => unchanged && statements.length === 0);
  if (futile) throw futile.unchanged();
  const sent = writes.filter(({ statements }) => statements.length > 0);
  const executor = sent[0]?.session.executor;
  const replies = executor ? await start(executor.batch(sent, executor.deadline())) : [];
  let next = 0;
  return writes.map((each) => each.resultOf(each === sent[next] ? replies[next++] : NO_ROWS));
}

export function callByName(store, name, ...given) {
  return store._call(name, ...given);
}

export function hasTransactions(store) {
  return store._session.opened.backend.begin !== undefined;
}

export function withTransaction(store, work) {
  if (!hasTransactions(store)) return work(store);
  const Bound = store.constructor;
  return store._session.transaction((inside) => work(new Bound(inside, store._spec)));
}

export function connectionOf(store) {
  return store._session.opened;
}
