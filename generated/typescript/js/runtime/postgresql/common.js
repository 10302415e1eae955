// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { ConflictError, DisconnectedError, detailsOf, InterruptedError } from "../driver.js";
import { tableChanged, valueRefused } from "../driver.js";
import * as errors from "../errors.js";
import { BEGIN, begin, SAVEPOINT } from "../transactions.js";

const NO_ACTIVE_TRANSACTION = "25P01";
const CLOSED = /^Cannot use a pool after calling end|^Client was closed|^PGlite is clos/;
const DISCONNECTED = /^(57P0[12]|ECONNRESET|EPIPE|CONNECTION_CLOSED)$/;
const NEVER_REACHED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENOENT|CONNECT_TIMEOUT)$/;

export function translate(cause) {
  const { code, reason } = detailsOf(cause);
  if (code === "ERR_INVALID_URL") return new errors.ConfigurationError("The URL is malformed.");
  if (CLOSED.test(reason) || code === "CONNECTION_ENDED") {
    return new errors.StoreClosedError("The store's connection was closed.", { cause });
  }
  if (/^(22...|2350[25]|23514|54000)$/.test(code)) return valueRefused(reason, cause);
  if (/^(42P01|42703)$/.test(code)) return tableChanged(reason, cause);
  const message = `PostgreSQL is unavailable: ${reason}.`;
  if (/^(40001|40P01)$/.test(code)) return new ConflictError(message, { cause });
  if (DISCONNECTED.test(code) || reason === "Connection terminated unexpectedly") {
    return new DisconnectedError(message, { cause });
  }
  const isFromServer = "severity" in Object(cause) && !code.startsWith("08");
  if (!isFromServer && !NEVER_REACHED.test(code)) return new InterruptedError(message, { cause });
  if (!isFromServer || /^(25P03|28|3D|40|53|55|57|58)/.test(code)) {
    return new errors.UnavailableError(message, { cause });
  }
  return new errors.StoreError(`PostgreSQL refused: ${reason}`, { cause });
}

export function single(connection, isKnownIdle = () => false) {
  return {
    ...connection,
    dialect: "postgresql",
    isExclusive: true,
    translate,
    mayBeInTransaction: () => true,
    *begin(deadline) {
      try {
        if (!isKnownIdle()) return yield* begin(connection, SAVEPOINT, deadline);
      } catch (error) {
        if (detailsOf(error).code !== NO_ACTIVE_TRANSACTION) throw error;
      }
      return yield* begin(connection, BEGIN, deadline);
    },
  };
}
