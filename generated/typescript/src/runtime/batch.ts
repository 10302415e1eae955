// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** Several methods' writes as one, on every database. On D1 that is one batch. */
import { NO_ROWS } from "./driver.js";
import type { Session, Store } from "./session.js";
import { start } from "./steps.js";
import { type MethodWrite, writeOf } from "./writes.js";

type Call = (...given: never[]) => Promise<unknown>;
type MethodName<S> = { [K in keyof S & string]: S[K] extends Call ? K : never }[keyof S & string];

export interface BatchWrite extends MethodWrite {
  readonly session: Session;
}

/** A call that is checked now, and sent by `atomically`. A name that starts with `_` is private. */
export function write<S extends Store, K extends MethodName<S> | `_${string}`>(
  store: S,
  name: K,
  ...given: K extends keyof S ? (S[K] extends Call ? Parameters<S[K]> : never) : unknown[]
): BatchWrite {
  const method = store._session.method(store._spec, name);
  const bound = method.parameters.bind(given);
  bound.values.set("$limit", BigInt(Number.MAX_SAFE_INTEGER));
  return { ...writeOf(method, bound), session: store._session };
}

/** Unless this write changes a row, none is applied and the error is thrown. */
export function required(given: BatchWrite, unchanged: () => Error): BatchWrite {
  return { ...given, unchanged };
}

/** Apply all of the writes or none, in order, and give the result of each. */
export async function atomically(writes: readonly BatchWrite[]): Promise<unknown[]> {
  const futile = writes.find(({ statements, unchanged }) => unchanged && statements.length === 0);
  if (futile) throw futile.unchanged!();
  const sent = writes.filter(({ statements }) => statements.length > 0);
  const executor = sent[0]?.session.executor;
  const replies = executor ? await start(executor.batch(sent, executor.deadline())) : [];
  let next = 0;
  return writes.map((each) => each.resultOf(each === sent[next] ? replies[next++]! : NO_ROWS));
}

/** Call a method that the store's spec has and its class does not. */
export function callByName(store: Store, name: string, ...given: unknown[]): Promise<unknown> {
  return store._call(name, ...given);
}

export function hasTransactions(store: Store): boolean {
  return store._session.opened.backend.begin !== undefined;
}

/** Call `work` with the store bound to a transaction, or as it is where there are none. */
export function withTransaction<S extends Store, T>(store: S, work: (store: S) => Promise<T>) {
  if (!hasTransactions(store)) return work(store);
  const Bound = store.constructor as new (session: Session, spec: S["_spec"]) => S;
  return store._session.transaction((inside) => work(new Bound(inside, store._spec)));
}

/** The same object for all the stores of one `open`. */
export function connectionOf(store: Store): object {
  return store._session.opened;
}
