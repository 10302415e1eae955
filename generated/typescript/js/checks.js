// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
// @ts-nocheck
import * as rules from "./runtime/rules.js";

export function checkRunStatus(value) {
  return rules.choice(value, ["running", "interrupted", "completed", "failed", "aborted"]);
}

export function checkEpochMillis(value) {
  return (
    rules.integer(value) ??
    rules.minimum(value, -9007199254740991) ??
    rules.maximum(value, 9007199254740991)
  );
}

export function checkRunError(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["message"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("message", found, faults);
  } else faults = rules.within("message", rules.missing(), faults);
  if ((member = value["code"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("code", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["message", "code"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkPromptTokensDetails(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["cachedTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("cachedTokens", found, faults);
  }
  if ((member = value["cacheWriteTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("cacheWriteTokens", found, faults);
  }
  if ((member = value["cacheWrite1hTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("cacheWrite1hTokens", found, faults);
  }
  if ((member = value["audioTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("audioTokens", found, faults);
  }
  if ((member = value["videoTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("videoTokens", found, faults);
  }
  if ((member = value["imageTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("imageTokens", found, faults);
  }
  if ((member = value["textTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("textTokens", found, faults);
  }
  if ((member = value["documentTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("documentTokens", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = [
    "cachedTokens", "cacheWriteTokens", "cacheWrite1hTokens", "audioTokens", "videoTokens",
    "imageTokens", "textTokens", "documentTokens",
  ];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkCompletionTokensDetails(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["reasoningTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("reasoningTokens", found, faults);
  }
  if ((member = value["audioTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("audioTokens", found, faults);
  }
  if ((member = value["videoTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("videoTokens", found, faults);
  }
  if ((member = value["imageTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("imageTokens", found, faults);
  }
  if ((member = value["textTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("textTokens", found, faults);
  }
  if ((member = value["documentTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("documentTokens", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = [
    "reasoningTokens", "audioTokens", "videoTokens", "imageTokens", "textTokens",
    "documentTokens",
  ];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkBillingUnit(value) {
  if (typeof value === "string") return rules.string(value);
  return rules.mistyped("string");
}

export function checkBilledUsage(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["quantity"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("quantity", found, faults);
  } else faults = rules.within("quantity", rules.missing(), faults);
  if ((member = value["unit"]) !== undefined) {
    count++;
    if ((found = checkBillingUnit(member))) faults = rules.within("unit", found, faults);
  } else faults = rules.within("unit", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["quantity", "unit"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkProviderUsageDetailsValue(value, depth) {
  if (rules.isObject(value)) return rules.map(value, depth, rules.anything);
  if (Array.isArray(value)) return rules.array(value, depth, rules.anything);
  if (typeof value === "string") return rules.string(value);
  if (typeof value === "number") return rules.number(value);
  if (typeof value === "boolean") return rules.boolean(value);
  return rules.mistyped("object or array or string or number or boolean");
}

export function checkProviderUsageDetails(value, depth) {
  return rules.map(value, depth, checkProviderUsageDetailsValue);
}

export function checkUsageCostBreakdown(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["upstreamCost"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("upstreamCost", found, faults);
  }
  if ((member = value["upstreamInputCost"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("upstreamInputCost", found, faults);
  }
  if ((member = value["upstreamOutputCost"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("upstreamOutputCost", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["upstreamCost", "upstreamInputCost", "upstreamOutputCost"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkTokenUsage(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["promptTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("promptTokens", found, faults);
  } else faults = rules.within("promptTokens", rules.missing(), faults);
  if ((member = value["completionTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("completionTokens", found, faults);
  } else faults = rules.within("completionTokens", rules.missing(), faults);
  if ((member = value["totalTokens"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("totalTokens", found, faults);
  } else faults = rules.within("totalTokens", rules.missing(), faults);
  if ((member = value["promptTokensDetails"]) !== undefined) {
    count++;
    if ((found = checkPromptTokensDetails(member, depth + 1))) faults = rules.within("promptTokensDetails", found, faults);
  }
  if ((member = value["completionTokensDetails"]) !== undefined) {
    count++;
    if ((found = checkCompletionTokensDetails(member, depth + 1))) faults = rules.within("completionTokensDetails", found, faults);
  }
  if ((member = value["billed"]) !== undefined) {
    count++;
    if ((found = checkBilledUsage(member, depth + 1))) faults = rules.within("billed", found, faults);
  }
  if ((member = value["providerUsageDetails"]) !== undefined) {
    count++;
    if ((found = checkProviderUsageDetails(member, depth + 1))) faults = rules.within("providerUsageDetails", found, faults);
  }
  if ((member = value["cost"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("cost", found, faults);
  }
  if ((member = value["costDetails"]) !== undefined) {
    count++;
    if ((found = checkUsageCostBreakdown(member, depth + 1))) faults = rules.within("costDetails", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = [
    "promptTokens", "completionTokens", "totalTokens", "promptTokensDetails",
    "completionTokensDetails", "billed", "providerUsageDetails", "cost", "costDetails",
  ];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkRunKind(value) {
  return rules.choice(value, ["chat", "agent", "activity", "command", "compact"]);
}

export function checkRunArtifactRef(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["artifactId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("artifactId", found, faults);
  } else faults = rules.within("artifactId", rules.missing(), faults);
  if ((member = value["name"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("name", found, faults);
  }
  if ((member = value["mimeType"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("mimeType", found, faults);
  }
  if ((member = value["url"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("url", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["artifactId", "name", "mimeType", "url"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkRunPrincipal(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["id"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("id", found, faults);
  } else faults = rules.within("id", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["id"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkPendingToolReplay(value) {
  return rules.choice(value, ["safe", "never"]);
}

export function checkPendingTool(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["toolCallId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("toolCallId", found, faults);
  } else faults = rules.within("toolCallId", rules.missing(), faults);
  if ((member = value["name"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("name", found, faults);
  } else faults = rules.within("name", rules.missing(), faults);
  if ((member = value["replay"]) !== undefined) {
    count++;
    if ((found = checkPendingToolReplay(member))) faults = rules.within("replay", found, faults);
  } else faults = rules.within("replay", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["toolCallId", "name", "replay"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkRunCheckpointPendingTools(value, depth) {
  return rules.array(value, depth, checkPendingTool);
}

export function checkRunCheckpoint(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["at"]) !== undefined) {
    count++;
    if ((found = checkEpochMillis(member))) faults = rules.within("at", found, faults);
  } else faults = rules.within("at", rules.missing(), faults);
  if ((member = value["pendingTools"]) !== undefined) {
    count++;
    if ((found = checkRunCheckpointPendingTools(member, depth + 1))) faults = rules.within("pendingTools", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["at", "pendingTools"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkRunRecordDriverEpoch(value) {
  return (
    rules.integer(value) ??
    rules.minimum(value, -9007199254740991) ??
    rules.maximum(value, 9007199254740991)
  );
}

export function checkRunRecordArtifacts(value, depth) {
  return rules.array(value, depth, checkRunArtifactRef);
}

export function checkRunRecord(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["runId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("runId", found, faults);
  } else faults = rules.within("runId", rules.missing(), faults);
  if ((member = value["threadId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("threadId", found, faults);
  } else faults = rules.within("threadId", rules.missing(), faults);
  if ((member = value["parentRunId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("parentRunId", found, faults);
  }
  if ((member = value["subagentRunId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("subagentRunId", found, faults);
  }
  if ((member = value["name"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("name", found, faults);
  }
  if ((member = value["status"]) !== undefined) {
    count++;
    if ((found = checkRunStatus(member))) faults = rules.within("status", found, faults);
  } else faults = rules.within("status", rules.missing(), faults);
  if ((member = value["startedAt"]) !== undefined) {
    count++;
    if ((found = checkEpochMillis(member))) faults = rules.within("startedAt", found, faults);
  } else faults = rules.within("startedAt", rules.missing(), faults);
  if ((member = value["finishedAt"]) !== undefined) {
    count++;
    if ((found = checkEpochMillis(member))) faults = rules.within("finishedAt", found, faults);
  }
  if ((member = value["error"]) !== undefined) {
    count++;
    if ((found = checkRunError(member, depth + 1))) faults = rules.within("error", found, faults);
  }
  if ((member = value["usage"]) !== undefined) {
    count++;
    if ((found = checkTokenUsage(member, depth + 1))) faults = rules.within("usage", found, faults);
  }
  if ((member = value["sandboxKey"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("sandboxKey", found, faults);
  }
  if ((member = value["detachedSince"]) !== undefined) {
    count++;
    if ((found = checkEpochMillis(member))) faults = rules.within("detachedSince", found, faults);
  }
  if ((member = value["cancelRequested"]) !== undefined) {
    count++;
    if ((found = rules.boolean(member))) faults = rules.within("cancelRequested", found, faults);
  }
  if ((member = value["driverEpoch"]) !== undefined) {
    count++;
    if ((found = checkRunRecordDriverEpoch(member))) faults = rules.within("driverEpoch", found, faults);
  }
  if ((member = value["kind"]) !== undefined) {
    count++;
    if ((found = checkRunKind(member))) faults = rules.within("kind", found, faults);
  }
  if ((member = value["activity"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("activity", found, faults);
  }
  if ((member = value["agent"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("agent", found, faults);
  }
  if ((member = value["result"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("result", found, faults);
  }
  if ((member = value["artifacts"]) !== undefined) {
    count++;
    if ((found = checkRunRecordArtifacts(member, depth + 1))) faults = rules.within("artifacts", found, faults);
  }
  if ((member = value["principal"]) !== undefined) {
    count++;
    if ((found = checkRunPrincipal(member, depth + 1))) faults = rules.within("principal", found, faults);
  }
  if ((member = value["leaseOwner"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("leaseOwner", found, faults);
  }
  if ((member = value["leaseExpiresAt"]) !== undefined) {
    count++;
    if ((found = checkEpochMillis(member))) faults = rules.within("leaseExpiresAt", found, faults);
  }
  if ((member = value["checkpoint"]) !== undefined) {
    count++;
    if ((found = checkRunCheckpoint(member, depth + 1))) faults = rules.within("checkpoint", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = [
    "runId", "threadId", "parentRunId", "subagentRunId", "name", "status", "startedAt",
    "finishedAt", "error", "usage", "sandboxKey", "detachedSince", "cancelRequested",
    "driverEpoch", "kind", "activity", "agent", "result", "artifacts", "principal",
    "leaseOwner", "leaseExpiresAt", "checkpoint",
  ];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}
