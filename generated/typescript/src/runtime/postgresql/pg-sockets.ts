// Generated from the schemas by `runstore-gen generate`. Do not edit.
/** What `pg` has no public call for. Where its insides differ, these do nothing. */
import { ignore } from "../steps.js";
import type { PgClient } from "./pg.js";

declare function setTimeout(callback: () => void, milliseconds: number): { unref?(): void };

export interface Emitter {
  on(event: string, listener: () => void): unknown;
  removeListener(event: string, listener: () => void): unknown;
  listeners(event: string): unknown[];
}

interface Wire extends Emitter {
  readonly stream: { destroy(): void };
  connect(portOrPath: number | string, host?: string): void;
  cancel(processId: number, secretKey: number): void;
}

export interface Client extends PgClient, Emitter {
  readonly readyForQuery?: boolean;
  readonly host: string;
  readonly port: number;
  readonly processID: number;
  readonly secretKey: number;
  readonly connection?: Wire;
  readonly _connecting?: boolean;
  readonly _activeQuery?: { readonly values: unknown } | null;
  readonly activeQuery?: { readonly values: unknown } | null;
  getTransactionStatus?(): string | null;
  release(destroys?: boolean): void;
}

export interface Pool extends Emitter {
  readonly idleCount: number;
  readonly waitingCount: number;
  readonly options: { connectionTimeoutMillis?: number | undefined };
  readonly _clients?: readonly Client[];
  connect(callback: (error: Error | undefined, client: Client) => void): void;
}

const CANCEL_PATIENCE_MS = 500;

/**
 * Ask the server to stop the statement that has these values, unless another is ahead of it.
 * Closing the connection is not enough: the server would go on waiting, and then apply it.
 */
export function cancel(client: Client, values: unknown[]): Promise<void> {
  const { connection, host, port, processID, secretKey } = client;
  return new Promise<void>((resolve) => {
    const active = "_activeQuery" in client ? client._activeQuery : client.activeQuery;
    if (active?.values !== values) return resolve();
    const wire = new (connection!.constructor as new () => Wire)();
    wire.on("error", ignore);
    wire.on("end", resolve);
    wire.on("connect", () => wire.cancel(processID, secretKey));
    setTimeout(() => resolve(wire.stream.destroy()), CANCEL_PATIENCE_MS).unref?.();
    if (host.startsWith("/")) wire.connect(`${host}/.s.PGSQL.${port}`);
    else wire.connect(port, host);
  }).catch(ignore);
}

/** End the pool's attempts to connect that go on this much longer. */
export function dropStalled(pool: Pool, seconds: number): void {
  for (const client of pool._clients?.filter((each) => each._connecting) ?? []) {
    const drop = () => client._connecting && client.connection?.stream.destroy();
    setTimeout(drop, seconds * 1000).unref?.();
  }
}
