// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { InterruptedError } from "../driver.js";
import { ignore, sleep } from "../steps.js";
import { BEGIN, begin } from "../transactions.js";
import { single, translate } from "./common.js";
import { cancel, dropStalled, } from "./pg-sockets.js";

const unparsed = (text) => text;
const types = { getTypeParser: () => unparsed };

export const pg = {
  name: "a pg Pool or Client",
  dialect: "postgresql",
  methods: ["query", "connect", "on"],
  adapt(database) {
    if (!database.listeners("error").includes(ignore)) database.on("error", ignore);
    return "idleCount" in database ? pooled(database) : alone(database);
  },
};

function* send(
  client,
  given,
  deadline,
  stop,
) {
  const values = given.values;
  const pending = client.query({ text: given.sql, values, rowMode: "array", types });
  const { rows, rowCount } = yield* deadline.answer(pending, stop);
  return { rows: rows, count: rowCount ?? 0 };
}

function alone(client) {
  function run(statement, deadline) {
    return send(client, statement, deadline, client.readyForQuery ? () => cancel(client) : ignore);
  }
  return single({ run }, () => !!client.readyForQuery && client.getTransactionStatus?.() === "I");
}

function pooled(pool) {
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

function* checkOut(pool, deadline) {
  const giveBack = (late) => late.release();
  if (pool.idleCount > pool.waitingCount)
    return yield* deadline.connection(pool.connect(), giveBack);
  const { options } = pool;
  const usual = options.connectionTimeoutMillis;
  options.connectionTimeoutMillis ||= Math.ceil(deadline.millisecondsLeft) + 50;
  let pending;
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

class Lease {
  client;
  isSound = true;
  cancelled;

  constructor(client) {
    this.client = client;
    client.on("error", ignore);
  }

  *run(statement, deadline) {
    if (!this.isSound) throw new InterruptedError("The connection was given up.");
    try {
      return yield* send(this.client, statement, deadline, () => {
        this.cancelled = cancel(this.client);
      });
    } catch (cause) {
      if (this.cancelled || translate(cause) instanceof InterruptedError) this.isSound = false;
      throw cause;
    }
  }

  release() {
    const { client, isSound } = this;
    if (isSound) client.removeListener("error", ignore);
    if (this.cancelled) void this.cancelled.then(() => client.release(true));
    else client.release(!isSound);
  }
}
