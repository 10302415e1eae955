// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { InterruptedError } from "./driver.js";
import { UnavailableError } from "./errors.js";

export function start(steps) {
  const first = steps.next();
  return first.done ? first.value : finish(steps, first);
}

async function finish(steps, step) {
  while (!step.done) {
    step = await (step.value).then(
      (value) => steps.next(value),
      (error) => steps.throw(error),
    );
  }
  return step.value;
}

export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function ignore() {}

export class Deadline {
  seconds;
  began = performance.now();

  constructor(seconds) {
    this.seconds = seconds;
  }

  get millisecondsUsed() {
    return performance.now() - this.began;
  }

  get millisecondsLeft() {
    return Math.max(0, this.seconds * 1000 - this.millisecondsUsed);
  }

  answer(pending, cancel = ignore) {
    return this.wait(pending, () => {
      cancel();
      return new InterruptedError(`The database did not answer ${this.within()}.`);
    });
  }

  connection(pending, giveBack, hint = "") {
    return this.wait(pending, () => {
      pending.then(giveBack).then(ignore, ignore);
      return new UnavailableError(`No connection was available ${this.within()}.${hint}`);
    });
  }

  *wait(pending, expire) {
    if (typeof (pending)?.then !== "function") return pending;
    let timer;
    try {
      return (yield new Promise((resolve, reject) => {
        timer = setTimeout(() => reject(expire()), Math.ceil(this.millisecondsLeft));
        (pending).then(resolve, reject);
      }));
    } finally {
      clearTimeout(timer);
    }
  }

  within() {
    return `within the timeout of ${this.seconds} s`;
  }
}
