// Generated from the schemas by `runstore-gen generate`. Do not edit.
import type { Deadline, Steps } from "./steps.js";

const HINT = " A transaction may be holding it: inside one, use only the stores that it gives.";

/** Gives callers turns on one connection, in the order in which they came. */
export class Lock {
  private isHeld = false;
  private readonly waiting = new Set<() => void>();

  *acquire(deadline: Deadline): Steps<void> {
    if (this.isHeld) {
      const turn = new Promise<void>((resolve) => this.waiting.add(resolve));
      yield* deadline.connection(turn, () => this.release(), HINT);
    }
    this.isHeld = true;
  }

  release(): void {
    const [next] = this.waiting;
    if (next) {
      this.waiting.delete(next);
      next();
    } else {
      this.isHeld = false;
    }
  }
}
