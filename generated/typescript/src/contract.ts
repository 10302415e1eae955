// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import * as checks from "./checks.js";
import * as runtime from "./runtime/contract.js";
import * as rules from "./runtime/rules.js";

export const RunRecord: runtime.Contract = /* @__PURE__ */ runtime.storeContract(checks.checkRunRecord, {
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

const fields: [places: unknown, owner: string, name: string][] = [
  [[["properties", "runId"]], "RunRecord", "runId"],
  [[["properties", "threadId"]], "RunRecord", "threadId"],
  [[["properties", "parentRunId"]], "RunRecord", "parentRunId"],
  [[["properties", "subagentRunId"]], "RunRecord", "subagentRunId"],
  [[["properties", "name"]], "RunRecord", "name"],
  [[["properties", "status"]], "RunRecord", "status"],
  [[["properties", "startedAt"]], "RunRecord", "startedAt"],
  [[["properties", "finishedAt"]], "RunRecord", "finishedAt"],
  [[["properties", "error"]], "RunRecord", "error"],
  [[["properties", "usage"]], "RunRecord", "usage"],
  [[["properties", "sandboxKey"]], "RunRecord", "sandboxKey"],
  [[["properties", "detachedSince"]], "RunRecord", "detachedSince"],
  [[["properties", "cancelRequested"]], "RunRecord", "cancelRequested"],
  [[["properties", "driverEpoch"]], "RunRecord", "driverEpoch"],
  [[["properties", "kind"]], "RunRecord", "kind"],
  [[["properties", "activity"]], "RunRecord", "activity"],
  [[["properties", "agent"]], "RunRecord", "agent"],
  [[["properties", "result"]], "RunRecord", "result"],
  [[["properties", "artifacts"]], "RunRecord", "artifacts"],
  [[["properties", "principal"]], "RunRecord", "principal"],
  [[["properties", "leaseOwner"]], "RunRecord", "leaseOwner"],
  [[["properties", "leaseExpiresAt"]], "RunRecord", "leaseExpiresAt"],
  [[["properties", "checkpoint"]], "RunRecord", "checkpoint"],
  [[["$defs", "RunError", "properties", "message"]], "RunError", "message"],
  [[["$defs", "RunError", "properties", "code"]], "RunError", "code"],
];
export const contract: runtime.Contract<import("./types.js").RunRecord> = {
  check: (value) => RunRecord.check(value),
  field: (owner, name) => RunRecord.field(owner, name),
  checkOf(places) {
    const [, owner, name] = fields.find(([p]) => JSON.stringify(p) === JSON.stringify(places))!;
    return RunRecord.field(owner, name);
  },
};
