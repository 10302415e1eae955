// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import { pick } from "./pick.js";

export function persistence(stores) {
  return {
    stores: {
      runs: pick(stores.runs, [
        "createOrResume",
        "update",
        "get",
        "findActiveRun",
        "listByThread",
        "listByParentRun",
        "listReclaimable",
      ]),
    },
  };
}
