// Generated from the schemas by `runstore-gen generate`. Do not edit.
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

export const ArtifactRecord = /* @__PURE__ */ runtime.storeContract(checks.checkArtifactRecord, {
  ArtifactRecord: {
    artifactId: rules.string,
    runId: rules.string,
    threadId: rules.string,
    blobKey: rules.string,
    name: rules.string,
    mimeType: rules.string,
    size: checks.checkRunRecordDriverEpoch,
    sourceUrl: rules.string,
    createdAt: checks.checkRunRecordDriverEpoch,
  },
});

export const GenerationRunRecord = /* @__PURE__ */ runtime.storeContract(checks.checkGenerationRunRecord, {
  GenerationRunRecord: {
    runId: rules.string,
    threadId: rules.string,
    activity: rules.string,
    provider: rules.string,
    model: rules.string,
    status: checks.checkRunStatus,
    startedAt: checks.checkEpochMillis,
    finishedAt: checks.checkEpochMillis,
    error: checks.checkRunError,
    result: rules.anything,
    artifacts: checks.checkGenerationRunRecordArtifacts,
    usage: checks.checkTokenUsage,
  },
});

export const InterruptRecord = /* @__PURE__ */ runtime.storeContract(checks.checkInterruptRecord, {
  InterruptRecord: {
    interruptId: rules.string,
    runId: rules.string,
    threadId: rules.string,
    status: checks.checkInterruptStatus,
    requestedAt: checks.checkEpochMillis,
    resolvedAt: checks.checkEpochMillis,
    payload: checks.checkInterruptRecordPayload,
    response: rules.anything,
  },
});

export const LockRecord = /* @__PURE__ */ runtime.storeContract(checks.checkLockRecord, {
  LockRecord: {
    key: rules.string,
    owner: rules.string,
    expiresAt: checks.checkRunRecordDriverEpoch,
  },
});

export const MetadataRecord = /* @__PURE__ */ runtime.storeContract(checks.checkMetadataRecord, {
  MetadataRecord: {
    namespace: rules.string,
    key: rules.string,
    value: rules.anything,
    writeId: rules.string,
  },
});

export const StreamBatch = /* @__PURE__ */ runtime.storeContract(checks.checkStreamBatch, {
  StreamBatch: {
    runId: rules.string,
    batch: checks.checkStreamBatchBatch,
    chunks: rules.string,
    closed: rules.boolean,
    appendedAt: checks.checkEpochMillis,
  },
});

export const ThreadActivities = /* @__PURE__ */ runtime.storeContract(checks.checkThreadActivities, {
  ThreadActivities: {
    threadId: rules.string,
    activities: checks.checkThreadActivitiesActivities,
    updatedAt: checks.checkRunRecordDriverEpoch,
  },
});

export const ThreadRecord = /* @__PURE__ */ runtime.storeContract(checks.checkThreadRecord, {
  ThreadRecord: {
    threadId: rules.string,
    messages: checks.checkThreadRecordMessages,
    updatedAt: checks.checkRunRecordDriverEpoch,
  },
});
