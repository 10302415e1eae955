// Generated from the schemas by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { withDates } from "./messages.js";
import { pick } from "./pick.js";

export function persistence(stores) {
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
