// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { StoreClosedError } from "./errors.js";
import { Method, } from "./method.js";
import { select } from "./queries.js";
import { start } from "./steps.js";
import { write } from "./writes.js";

export class Session {
  opened;
  own;

  constructor(opened, executor) {
    this.opened = opened;
    this.own = executor;
  }

  get executor() {
    this.checkOpen();
    return this.own.current();
  }

  method(store, name) {
    let methods = this.opened.methods.get(store);
    if (!methods) this.opened.methods.set(store, (methods = new Map()));
    let method = methods.get(name);
    if (!method) methods.set(name, (method = new Method(store, name, this.opened)));
    return method;
  }

  async transaction(work) {
    this.checkOpen();
    const executor = this.own.nesting();
    return start(executor.transaction((inside) => work(new Session(this.opened, inside))));
  }

  close() {
    this.opened.isClosed = true;
  }

  checkOpen() {
    if (this.opened.isClosed) throw new StoreClosedError("The store is closed.");
  }
}

export class Store {
  _session;
  _spec;

  constructor(session, spec) {
    this._session = session;
    this._spec = spec;
  }

  close() {
    this._session.close();
  }

  async _call(name, ...given) {
    const { executor } = this._session;
    const method = this._session.method(this._spec, name);
    const steps = method.spec.action === "select" ? select : write;
    return start(steps(method, given, executor));
  }
}
