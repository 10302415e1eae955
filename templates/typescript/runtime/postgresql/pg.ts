/** `pg`. No statement is named and nothing is set on a session, so PgBouncer may be in between. */
import type { Backend, Connection, Library, Reply, Row, Statement } from "../driver.js";
import { InterruptedError } from "../driver.js";
import { type Deadline, ignore, type Steps, sleep } from "../steps.js";
import { BEGIN, begin } from "../transactions.js";
import { single, translate } from "./common.js";
import { type Client, cancel, dropStalled, type Pool } from "./pg-sockets.js";

/** The part of a `pg` `Pool` or `Client` that a store uses. */
export interface PgClient {
  query(config: PgQuery): Promise<{ rows: unknown[]; rowCount: number | null }>;
}

interface PgQuery {
  text: string;
  values: unknown[];
  rowMode: "array";
  types: { getTypeParser(): (text: string) => unknown };
}

const unparsed = (text: string) => text;
// Every value comes as text, whatever parsers the app has given `pg`.
const types = { getTypeParser: () => unparsed };

export const pg: Library = {
  name: "a pg Pool or Client",
  dialect: "postgresql",
  methods: ["query", "connect", "on"],
  adapt(database: Pool | Client): Backend {
    // With no listener, `pg` ends the process when the server closes an idle connection.
    if (!database.listeners("error").includes(ignore)) database.on("error", ignore);
    return "idleCount" in database ? pooled(database) : alone(database);
  },
};

/** `abandon` is given the end of the statement and of its cancelling, if time runs out. */
function* send(
  client: Client,
  statement: Statement,
  deadline: Deadline,
  abandon: (cancelled: Promise<void>, ended: Promise<unknown>) => void,
): Steps<Reply> {
  const values = [...statement.values];
  const pending = client.query({ text: statement.sql, values, rowMode: "array", types });
  const { rows, rowCount } = yield* deadline.answer(pending, () =>
    abandon(cancel(client, values), pending.catch(ignore)),
  );
  return { rows: rows as Row[], count: rowCount ?? 0 };
}

function alone(client: Client): Backend {
  let abandoned: Promise<unknown> | undefined;

  function* run(statement: Statement, deadline: Deadline): Steps<Reply> {
    // What `pg` has queued cannot be taken back. A rollback must follow whatever happens.
    while (abandoned && !statement.sql.startsWith("ROLLBACK")) {
      const awaited = abandoned;
      yield* deadline.connection(awaited, ignore);
      if (abandoned === awaited) abandoned = undefined;
    }
    return yield* send(client, statement, deadline, (...ends) => (abandoned = Promise.all(ends)));
  }

  return single({ run }, () => !!client.readyForQuery && client.getTransactionStatus?.() === "I");
}

function pooled(pool: Pool): Backend {
  return {
    dialect: "postgresql",
    translate,
    *run(statement, deadline) {
      const lease = new Lease(yield* checkOut(pool, deadline));
      try {
        return yield* lease.run(statement, deadline);
      } finally {
        lease.release();
      }
    },
    *begin(deadline) {
      const lease = new Lease(yield* checkOut(pool, deadline));
      return yield* begin(lease, BEGIN, deadline, () => lease.release());
    },
  };
}

function* checkOut(pool: Pool, deadline: Deadline): Steps<Client> {
  const giveBack = (late: Client) => late.release();
  if (pool.idleCount > pool.waitingCount)
    return yield* deadline.connection(pool.connect(), giveBack);
  // By default a pool waits for ever, and each attempt that hangs takes one of its places.
  // It reads the limit during `connect`, so the app's own calls keep theirs.
  const { options } = pool;
  const usual = options.connectionTimeoutMillis;
  options.connectionTimeoutMillis ||= Math.ceil(deadline.millisecondsLeft) + 50;
  let pending: Promise<Client>;
  try {
    pending = pool.connect();
  } finally {
    options.connectionTimeoutMillis = usual;
  }
  try {
    return yield* deadline.connection(pending, giveBack);
  } catch (error) {
    if (!usual) void sleep(50).then(() => dropStalled(pool, deadline.seconds));
    throw error;
  }
}

/** A client that is checked out of its pool. */
class Lease implements Connection {
  private readonly client: Client;
  private isSound = true;
  private cancelled: Promise<void> | undefined;

  constructor(client: Client) {
    this.client = client;
    client.on("error", ignore);
  }

  *run(statement: Statement, deadline: Deadline): Steps<Reply> {
    if (!this.isSound) throw new InterruptedError("The connection was given up.");
    try {
      return yield* send(this.client, statement, deadline, (cancelled) => {
        this.cancelled = cancelled;
      });
    } catch (cause) {
      if (this.cancelled || translate(cause) instanceof InterruptedError) this.isSound = false;
      throw cause;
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
