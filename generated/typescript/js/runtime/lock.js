// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
const HINT = " A transaction may be holding it: inside one, use only the stores that it gives.";

let enclosing;

export class Lock {
  isHeld = false;
  holder;
  waiting = new Set();

  *acquire(deadline) {
    if (this.isHeld) {
      const turn = new Promise((resolve) => this.waiting.add(resolve));
      yield* deadline.connection(turn, () => this.release(), HINT);
    }
    this.isHeld = true;
  }

  release() {
    this.holder = undefined;
    const [next] = this.waiting;
    if (next) {
      this.waiting.delete(next);
      next();
    } else {
      this.isHeld = false;
    }
  }

  during(holder, work) {
    this.holder = holder;
    const hooks = (globalThis).process?.getBuiltinModule?.("async_hooks");
    enclosing ??= hooks && new hooks.AsyncLocalStorage();
    return enclosing ? enclosing.run([...(enclosing.getStore() ?? []), holder], work) : work();
  }

  enclosingHolder() {
    return this.holder && enclosing?.getStore()?.includes(this.holder) ? this.holder : undefined;
  }
}
