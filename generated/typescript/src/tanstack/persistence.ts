// Generated from the schemas by `runstore-gen generate`. Do not edit.
import type { Stores } from "../store.js";
import { withDates } from "./messages.js";
import { pick } from "./pick.js";

/** The stores in the shape that `withPersistence` and `withGenerationPersistence` take. */
export function persistence(stores: Stores) {
  return {
    stores: {
      messages: withDates(stores.messages),
      runs: pick(stores.runs, [
        "createOrResume",
        "update",
        "get",
        "findActiveRun",
        "listByThread",
        "listByParentRun",
        "listReclaimable",
      ]),
      activities: pick(stores.activities, [
        "loadActivities",
        "saveActivities",
      ]),
      interrupts: pick(stores.interrupts, [
        "create",
        "resolve",
        "cancel",
        "commitBatch",
        "get",
        "list",
        "listPending",
        "listByRun",
        "listPendingByRun",
      ]),
      metadata: pick(stores.metadata, [
        "get",
        "set",
        "delete",
        "getVersioned",
        "setIf",
      ]),
      generationRuns: pick(stores.generationRuns, [
        "createOrResume",
        "update",
        "get",
        "findLatestForThread",
      ]),
      artifacts: pick(stores.artifacts, [
        "save",
        "get",
        "list",
        "listForThread",
        "delete",
        "deleteForRun",
      ]),
    },
  };
}
