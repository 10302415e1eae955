// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import * as rules from "./runtime/rules.js";

export function checkRunStatus(value: unknown): rules.Faults {
  return rules.choice(value, ["running", "interrupted", "completed", "failed", "aborted"]);
}

export function checkEpochMillis(value: unknown): rules.Faults {
  return (
    rules.integer(value) ??
    rules.minimum(value, -9007199254740991) ??
    rules.maximum(value, 9007199254740991)
  );
}

export function checkRunError(value: unknown, depth: number): rules.Faults {
  if (!rules.isPlainObject(value, depth)) return rules.mistyped("object");
  const members = new rules.Members();
  let member;
  if ((member = value["message"]) !== undefined) members.add("message", rules.string(member));
  else members.lacks("message");
  if ((member = value["code"]) !== undefined) members.add("code", rules.string(member));
  return members.others(value, depth, ["message", "code"], rules.anything);
}

export function checkPromptTokensDetails(value: unknown, depth: number): rules.Faults {
  if (!rules.isPlainObject(value, depth)) return rules.mistyped("object");
  const members = new rules.Members();
  let member;
  if ((member = value["cachedTokens"]) !== undefined)
    members.add("cachedTokens", rules.number(member));
  if ((member = value["cacheWriteTokens"]) !== undefined)
    members.add("cacheWriteTokens", rules.number(member));
  if ((member = value["cacheWrite1hTokens"]) !== undefined)
    members.add("cacheWrite1hTokens", rules.number(member));
  if ((member = value["audioTokens"]) !== undefined)
    members.add("audioTokens", rules.number(member));
  if ((member = value["videoTokens"]) !== undefined)
    members.add("videoTokens", rules.number(member));
  if ((member = value["imageTokens"]) !== undefined)
    members.add("imageTokens", rules.number(member));
  if ((member = value["textTokens"]) !== undefined) members.add("textTokens", rules.number(member));
  if ((member = value["documentTokens"]) !== undefined)
    members.add("documentTokens", rules.number(member));
  return members.others(
    value,
    depth,
    [
      "cachedTokens", "cacheWriteTokens", "cacheWrite1hTokens", "audioTokens", "videoTokens",
      "imageTokens", "textTokens", "documentTokens",
    ],
    rules.anything,
  );
}

export function checkCompletionTokensDetails(value: unknown, depth: number): rules.Faults {
  if (!rules.isPlainObject(value, depth)) return rules.mistyped("object");
  const members = new rules.Members();
  let member;
  if ((member = value["reasoningTokens"]) !== undefined)
    members.add("reasoningTokens", rules.number(member));
  if ((member = value["audioTokens"]) !== undefined)
    members.add("audioTokens", rules.number(member));
  if ((member = value["videoTokens"]) !== undefined)
    members.add("videoTokens", rules.number(member));
  if ((member = value["imageTokens"]) !== undefined)
    members.add("imageTokens", rules.number(member));
  if ((member = value["textTokens"]) !== undefined) members.add("textTokens", rules.number(member));
  if ((member = value["documentTokens"]) !== undefined)
    members.add("documentTokens", rules.number(member));
  return members.others(
    value,
    depth,
    [
      "reasoningTokens", "audioTokens", "videoTokens", "imageTokens", "textTokens",
      "documentTokens",
    ],
    rules.anything,
  );
}

export function checkBillingUnit(value: unknown): rules.Faults {
  if (typeof value === "string") return rules.string(value);
  return rules.mistyped("string");
}

export function checkBilledUsage(value: unknown, depth: number): rules.Faults {
  if (!rules.isPlainObject(value, depth)) return rules.mistyped("object");
  const members = new rules.Members();
  let member;
  if ((member = value["quantity"]) !== undefined) members.add("quantity", rules.number(member));
  else members.lacks("quantity");
  if ((member = value["unit"]) !== undefined) members.add("unit", checkBillingUnit(member));
  else members.lacks("unit");
  return members.others(value, depth, ["quantity", "unit"], rules.anything);
}

export function checkProviderUsageDetailsValue(value: unknown, depth: number): rules.Faults {
  if (rules.isObject(value)) return rules.map(value, depth, rules.anything);
  if (Array.isArray(value)) return rules.array(value, depth, rules.anything);
  if (typeof value === "string") return rules.string(value);
  if (typeof value === "number") return rules.number(value);
  if (typeof value === "boolean") return rules.boolean(value);
  return rules.mistyped("object or array or string or number or boolean");
}

export function checkProviderUsageDetails(value: unknown, depth: number): rules.Faults {
  return rules.map(value, depth, checkProviderUsageDetailsValue);
}

export function checkUsageCostBreakdown(value: unknown, depth: number): rules.Faults {
  if (!rules.isPlainObject(value, depth)) return rules.mistyped("object");
  const members = new rules.Members();
  let member;
  if ((member = value["upstreamCost"]) !== undefined)
    members.add("upstreamCost", rules.number(member));
  if ((member = value["upstreamInputCost"]) !== undefined)
    members.add("upstreamInputCost", rules.number(member));
  if ((member = value["upstreamOutputCost"]) !== undefined)
    members.add("upstreamOutputCost", rules.number(member));
  return members.others(
    value,
    depth,
    ["upstreamCost", "upstreamInputCost", "upstreamOutputCost"],
    rules.anything,
  );
}

export function checkTokenUsage(value: unknown, depth: number): rules.Faults {
  if (!rules.isPlainObject(value, depth)) return rules.mistyped("object");
  const members = new rules.Members();
  let member;
  if ((member = value["promptTokens"]) !== undefined)
    members.add("promptTokens", rules.number(member));
  else members.lacks("promptTokens");
  if ((member = value["completionTokens"]) !== undefined)
    members.add("completionTokens", rules.number(member));
  else members.lacks("completionTokens");
  if ((member = value["totalTokens"]) !== undefined)
    members.add("totalTokens", rules.number(member));
  else members.lacks("totalTokens");
  if ((member = value["promptTokensDetails"]) !== undefined)
    members.add("promptTokensDetails", checkPromptTokensDetails(member, depth + 1));
  if ((member = value["completionTokensDetails"]) !== undefined)
    members.add("completionTokensDetails", checkCompletionTokensDetails(member, depth + 1));
  if ((member = value["billed"]) !== undefined)
    members.add("billed", checkBilledUsage(member, depth + 1));
  if ((member = value["providerUsageDetails"]) !== undefined)
    members.add("providerUsageDetails", checkProviderUsageDetails(member, depth + 1));
  if ((member = value["cost"]) !== undefined) members.add("cost", rules.number(member));
  if ((member = value["costDetails"]) !== undefined)
    members.add("costDetails", checkUsageCostBreakdown(member, depth + 1));
  return members.others(
    value,
    depth,
    [
      "promptTokens", "completionTokens", "totalTokens", "promptTokensDetails",
      "completionTokensDetails", "billed", "providerUsageDetails", "cost", "costDetails",
    ],
    rules.anything,
  );
}

export function checkRunKind(value: unknown): rules.Faults {
  return rules.choice(value, ["chat", "agent", "activity", "command", "compact"]);
}

export function checkRunArtifactRef(value: unknown, depth: number): rules.Faults {
  if (!rules.isPlainObject(value, depth)) return rules.mistyped("object");
  const members = new rules.Members();
  let member;
  if ((member = value["artifactId"]) !== undefined) members.add("artifactId", rules.string(member));
  else members.lacks("artifactId");
  if ((member = value["name"]) !== undefined) members.add("name", rules.string(member));
  if ((member = value["mimeType"]) !== undefined) members.add("mimeType", rules.string(member));
  if ((member = value["url"]) !== undefined) members.add("url", rules.string(member));
  return members.others(
    value,
    depth,
    ["artifactId", "name", "mimeType", "url"],
    rules.anything,
  );
}

export function checkRunPrincipal(value: unknown, depth: number): rules.Faults {
  if (!rules.isPlainObject(value, depth)) return rules.mistyped("object");
  const members = new rules.Members();
  let member;
  if ((member = value["id"]) !== undefined) members.add("id", rules.string(member));
  else members.lacks("id");
  return members.others(value, depth, ["id"], rules.anything);
}

export function checkPendingToolReplay(value: unknown): rules.Faults {
  return rules.choice(value, ["safe", "never"]);
}

export function checkPendingTool(value: unknown, depth: number): rules.Faults {
  if (!rules.isPlainObject(value, depth)) return rules.mistyped("object");
  const members = new rules.Members();
  let member;
  if ((member = value["toolCallId"]) !== undefined) members.add("toolCallId", rules.string(member));
  else members.lacks("toolCallId");
  if ((member = value["name"]) !== undefined) members.add("name", rules.string(member));
  else members.lacks("name");
  if ((member = value["replay"]) !== undefined)
    members.add("replay", checkPendingToolReplay(member));
  else members.lacks("replay");
  return members.others(value, depth, ["toolCallId", "name", "replay"], rules.anything);
}

export function checkRunCheckpointPendingTools(value: unknown, depth: number): rules.Faults {
  return rules.array(value, depth, checkPendingTool);
}

export function checkRunCheckpoint(value: unknown, depth: number): rules.Faults {
  if (!rules.isPlainObject(value, depth)) return rules.mistyped("object");
  const members = new rules.Members();
  let member;
  if ((member = value["at"]) !== undefined) members.add("at", checkEpochMillis(member));
  else members.lacks("at");
  if ((member = value["pendingTools"]) !== undefined)
    members.add("pendingTools", checkRunCheckpointPendingTools(member, depth + 1));
  return members.others(value, depth, ["at", "pendingTools"], rules.anything);
}

export function checkRunRecordDriverEpoch(value: unknown): rules.Faults {
  return (
    rules.integer(value) ??
    rules.minimum(value, -9007199254740991) ??
    rules.maximum(value, 9007199254740991)
  );
}

export function checkRunRecordArtifacts(value: unknown, depth: number): rules.Faults {
  return rules.array(value, depth, checkRunArtifactRef);
}

export function checkRunRecord(value: unknown, depth: number): rules.Faults {
  if (!rules.isPlainObject(value, depth)) return rules.mistyped("object");
  const members = new rules.Members();
  let member;
  if ((member = value["runId"]) !== undefined) members.add("runId", rules.string(member));
  else members.lacks("runId");
  if ((member = value["threadId"]) !== undefined) members.add("threadId", rules.string(member));
  else members.lacks("threadId");
  if ((member = value["parentRunId"]) !== undefined)
    members.add("parentRunId", rules.string(member));
  if ((member = value["subagentRunId"]) !== undefined)
    members.add("subagentRunId", rules.string(member));
  if ((member = value["name"]) !== undefined) members.add("name", rules.string(member));
  if ((member = value["status"]) !== undefined) members.add("status", checkRunStatus(member));
  else members.lacks("status");
  if ((member = value["startedAt"]) !== undefined)
    members.add("startedAt", checkEpochMillis(member));
  else members.lacks("startedAt");
  if ((member = value["finishedAt"]) !== undefined)
    members.add("finishedAt", checkEpochMillis(member));
  if ((member = value["error"]) !== undefined)
    members.add("error", checkRunError(member, depth + 1));
  if ((member = value["usage"]) !== undefined)
    members.add("usage", checkTokenUsage(member, depth + 1));
  if ((member = value["sandboxKey"]) !== undefined) members.add("sandboxKey", rules.string(member));
  if ((member = value["detachedSince"]) !== undefined)
    members.add("detachedSince", checkEpochMillis(member));
  if ((member = value["cancelRequested"]) !== undefined)
    members.add("cancelRequested", rules.boolean(member));
  if ((member = value["driverEpoch"]) !== undefined)
    members.add("driverEpoch", checkRunRecordDriverEpoch(member));
  if ((member = value["kind"]) !== undefined) members.add("kind", checkRunKind(member));
  if ((member = value["activity"]) !== undefined) members.add("activity", rules.string(member));
  if ((member = value["agent"]) !== undefined) members.add("agent", rules.string(member));
  if ((member = value["result"]) !== undefined)
    members.add("result", rules.anything(member, depth + 1));
  if ((member = value["artifacts"]) !== undefined)
    members.add("artifacts", checkRunRecordArtifacts(member, depth + 1));
  if ((member = value["principal"]) !== undefined)
    members.add("principal", checkRunPrincipal(member, depth + 1));
  if ((member = value["leaseOwner"]) !== undefined) members.add("leaseOwner", rules.string(member));
  if ((member = value["leaseExpiresAt"]) !== undefined)
    members.add("leaseExpiresAt", checkEpochMillis(member));
  if ((member = value["checkpoint"]) !== undefined)
    members.add("checkpoint", checkRunCheckpoint(member, depth + 1));
  return members.others(
    value,
    depth,
    [
      "runId", "threadId", "parentRunId", "subagentRunId", "name", "status", "startedAt",
      "finishedAt", "error", "usage", "sandboxKey", "detachedSince", "cancelRequested",
      "driverEpoch", "kind", "activity", "agent", "result", "artifacts", "principal",
      "leaseOwner", "leaseExpiresAt", "checkpoint",
    ],
    rules.anything,
  );
}
