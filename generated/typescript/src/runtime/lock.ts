// Generated from the schemas by `runstore-gen generate`. Do not edit.
import type { Deadline, Steps } from "./steps.js";

const HINT = " A transaction may be holding it: inside one, use only the stores that it gives.";

interface Storage {
  getStore(): readonly object[] | undefined;
  run<T>(store: readonly object[], work: () => T): T;
}

interface Host {
  process?: { getBuiltinModule?(name: string): { AsyncLocalStorage: new () => Storage } };
}

/** The transactions whose callbacks led to the running code, where the runtime can tell. */
let enclosing: Storage | undefined;

/** Gives callers turns on one connection, in the order in which they came. */
export class Lock<Holder extends object> {
  private isHeld = false;
  private holder: Holder | undefined;
  private readonly waiting = new Set<() => void>();

  *acquire(deadline: Deadline): Steps<void> {
    if (this.isHeld) {
      const turn = new Promise<void>((resolve) => this.waiting.add(resolve));
      yield* deadline.connection(turn, () => this.release(), HINT);
    }
    this.isHeld = true;
  }

  release(): void {
    this.holder = undefined;
    const [next] = this.waiting;
    if (next) {
      this.waiting.delete(next);
      next();
    } else {
      this.isHeld = false;
    }
  }

  /** Run the callback of the transaction that holds the lock. */
  during<T>(holder: Holder, work: () => T): T {
    this.holder = holder;
    // An import would break bundlers for browsers and Workers.
    const hooks = (globalThis as Host).process?.getBuiltinModule?.("async_hooks");
    enclosing ??= hooks && new hooks.AsyncLocalStorage();
    return enclosing ? enclosing.run([...(enclosing.getStore() ?? []), holder], work) : work();
  }

  /** The holder, if the caller is inside its callback and so would wait for itself. */
  enclosingHolder(): Holder | undefined {
    return this.holder && enclosing?.getStore()?.includes(this.holder) ? this.holder : undefined;
  }
}
