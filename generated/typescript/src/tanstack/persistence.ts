// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import type { Stores } from "../store.js";
import { pick } from "./pick.js";

/** The stores in the shape that `withPersistence` and `withGenerationPersistence` take. */
export function persistence(stores: Stores) {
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
