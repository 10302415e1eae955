// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import * as checks from "./checks.js";
import * as runtime from "./runtime/contract.js";
import * as rules from "./runtime/rules.js";

export const RunRecord = /* @__PURE__ */ runtime.storeContract(checks.checkRunRecord, {
  RunRecord: {
    runId: rules.string,
    threadId: rules.string,
    parentRunId: rules.string,
    subagentRunId: rules.string,
    name: rules.string,
    status: checks.checkRunStatus,
    startedAt: checks.checkEpochMillis,
    finishedAt: checks.checkEpochMillis,
    error: checks.checkRunError,
    usage: checks.checkTokenUsage,
    sandboxKey: rules.string,
    detachedSince: checks.checkEpochMillis,
    cancelRequested: rules.boolean,
    driverEpoch: checks.checkRunRecordDriverEpoch,
    kind: checks.checkRunKind,
    activity: rules.string,
    agent: rules.string,
    result: rules.anything,
    artifacts: checks.checkRunRecordArtifacts,
    principal: checks.checkRunPrincipal,
    leaseOwner: rules.string,
    leaseExpiresAt: checks.checkEpochMillis,
    checkpoint: checks.checkRunCheckpoint,
  },
  RunError: {
    message: rules.string,
    code: rules.string,
  },
});
