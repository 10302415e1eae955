// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** What the generated stores run on. */
import { StoreClosedError } from "./errors.js";
import type { Executor } from "./executor.js";
import { Method, type Setting } from "./method.js";
import { select } from "./queries.js";
import type { StoreSpec } from "./spec.js";
import { start } from "./steps.js";
import { write } from "./writes.js";

/** What one `open` and all of its transactions have in common. */
export interface Opened extends Setting {
  readonly methods: Map<StoreSpec, Map<string, Method>>;
  isClosed: boolean;
}

/** An opened database, or one transaction of it. */
export class Session {
  readonly opened: Opened;
  private readonly own: Executor;

  constructor(opened: Opened, executor: Executor) {
    this.opened = opened;
    this.own = executor;
  }

  get executor(): Executor {
    this.checkOpen();
    return this.own.current();
  }

  /** Methods are made on first use, since a serverless request may open for one call. */
  method(store: StoreSpec, name: string): Method {
    let methods = this.opened.methods.get(store);
    if (!methods) this.opened.methods.set(store, (methods = new Map()));
    let method = methods.get(name);
    if (!method) methods.set(name, (method = new Method(store, name, this.opened)));
    return method;
  }

  async transaction<T>(work: (inside: Session) => T | PromiseLike<T>): Promise<T> {
    this.checkOpen();
    const executor = this.own.nesting();
    return start(executor.transaction((inside) => work(new Session(this.opened, inside))));
  }

  close(): void {
    this.opened.isClosed = true;
  }

  private checkOpen(): void {
    if (this.opened.isClosed) throw new StoreClosedError("The store is closed.");
  }
}

export class Store {
  /** For the runtime alone. */
  readonly _session: Session;
  readonly _spec: StoreSpec;

  constructor(session: Session, spec: StoreSpec) {
    this._session = session;
    this._spec = spec;
  }

  /** Refuse further calls, here and on the stores opened with it. The connection stays open. */
  close(): void {
    this._session.close();
  }

  /** Call a method by name, with its positional arguments and then an object of keywords. */
  async _call<T>(name: string, ...given: unknown[]): Promise<T> {
    const { executor } = this._session;
    const method = this._session.method(this._spec, name);
    const steps = method.spec.action === "select" ? select : write;
    return start(steps(method, given, executor)) as T | Promise<T>;
  }
}
