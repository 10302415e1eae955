// It compiles only if our types agree with those that TanStack AI publishes.
import type * as upstream from "@tanstack/ai";
import type * as ours from "../../generated/typescript/src/index.js";
import type { Exact, Same } from "./exact.js";

true satisfies Exact<ours.RunRecord, upstream.RunRecord>;

export const accepted = (store: ours.RunStore): upstream.RunStore => store;

export async function use(runs: ours.RunStore): Promise<void> {
  const changed = await runs.update("r", { detachedSince: undefined });
  true satisfies Same<typeof changed, boolean>;
  const claimed = await runs.claim("r", { owner: "o", now: 0, ttlMs: 1 });
  true satisfies Same<NonNullable<typeof claimed>["driverEpoch"], number>;
  // @ts-expect-error A required field cannot be cleared.
  await runs.update("r", { status: undefined });
  // @ts-expect-error A patch cannot move a run.
  await runs.update("r", { threadId: "t" });
  // @ts-expect-error The thread is needed.
  await runs.createOrResume({ runId: "r", startedAt: 0 });
}
