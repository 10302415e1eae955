// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { ConflictError, detailsOf, InterruptedError, query } from "../driver.js";
import { ignore, sleep } from "../steps.js";
import { BEGIN, BEGIN_BRIEFLY, begin } from "../transactions.js";
import { translate } from "./common.js";
import { send, surviveErrors } from "./pg.js";
import { dropStalled, } from "./pg-sockets.js";

const MARGIN_MS = 50;
const MAX_NAMES = 256;
const STALE_NAME = /^(26000|42P05|0A000)$/;

const takesNames = new WeakMap();
const names = new Map();

export const pgPool = {
  name: "a pg Pool",
  dialect: "postgresql",
  members: ["query", "connect", "idleCount"],
  adapt(pool) {
    surviveErrors(pool);
    return {
      dialect: "postgresql",
      translate,
      *run(statement, deadline) {
        const lease = new Lease(pool, yield* checkOut(pool, deadline));
        try {
          if (!takesNames.has(pool)) takesNames.set(pool, yield* lease.isDirect(deadline));
          return yield* lease.run(statement, deadline);
        } finally {
          lease.release();
        }
      },
      *begin(deadline, isBrief) {
        const commands = isBrief ? BEGIN_BRIEFLY : BEGIN;
        const lease = new Lease(pool, yield* checkOut(pool, deadline));
        return yield* begin(lease, commands, deadline, () => lease.release());
      },
    };
  },
};

function* checkOut(pool, deadline) {
  const { options } = pool;
  const usual = options.connectionTimeoutMillis;
  const mayWait = !usual && pool.idleCount <= pool.waitingCount;
  if (mayWait) options.connectionTimeoutMillis = Math.ceil(deadline.millisecondsLeft) + MARGIN_MS;
  let pending;
  try {
    pending = connect(pool);
  } finally {
    if (mayWait) options.connectionTimeoutMillis = usual;
  }
  try {
    return yield* deadline.connection(pending, (late) => late.release());
  } catch (error) {
    if (mayWait) void sleep(2 * MARGIN_MS).then(() => dropStalled(pool, deadline.seconds));
    throw error;
  }
}

function connect(pool) {
  return new Promise((resolve, reject) => {
    pool.connect((error, client) => {
      if (error) return reject(error);
      surviveErrors(client);
      resolve(client);
    });
  });
}

function nameOf({ sql, names: parameters }) {
  if (parameters && !names.has(sql) && names.size < MAX_NAMES) {
    names.set(sql, `runstore_${Math.random().toString(36).slice(2)}`);
  }
  return names.get(sql) ?? "";
}

class Lease {
  pool;
  client;
  isSound = true;
  cancelled;

  constructor(pool, client) {
    this.pool = pool;
    this.client = client;
  }

  *isDirect(deadline) {
    const { rows } = yield* this.run(query("SELECT pg_backend_pid()"), deadline);
    return Number(rows[0][0]) === this.client.processID;
  }

  *run(statement, deadline) {
    if (!this.isSound) throw new InterruptedError("The connection was given up.");
    const name = takesNames.get(this.pool) ? nameOf(statement) : "";
    const abandon = (cancelled) => (this.cancelled = cancelled);
    try {
      return yield* send(this.client, statement, deadline, abandon, name);
    } catch (cause) {
      if (this.cancelled || translate(cause) instanceof InterruptedError) this.isSound = false;
      const { code, reason } = detailsOf(cause);
      if (!name || !STALE_NAME.test(code)) throw cause;
      takesNames.set(this.pool, false);
      throw new ConflictError(`PostgreSQL is unavailable: ${reason}.`, { cause });
    }
  }

  release() {
    const { client, isSound } = this;
    if (isSound) client.removeListener("error", ignore);
    if (this.cancelled) void this.cancelled.then(() => client.release(true));
    else client.release(!isSound);
  }
}
