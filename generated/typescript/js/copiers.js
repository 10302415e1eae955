// Generated from the schemas by `runstore-gen generate`. Do not edit.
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

export const copyArtifactRecord = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "artifactId": copy["artifactId"] = member; break;
      case "runId": copy["runId"] = member; break;
      case "threadId": copy["threadId"] = member; break;
      case "blobKey": copy["blobKey"] = member; break;
      case "name": copy["name"] = member; break;
      case "mimeType": copy["mimeType"] = member; break;
      case "size": copy["size"] = member; break;
      case "sourceUrl": copy["sourceUrl"] = member; break;
      case "createdAt": copy["createdAt"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyGenerationRunRecord = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "runId": copy["runId"] = member; break;
      case "threadId": copy["threadId"] = member; break;
      case "activity": copy["activity"] = member; break;
      case "provider": copy["provider"] = member; break;
      case "model": copy["model"] = member; break;
      case "status": copy["status"] = member; break;
      case "startedAt": copy["startedAt"] = member; break;
      case "finishedAt": copy["finishedAt"] = member; break;
      case "error": copy["error"] = member = copying.plainCopy(member, depth, copyRunError); break;
      case "result": copy["result"] = member = copying.plainCopy(member, depth); break;
      case "artifacts": copy["artifacts"] = member = copying.plainCopy(member, depth, copyPersistedArtifactRef); break;
      case "usage": copy["usage"] = member = copying.plainCopy(member, depth, copyTokenUsage); break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyInterruptRecord = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "interruptId": copy["interruptId"] = member; break;
      case "runId": copy["runId"] = member; break;
      case "threadId": copy["threadId"] = member; break;
      case "status": copy["status"] = member; break;
      case "requestedAt": copy["requestedAt"] = member; break;
      case "resolvedAt": copy["resolvedAt"] = member; break;
      case "payload": copy["payload"] = member = copying.plainCopy(member, depth); break;
      case "response": copy["response"] = member = copying.plainCopy(member, depth); break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyLockRecord = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "key": copy["key"] = member; break;
      case "owner": copy["owner"] = member; break;
      case "expiresAt": copy["expiresAt"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyMetadataRecord = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "namespace": copy["namespace"] = member; break;
      case "key": copy["key"] = member; break;
      case "value": copy["value"] = member = copying.plainCopy(member, depth); break;
      case "writeId": copy["writeId"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyStreamBatch = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "runId": copy["runId"] = member; break;
      case "batch": copy["batch"] = member; break;
      case "chunks": copy["chunks"] = member; break;
      case "closed": copy["closed"] = member; break;
      case "appendedAt": copy["appendedAt"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyThreadActivities = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "threadId": copy["threadId"] = member; break;
      case "activities": copy["activities"] = member = copying.plainCopy(member, depth, copyActivityRecord); break;
      case "updatedAt": copy["updatedAt"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyThreadRecord = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "threadId": copy["threadId"] = member; break;
      case "messages": copy["messages"] = member = copying.plainCopy(member, depth, copyModelMessage); break;
      case "updatedAt": copy["updatedAt"] = member; break;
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

export const copyPersistedArtifactRef = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "role": copy["role"] = member; break;
      case "artifactId": copy["artifactId"] = member; break;
      case "threadId": copy["threadId"] = member; break;
      case "runId": copy["runId"] = member; break;
      case "name": copy["name"] = member; break;
      case "mimeType": copy["mimeType"] = member; break;
      case "size": copy["size"] = member; break;
      case "createdAt": copy["createdAt"] = member; break;
      case "sourceUrl": copy["sourceUrl"] = member; break;
      case "url": copy["url"] = member; break;
      case "source": copy["source"] = member = copying.plainCopy(member, depth, copyPersistedArtifactSource); break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyActivityRecord = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "id": copy["id"] = member; break;
      case "activityType": copy["activityType"] = member; break;
      case "content": copy["content"] = member = copying.plainCopy(member, depth); break;
      case "index": copy["index"] = member; break;
      case "subagentRunId": copy["subagentRunId"] = member; break;
      case "metadata": copy["metadata"] = member = copying.plainCopy(member, depth); break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyModelMessage = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "role": copy["role"] = member; break;
      case "content": copy["content"] = member = copying.plainCopy(member, depth); break;
      case "name": copy["name"] = member; break;
      case "toolCalls": copy["toolCalls"] = member = copying.plainCopy(member, depth, copyToolCall); break;
      case "toolCallId": copy["toolCallId"] = member; break;
      case "thinking": copy["thinking"] = member = copying.plainCopy(member, depth, copyThinkingBlock); break;
      case "blockOrder": copy["blockOrder"] = member = copying.plainCopy(member, depth); break;
      case "error": copy["error"] = member; break;
      case "midConversationChange": copy["midConversationChange"] = member = copying.plainCopy(member, depth, copyMidConversationChange); break;
      case "metadata": copy["metadata"] = member = copying.plainCopy(member, depth); break;
      case "structuredOutput": copy["structuredOutput"] = member = copying.plainCopy(member, depth); break;
      case "id": copy["id"] = member; break;
      case "createdAt": copy["createdAt"] = member; break;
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

export const copyPersistedArtifactSource = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "activity": copy["activity"] = member; break;
      case "path": copy["path"] = member; break;
      case "provider": copy["provider"] = member; break;
      case "model": copy["model"] = member; break;
      case "mediaType": copy["mediaType"] = member; break;
      case "jobId": copy["jobId"] = member; break;
      case "expiresAt": copy["expiresAt"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyToolCall = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "id": copy["id"] = member; break;
      case "type": copy["type"] = member; break;
      case "function": copy["function"] = member = copying.plainCopy(member, depth, copyFunctionCall); break;
      case "encryptedValue": copy["encryptedValue"] = member; break;
      case "metadata": copy["metadata"] = member = copying.plainCopy(member, depth); break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyThinkingBlock = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "content": copy["content"] = member; break;
      case "signature": copy["signature"] = member; break;
      case "redacted": copy["redacted"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyMidConversationChange = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "tools": copy["tools"] = member = copying.plainCopy(member, depth); break;
      case "toolsAdded": copy["toolsAdded"] = member = copying.plainCopy(member, depth); break;
      case "systemPrompts": copy["systemPrompts"] = member = copying.plainCopy(member, depth); break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};

export const copyFunctionCall = (value, depth) => {
  if (value["toJSON"] || Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const copy = {};
  for (const key in value) {
    let member = value[key];
    if (member === undefined || !Object.prototype.hasOwnProperty.call(value, key)) continue;
    if (Object.is(member, -0)) member = 0;
    switch (key) {
      case "name": copy["name"] = member; break;
      case "arguments": copy["arguments"] = member; break;
      default: member = copying.copyMember(copy, key, member, depth);
    }
    if (member === undefined) return undefined;
  }
  return copy;
};
