// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import * as copying from "./runtime/copying.js";

export const copyRunRecord = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "runId": copy["runId"] = member; break;
      case "threadId": copy["threadId"] = member; break;
      case "parentRunId": copy["parentRunId"] = member; break;
      case "subagentRunId": copy["subagentRunId"] = member; break;
      case "name": copy["name"] = member; break;
      case "status": copy["status"] = member; break;
      case "startedAt": copy["startedAt"] = member; break;
      case "finishedAt": copy["finishedAt"] = member; break;
      case "error": copy["error"] = member = copying.plainCopy(member, depth, copyRunError); break;
      case "usage": copy["usage"] = member = copying.plainCopy(member, depth, copyTokenUsage); break;
      case "sandboxKey": copy["sandboxKey"] = member; break;
      case "detachedSince": copy["detachedSince"] = member; break;
      case "cancelRequested": copy["cancelRequested"] = member; break;
      case "driverEpoch": copy["driverEpoch"] = member; break;
      case "kind": copy["kind"] = member; break;
      case "activity": copy["activity"] = member; break;
      case "agent": copy["agent"] = member; break;
      case "result": copy["result"] = member = copying.plainCopy(member, depth); break;
      case "artifacts": copy["artifacts"] = member = copying.plainCopy(member, depth, copyRunArtifactRef); break;
      case "principal": copy["principal"] = member = copying.plainCopy(member, depth, copyRunPrincipal); break;
      case "leaseOwner": copy["leaseOwner"] = member; break;
      case "leaseExpiresAt": copy["leaseExpiresAt"] = member; break;
      case "checkpoint": copy["checkpoint"] = member = copying.plainCopy(member, depth, copyRunCheckpoint); break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyRunError = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "message": copy["message"] = member; break;
      case "code": copy["code"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyTokenUsage = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "promptTokens": copy["promptTokens"] = member; break;
      case "completionTokens": copy["completionTokens"] = member; break;
      case "totalTokens": copy["totalTokens"] = member; break;
      case "promptTokensDetails": copy["promptTokensDetails"] = member = copying.plainCopy(member, depth, copyPromptTokensDetails); break;
      case "completionTokensDetails": copy["completionTokensDetails"] = member = copying.plainCopy(member, depth, copyCompletionTokensDetails); break;
      case "billed": copy["billed"] = member = copying.plainCopy(member, depth, copyBilledUsage); break;
      case "providerUsageDetails": copy["providerUsageDetails"] = member = copying.plainCopy(member, depth); break;
      case "cost": copy["cost"] = member; break;
      case "costDetails": copy["costDetails"] = member = copying.plainCopy(member, depth, copyUsageCostBreakdown); break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyRunArtifactRef = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "artifactId": copy["artifactId"] = member; break;
      case "name": copy["name"] = member; break;
      case "mimeType": copy["mimeType"] = member; break;
      case "url": copy["url"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyRunPrincipal = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "id": copy["id"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyRunCheckpoint = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "at": copy["at"] = member; break;
      case "pendingTools": copy["pendingTools"] = member = copying.plainCopy(member, depth, copyPendingTool); break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyPromptTokensDetails = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "cachedTokens": copy["cachedTokens"] = member; break;
      case "cacheWriteTokens": copy["cacheWriteTokens"] = member; break;
      case "cacheWrite1hTokens": copy["cacheWrite1hTokens"] = member; break;
      case "audioTokens": copy["audioTokens"] = member; break;
      case "videoTokens": copy["videoTokens"] = member; break;
      case "imageTokens": copy["imageTokens"] = member; break;
      case "textTokens": copy["textTokens"] = member; break;
      case "documentTokens": copy["documentTokens"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyCompletionTokensDetails = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "reasoningTokens": copy["reasoningTokens"] = member; break;
      case "audioTokens": copy["audioTokens"] = member; break;
      case "videoTokens": copy["videoTokens"] = member; break;
      case "imageTokens": copy["imageTokens"] = member; break;
      case "textTokens": copy["textTokens"] = member; break;
      case "documentTokens": copy["documentTokens"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyBilledUsage = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "quantity": copy["quantity"] = member; break;
      case "unit": copy["unit"] = member = copying.plainCopy(member, depth); break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyUsageCostBreakdown = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "upstreamCost": copy["upstreamCost"] = member; break;
      case "upstreamInputCost": copy["upstreamInputCost"] = member; break;
      case "upstreamOutputCost": copy["upstreamOutputCost"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyPendingTool = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "toolCallId": copy["toolCallId"] = member; break;
      case "name": copy["name"] = member; break;
      case "replay": copy["replay"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};
