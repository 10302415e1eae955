// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import * as copying from "./runtime/copying.js";

export const copyRunRecord: copying.Copier = (copy, key, value, depth) => {
  switch (key) {
    case "runId": return (copy["runId"] = copying.plainCopy(value, depth));
    case "threadId": return (copy["threadId"] = copying.plainCopy(value, depth));
    case "parentRunId": return (copy["parentRunId"] = copying.plainCopy(value, depth));
    case "subagentRunId": return (copy["subagentRunId"] = copying.plainCopy(value, depth));
    case "name": return (copy["name"] = copying.plainCopy(value, depth));
    case "status": return (copy["status"] = copying.plainCopy(value, depth));
    case "startedAt": return (copy["startedAt"] = copying.plainCopy(value, depth));
    case "finishedAt": return (copy["finishedAt"] = copying.plainCopy(value, depth));
    case "error": return (copy["error"] = copying.plainCopy(value, depth, copyRunError));
    case "usage": return (copy["usage"] = copying.plainCopy(value, depth, copyTokenUsage));
    case "sandboxKey": return (copy["sandboxKey"] = copying.plainCopy(value, depth));
    case "detachedSince": return (copy["detachedSince"] = copying.plainCopy(value, depth));
    case "cancelRequested": return (copy["cancelRequested"] = copying.plainCopy(value, depth));
    case "driverEpoch": return (copy["driverEpoch"] = copying.plainCopy(value, depth));
    case "kind": return (copy["kind"] = copying.plainCopy(value, depth));
    case "activity": return (copy["activity"] = copying.plainCopy(value, depth));
    case "agent": return (copy["agent"] = copying.plainCopy(value, depth));
    case "result": return (copy["result"] = copying.plainCopy(value, depth));
    case "artifacts": return (copy["artifacts"] = copying.plainCopy(value, depth, copyRunArtifactRef));
    case "principal": return (copy["principal"] = copying.plainCopy(value, depth, copyRunPrincipal));
    case "leaseOwner": return (copy["leaseOwner"] = copying.plainCopy(value, depth));
    case "leaseExpiresAt": return (copy["leaseExpiresAt"] = copying.plainCopy(value, depth));
    case "checkpoint": return (copy["checkpoint"] = copying.plainCopy(value, depth, copyRunCheckpoint));
    default: return copying.copyAnyKey(copy, key, value, depth);
  }
};

export const copyRunError: copying.Copier = (copy, key, value, depth) => {
  switch (key) {
    case "message": return (copy["message"] = copying.plainCopy(value, depth));
    case "code": return (copy["code"] = copying.plainCopy(value, depth));
    default: return copying.copyAnyKey(copy, key, value, depth);
  }
};

export const copyTokenUsage: copying.Copier = (copy, key, value, depth) => {
  switch (key) {
    case "promptTokens": return (copy["promptTokens"] = copying.plainCopy(value, depth));
    case "completionTokens": return (copy["completionTokens"] = copying.plainCopy(value, depth));
    case "totalTokens": return (copy["totalTokens"] = copying.plainCopy(value, depth));
    case "promptTokensDetails": return (copy["promptTokensDetails"] = copying.plainCopy(value, depth, copyPromptTokensDetails));
    case "completionTokensDetails": return (copy["completionTokensDetails"] = copying.plainCopy(value, depth, copyCompletionTokensDetails));
    case "billed": return (copy["billed"] = copying.plainCopy(value, depth, copyBilledUsage));
    case "providerUsageDetails": return (copy["providerUsageDetails"] = copying.plainCopy(value, depth));
    case "cost": return (copy["cost"] = copying.plainCopy(value, depth));
    case "costDetails": return (copy["costDetails"] = copying.plainCopy(value, depth, copyUsageCostBreakdown));
    default: return copying.copyAnyKey(copy, key, value, depth);
  }
};

export const copyRunArtifactRef: copying.Copier = (copy, key, value, depth) => {
  switch (key) {
    case "artifactId": return (copy["artifactId"] = copying.plainCopy(value, depth));
    case "name": return (copy["name"] = copying.plainCopy(value, depth));
    case "mimeType": return (copy["mimeType"] = copying.plainCopy(value, depth));
    case "url": return (copy["url"] = copying.plainCopy(value, depth));
    default: return copying.copyAnyKey(copy, key, value, depth);
  }
};

export const copyRunPrincipal: copying.Copier = (copy, key, value, depth) => {
  switch (key) {
    case "id": return (copy["id"] = copying.plainCopy(value, depth));
    default: return copying.copyAnyKey(copy, key, value, depth);
  }
};

export const copyRunCheckpoint: copying.Copier = (copy, key, value, depth) => {
  switch (key) {
    case "at": return (copy["at"] = copying.plainCopy(value, depth));
    case "pendingTools": return (copy["pendingTools"] = copying.plainCopy(value, depth, copyPendingTool));
    default: return copying.copyAnyKey(copy, key, value, depth);
  }
};

export const copyPromptTokensDetails: copying.Copier = (copy, key, value, depth) => {
  switch (key) {
    case "cachedTokens": return (copy["cachedTokens"] = copying.plainCopy(value, depth));
    case "cacheWriteTokens": return (copy["cacheWriteTokens"] = copying.plainCopy(value, depth));
    case "cacheWrite1hTokens": return (copy["cacheWrite1hTokens"] = copying.plainCopy(value, depth));
    case "audioTokens": return (copy["audioTokens"] = copying.plainCopy(value, depth));
    case "videoTokens": return (copy["videoTokens"] = copying.plainCopy(value, depth));
    case "imageTokens": return (copy["imageTokens"] = copying.plainCopy(value, depth));
    case "textTokens": return (copy["textTokens"] = copying.plainCopy(value, depth));
    case "documentTokens": return (copy["documentTokens"] = copying.plainCopy(value, depth));
    default: return copying.copyAnyKey(copy, key, value, depth);
  }
};

export const copyCompletionTokensDetails: copying.Copier = (copy, key, value, depth) => {
  switch (key) {
    case "reasoningTokens": return (copy["reasoningTokens"] = copying.plainCopy(value, depth));
    case "audioTokens": return (copy["audioTokens"] = copying.plainCopy(value, depth));
    case "videoTokens": return (copy["videoTokens"] = copying.plainCopy(value, depth));
    case "imageTokens": return (copy["imageTokens"] = copying.plainCopy(value, depth));
    case "textTokens": return (copy["textTokens"] = copying.plainCopy(value, depth));
    case "documentTokens": return (copy["documentTokens"] = copying.plainCopy(value, depth));
    default: return copying.copyAnyKey(copy, key, value, depth);
  }
};

export const copyBilledUsage: copying.Copier = (copy, key, value, depth) => {
  switch (key) {
    case "quantity": return (copy["quantity"] = copying.plainCopy(value, depth));
    case "unit": return (copy["unit"] = copying.plainCopy(value, depth));
    default: return copying.copyAnyKey(copy, key, value, depth);
  }
};

export const copyUsageCostBreakdown: copying.Copier = (copy, key, value, depth) => {
  switch (key) {
    case "upstreamCost": return (copy["upstreamCost"] = copying.plainCopy(value, depth));
    case "upstreamInputCost": return (copy["upstreamInputCost"] = copying.plainCopy(value, depth));
    case "upstreamOutputCost": return (copy["upstreamOutputCost"] = copying.plainCopy(value, depth));
    default: return copying.copyAnyKey(copy, key, value, depth);
  }
};

export const copyPendingTool: copying.Copier = (copy, key, value, depth) => {
  switch (key) {
    case "toolCallId": return (copy["toolCallId"] = copying.plainCopy(value, depth));
    case "name": return (copy["name"] = copying.plainCopy(value, depth));
    case "replay": return (copy["replay"] = copying.plainCopy(value, depth));
    default: return copying.copyAnyKey(copy, key, value, depth);
  }
};
