/** A `pg` Pool. */
import type { Backend, Connection, Library, Reply, Statement } from "../driver.js";
import { ConflictError, detailsOf, InterruptedError, query } from "../driver.js";
import { type Deadline, ignore, type Steps, sleep } from "../steps.js";
import { BEGIN, BEGIN_BRIEFLY, begin } from "../transactions.js";
import { translate } from "./common.js";
import { send, surviveErrors } from "./pg.js";
import { type Client, dropStalled, type Pool } from "./pg-sockets.js";

// The pool's own timer must fire after the call's.
const MARGIN_MS = 50;
const MAX_NAMES = 256;
// A named statement is gone, is another's, or is older than its table.
const STALE_NAME = /^(26000|42P05|0A000)$/;

/** Named statements are planned once, but a pooler may lose them. */
const takesNames = new WeakMap<Pool, boolean>();
const names = new Map<string, string>();

export const pgPool: Library = {
  name: "a pg Pool",
  dialect: "postgresql",
  members: ["query", "connect", "idleCount"],
  adapt(pool: Pool): Backend {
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

function* checkOut(pool: Pool, deadline: Deadline): Steps<Client> {
  const { options } = pool;
  const usual = options.connectionTimeoutMillis;
  const mayWait = !usual && pool.idleCount <= pool.waitingCount;
  // By default a pool waits for ever, and each attempt that hangs takes one of its places.
  // It reads the limit during `connect`, so the app's own calls keep theirs.
  if (mayWait) options.connectionTimeoutMillis = Math.ceil(deadline.millisecondsLeft) + MARGIN_MS;
  let pending: Promise<Client>;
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

/** A promise's handler would listen too late for an error in the packet that ended the login. */
function connect(pool: Pool): Promise<Client> {
  return new Promise((resolve, reject) => {
    pool.connect((error, client) => {
      if (error) return reject(error);
      surviveErrors(client);
      resolve(client);
    });
  });
}

function nameOf({ sql, names: parameters }: Statement): string {
  // Another copy of this code may share the pool.
  if (parameters && !names.has(sql) && names.size < MAX_NAMES) {
    names.set(sql, `runstore_${Math.random().toString(36).slice(2)}`);
  }
  return names.get(sql) ?? "";
}

/** A client that is checked out of its pool. */
class Lease implements Connection {
  private readonly pool: Pool;
  private readonly client: Client;
  private isSound = true;
  private cancelled: Promise<void> | undefined;

  constructor(pool: Pool, client: Client) {
    this.pool = pool;
    this.client = client;
  }

  /** A pooler makes up the process id that it gives its clients. */
  *isDirect(deadline: Deadline): Steps<boolean> {
    const { rows } = yield* this.run(query("SELECT pg_backend_pid()"), deadline);
    return Number(rows[0]![0]) === this.client.processID;
  }

  *run(statement: Statement, deadline: Deadline): Steps<Reply> {
    if (!this.isSound) throw new InterruptedError("The connection was given up.");
    const name = takesNames.get(this.pool) ? nameOf(statement) : "";
    const abandon = (cancelled: Promise<void>) => (this.cancelled = cancelled);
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

  /** A pooler passes a cancel on only while the client is connected, so that comes first. */
  release(): void {
    const { client, isSound } = this;
    if (isSound) client.removeListener("error", ignore);
    if (this.cancelled) void this.cancelled.then(() => client.release(true));
    else client.release(!isSound);
  }
}
