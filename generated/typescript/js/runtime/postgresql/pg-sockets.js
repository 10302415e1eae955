// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { ignore } from "../steps.js";

const CANCEL_PATIENCE_MS = 500;

export function cancel(client, values) {
  const { connection, host, port, processID, secretKey } = client;
  return new Promise((resolve) => {
    const active = "_activeQuery" in client ? client._activeQuery : client.activeQuery;
    if (active?.values !== values) return resolve();
    const wire = new (connection.constructor)();
    wire.on("error", ignore);
    wire.on("end", resolve);
    wire.on("connect", () => wire.cancel(processID, secretKey));
    setTimeout(() => resolve(wire.stream.destroy()), CANCEL_PATIENCE_MS).unref?.();
    if (host.startsWith("/")) wire.connect(`${host}/.s.PGSQL.${port}`);
    else wire.connect(port, host);
  }).catch(ignore);
}

export function dropStalled(pool, seconds) {
  for (const client of pool._clients?.filter((each) => each._connecting) ?? []) {
    const drop = () => client._connecting && client.connection?.stream.destroy();
    setTimeout(drop, seconds * 1000).unref?.();
  }
}
