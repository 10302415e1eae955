// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
const HINT = " A transaction may be holding it: inside one, use only the stores that it gives.";

export class Lock {
  isHeld = false;
  waiting = new Set();

  *acquire(deadline) {
    if (this.isHeld) {
      const turn = new Promise((resolve) => this.waiting.add(resolve));
      yield* deadline.connection(turn, () => this.release(), HINT);
    }
    this.isHeld = true;
  }

  release() {
    const [next] = this.waiting;
    if (next) {
      this.waiting.delete(next);
      next();
    } else {
      this.isHeld = false;
    }
  }
}
