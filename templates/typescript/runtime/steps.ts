/**
 * Generators stand in for async functions here, since they go on at once when a value is
 * no promise. On a synchronous driver a call has then done its work by the time it returns,
 * so it can be part of a synchronous transaction of the app's.
 */
import { InterruptedError } from "./driver.js";
import { UnavailableError } from "./errors.js";

declare const performance: { now(): number };
declare function setTimeout(callback: () => void, milliseconds: number): unknown;
declare function clearTimeout(timer: unknown): void;

export type Steps<T> = Generator<PromiseLike<unknown>, T, unknown>;

/** The result of the steps, or a promise of it if they have to wait. */
export function start<T>(steps: Steps<T>): T | Promise<T> {
  const first = steps.next();
  return first.done ? first.value : finish(steps, first);
}

async function finish<T>(steps: Steps<T>, step: ReturnType<Steps<T>["next"]>): Promise<T> {
  while (!step.done) {
    step = await (step.value as PromiseLike<unknown>).then(
      (value) => steps.next(value),
      (error) => steps.throw(error),
    );
  }
  return step.value;
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function ignore(): void {}

/** The time by which a call must end. */
export class Deadline {
  readonly seconds: number;
  private readonly began = performance.now();

  constructor(seconds: number) {
    this.seconds = seconds;
  }

  get millisecondsUsed(): number {
    return performance.now() - this.began;
  }

  get millisecondsLeft(): number {
    return Math.max(0, this.seconds * 1000 - this.millisecondsUsed);
  }

  /** Wait for the answer to what was sent. */
  answer<T>(pending: T | PromiseLike<T>, cancel: () => void = ignore): Steps<T> {
    return this.wait(pending, () => {
      cancel();
      return new InterruptedError(`The database did not answer ${this.within()}.`);
    });
  }

  /** Wait for a connection, which is given back if it comes too late. */
  connection<T>(pending: PromiseLike<T>, giveBack: (late: T) => unknown, hint = ""): Steps<T> {
    return this.wait(pending, () => {
      pending.then(giveBack).then(ignore, ignore);
      return new UnavailableError(`No connection was available ${this.within()}.${hint}`);
    });
  }

  private *wait<T>(pending: T | PromiseLike<T>, expire: () => Error): Steps<T> {
    if (typeof (pending as PromiseLike<T> | undefined)?.then !== "function") return pending as T;
    let timer: unknown;
    try {
      return (yield new Promise((resolve, reject) => {
        timer = setTimeout(() => reject(expire()), Math.ceil(this.millisecondsLeft));
        (pending as PromiseLike<T>).then(resolve, reject);
      })) as T;
    } finally {
      clearTimeout(timer);
    }
  }

  private within(): string {
    return `within the timeout of ${this.seconds} s`;
  }
}
