// Generated from the schemas by `runstore-gen generate`. Do not edit.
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

export function checkArtifactRecord(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["artifactId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("artifactId", found, faults);
  } else faults = rules.within("artifactId", rules.missing(), faults);
  if ((member = value["runId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("runId", found, faults);
  } else faults = rules.within("runId", rules.missing(), faults);
  if ((member = value["threadId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("threadId", found, faults);
  } else faults = rules.within("threadId", rules.missing(), faults);
  if ((member = value["blobKey"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("blobKey", found, faults);
  }
  if ((member = value["name"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("name", found, faults);
  } else faults = rules.within("name", rules.missing(), faults);
  if ((member = value["mimeType"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("mimeType", found, faults);
  } else faults = rules.within("mimeType", rules.missing(), faults);
  if ((member = value["size"]) !== undefined) {
    count++;
    if ((found = checkRunRecordDriverEpoch(member))) faults = rules.within("size", found, faults);
  } else faults = rules.within("size", rules.missing(), faults);
  if ((member = value["sourceUrl"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("sourceUrl", found, faults);
  }
  if ((member = value["createdAt"]) !== undefined) {
    count++;
    if ((found = checkRunRecordDriverEpoch(member))) faults = rules.within("createdAt", found, faults);
  } else faults = rules.within("createdAt", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = [
    "artifactId", "runId", "threadId", "blobKey", "name", "mimeType", "size", "sourceUrl",
    "createdAt",
  ];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkPersistedArtifactSourceActivity(value) {
  return rules.choice(value, ["image", "audio", "tts", "video", "transcription"]);
}

export function checkPersistedArtifactSourceMediaType(value) {
  return rules.choice(value, ["image", "audio", "video", "document", "json"]);
}

export function checkPersistedArtifactSource(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["activity"]) !== undefined) {
    count++;
    if ((found = checkPersistedArtifactSourceActivity(member))) faults = rules.within("activity", found, faults);
  } else faults = rules.within("activity", rules.missing(), faults);
  if ((member = value["path"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("path", found, faults);
  } else faults = rules.within("path", rules.missing(), faults);
  if ((member = value["provider"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("provider", found, faults);
  } else faults = rules.within("provider", rules.missing(), faults);
  if ((member = value["model"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("model", found, faults);
  } else faults = rules.within("model", rules.missing(), faults);
  if ((member = value["mediaType"]) !== undefined) {
    count++;
    if ((found = checkPersistedArtifactSourceMediaType(member))) faults = rules.within("mediaType", found, faults);
  }
  if ((member = value["jobId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("jobId", found, faults);
  }
  if ((member = value["expiresAt"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("expiresAt", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["activity", "path", "provider", "model", "mediaType", "jobId", "expiresAt"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkPersistedArtifactRefRole(value) {
  return rules.choice(value, ["input", "output"]);
}

export function checkPersistedArtifactRef(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["role"]) !== undefined) {
    count++;
    if ((found = checkPersistedArtifactRefRole(member))) faults = rules.within("role", found, faults);
  } else faults = rules.within("role", rules.missing(), faults);
  if ((member = value["artifactId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("artifactId", found, faults);
  } else faults = rules.within("artifactId", rules.missing(), faults);
  if ((member = value["threadId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("threadId", found, faults);
  } else faults = rules.within("threadId", rules.missing(), faults);
  if ((member = value["runId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("runId", found, faults);
  } else faults = rules.within("runId", rules.missing(), faults);
  if ((member = value["name"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("name", found, faults);
  } else faults = rules.within("name", rules.missing(), faults);
  if ((member = value["mimeType"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("mimeType", found, faults);
  } else faults = rules.within("mimeType", rules.missing(), faults);
  if ((member = value["size"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("size", found, faults);
  } else faults = rules.within("size", rules.missing(), faults);
  if ((member = value["createdAt"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("createdAt", found, faults);
  } else faults = rules.within("createdAt", rules.missing(), faults);
  if ((member = value["sourceUrl"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("sourceUrl", found, faults);
  }
  if ((member = value["url"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("url", found, faults);
  }
  if ((member = value["source"]) !== undefined) {
    count++;
    if ((found = checkPersistedArtifactSource(member, depth + 1))) faults = rules.within("source", found, faults);
  } else faults = rules.within("source", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = [
    "role", "artifactId", "threadId", "runId", "name", "mimeType", "size", "createdAt",
    "sourceUrl", "url", "source",
  ];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkGenerationRunRecordArtifacts(value, depth) {
  return rules.array(value, depth, checkPersistedArtifactRef);
}

export function checkGenerationRunRecord(value, depth) {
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
  if ((member = value["activity"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("activity", found, faults);
  } else faults = rules.within("activity", rules.missing(), faults);
  if ((member = value["provider"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("provider", found, faults);
  } else faults = rules.within("provider", rules.missing(), faults);
  if ((member = value["model"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("model", found, faults);
  } else faults = rules.within("model", rules.missing(), faults);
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
  if ((member = value["result"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("result", found, faults);
  }
  if ((member = value["artifacts"]) !== undefined) {
    count++;
    if ((found = checkGenerationRunRecordArtifacts(member, depth + 1))) faults = rules.within("artifacts", found, faults);
  }
  if ((member = value["usage"]) !== undefined) {
    count++;
    if ((found = checkTokenUsage(member, depth + 1))) faults = rules.within("usage", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = [
    "runId", "threadId", "activity", "provider", "model", "status", "startedAt",
    "finishedAt", "error", "result", "artifacts", "usage",
  ];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkInterruptStatus(value) {
  return rules.choice(value, ["pending", "resolved", "cancelled"]);
}

export function checkInterruptRecordPayload(value, depth) {
  return rules.map(value, depth, rules.anything);
}

export function checkInterruptRecord(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["interruptId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("interruptId", found, faults);
  } else faults = rules.within("interruptId", rules.missing(), faults);
  if ((member = value["runId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("runId", found, faults);
  } else faults = rules.within("runId", rules.missing(), faults);
  if ((member = value["threadId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("threadId", found, faults);
  } else faults = rules.within("threadId", rules.missing(), faults);
  if ((member = value["status"]) !== undefined) {
    count++;
    if ((found = checkInterruptStatus(member))) faults = rules.within("status", found, faults);
  } else faults = rules.within("status", rules.missing(), faults);
  if ((member = value["requestedAt"]) !== undefined) {
    count++;
    if ((found = checkEpochMillis(member))) faults = rules.within("requestedAt", found, faults);
  } else faults = rules.within("requestedAt", rules.missing(), faults);
  if ((member = value["resolvedAt"]) !== undefined) {
    count++;
    if ((found = checkEpochMillis(member))) faults = rules.within("resolvedAt", found, faults);
  }
  if ((member = value["payload"]) !== undefined) {
    count++;
    if ((found = checkInterruptRecordPayload(member, depth + 1))) faults = rules.within("payload", found, faults);
  } else faults = rules.within("payload", rules.missing(), faults);
  if ((member = value["response"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("response", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = [
    "interruptId", "runId", "threadId", "status", "requestedAt", "resolvedAt", "payload",
    "response",
  ];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkLockRecord(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["key"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("key", found, faults);
  } else faults = rules.within("key", rules.missing(), faults);
  if ((member = value["owner"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("owner", found, faults);
  } else faults = rules.within("owner", rules.missing(), faults);
  if ((member = value["expiresAt"]) !== undefined) {
    count++;
    if ((found = checkRunRecordDriverEpoch(member))) faults = rules.within("expiresAt", found, faults);
  } else faults = rules.within("expiresAt", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["key", "owner", "expiresAt"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkMetadataRecord(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["namespace"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("namespace", found, faults);
  } else faults = rules.within("namespace", rules.missing(), faults);
  if ((member = value["key"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("key", found, faults);
  } else faults = rules.within("key", rules.missing(), faults);
  if ((member = value["value"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("value", found, faults);
  } else faults = rules.within("value", rules.missing(), faults);
  if ((member = value["writeId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("writeId", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["namespace", "key", "value", "writeId"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkStreamBatchBatch(value) {
  return (
    rules.integer(value) ??
    rules.minimum(value, 1) ??
    rules.maximum(value, 9007199254740991)
  );
}

export function checkStreamBatch(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["runId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("runId", found, faults);
  } else faults = rules.within("runId", rules.missing(), faults);
  if ((member = value["batch"]) !== undefined) {
    count++;
    if ((found = checkStreamBatchBatch(member))) faults = rules.within("batch", found, faults);
  } else faults = rules.within("batch", rules.missing(), faults);
  if ((member = value["chunks"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("chunks", found, faults);
  } else faults = rules.within("chunks", rules.missing(), faults);
  if ((member = value["closed"]) !== undefined) {
    count++;
    if ((found = rules.boolean(member))) faults = rules.within("closed", found, faults);
  } else faults = rules.within("closed", rules.missing(), faults);
  if ((member = value["appendedAt"]) !== undefined) {
    count++;
    if ((found = checkEpochMillis(member))) faults = rules.within("appendedAt", found, faults);
  } else faults = rules.within("appendedAt", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["runId", "batch", "chunks", "closed", "appendedAt"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkActivityRecord(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["id"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("id", found, faults);
  } else faults = rules.within("id", rules.missing(), faults);
  if ((member = value["activityType"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("activityType", found, faults);
  } else faults = rules.within("activityType", rules.missing(), faults);
  if ((member = value["content"]) !== undefined) {
    count++;
    if ((found = checkInterruptRecordPayload(member, depth + 1))) faults = rules.within("content", found, faults);
  } else faults = rules.within("content", rules.missing(), faults);
  if ((member = value["index"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("index", found, faults);
  } else faults = rules.within("index", rules.missing(), faults);
  if ((member = value["subagentRunId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("subagentRunId", found, faults);
  }
  if ((member = value["metadata"]) !== undefined) {
    count++;
    if ((found = checkInterruptRecordPayload(member, depth + 1))) faults = rules.within("metadata", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["id", "activityType", "content", "index", "subagentRunId", "metadata"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkThreadActivitiesActivities(value, depth) {
  return rules.array(value, depth, checkActivityRecord);
}

export function checkThreadActivities(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["threadId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("threadId", found, faults);
  } else faults = rules.within("threadId", rules.missing(), faults);
  if ((member = value["activities"]) !== undefined) {
    count++;
    if ((found = checkThreadActivitiesActivities(member, depth + 1))) faults = rules.within("activities", found, faults);
  } else faults = rules.within("activities", rules.missing(), faults);
  if ((member = value["updatedAt"]) !== undefined) {
    count++;
    if ((found = checkRunRecordDriverEpoch(member))) faults = rules.within("updatedAt", found, faults);
  } else faults = rules.within("updatedAt", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["threadId", "activities", "updatedAt"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkMessageRole(value) {
  return rules.choice(value, ["user", "assistant", "tool", "system"]);
}

export function checkTextPartType(value) {
  return rules.choice(value, ["text"]);
}

export function checkTextPart(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkTextPartType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["content"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("content", found, faults);
  } else faults = rules.within("content", rules.missing(), faults);
  if ((member = value["metadata"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("metadata", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "content", "metadata"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkContentPartDataSourceType(value) {
  return rules.choice(value, ["data"]);
}

export function checkContentPartDataSource(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkContentPartDataSourceType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["value"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("value", found, faults);
  } else faults = rules.within("value", rules.missing(), faults);
  if ((member = value["mimeType"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("mimeType", found, faults);
  } else faults = rules.within("mimeType", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "value", "mimeType"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkContentPartUrlSourceType(value) {
  return rules.choice(value, ["url"]);
}

export function checkContentPartUrlSource(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkContentPartUrlSourceType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["value"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("value", found, faults);
  } else faults = rules.within("value", rules.missing(), faults);
  if ((member = value["mimeType"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("mimeType", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "value", "mimeType"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkContentPartFileSourceType(value) {
  return rules.choice(value, ["file"]);
}

export function checkContentPartFileSource(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkContentPartFileSourceType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["value"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("value", found, faults);
  } else faults = rules.within("value", rules.missing(), faults);
  if ((member = value["provider"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("provider", found, faults);
  }
  if ((member = value["mimeType"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("mimeType", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "value", "provider", "mimeType"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkContentPartSource(value, depth) {
  if (rules.isObject(value)) {
    switch (value["type"]) {
      case "data":
        return checkContentPartDataSource(value, depth);
      case "url":
        return checkContentPartUrlSource(value, depth);
      case "file":
        return checkContentPartFileSource(value, depth);
      default:
        return rules.unknownTag(value, "type", ["data", "url", "file"]);
    }
  }
  return rules.mistyped("object");
}

export function checkImagePartType(value) {
  return rules.choice(value, ["image"]);
}

export function checkImagePart(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkImagePartType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["source"]) !== undefined) {
    count++;
    if ((found = checkContentPartSource(member, depth + 1))) faults = rules.within("source", found, faults);
  } else faults = rules.within("source", rules.missing(), faults);
  if ((member = value["id"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("id", found, faults);
  }
  if ((member = value["metadata"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("metadata", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "source", "id", "metadata"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkAudioPartType(value) {
  return rules.choice(value, ["audio"]);
}

export function checkAudioPart(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkAudioPartType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["source"]) !== undefined) {
    count++;
    if ((found = checkContentPartSource(member, depth + 1))) faults = rules.within("source", found, faults);
  } else faults = rules.within("source", rules.missing(), faults);
  if ((member = value["id"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("id", found, faults);
  }
  if ((member = value["metadata"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("metadata", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "source", "id", "metadata"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkVideoPartType(value) {
  return rules.choice(value, ["video"]);
}

export function checkVideoPart(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkVideoPartType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["source"]) !== undefined) {
    count++;
    if ((found = checkContentPartSource(member, depth + 1))) faults = rules.within("source", found, faults);
  } else faults = rules.within("source", rules.missing(), faults);
  if ((member = value["id"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("id", found, faults);
  }
  if ((member = value["metadata"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("metadata", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "source", "id", "metadata"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkDocumentPartType(value) {
  return rules.choice(value, ["document"]);
}

export function checkDocumentPart(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkDocumentPartType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["source"]) !== undefined) {
    count++;
    if ((found = checkContentPartSource(member, depth + 1))) faults = rules.within("source", found, faults);
  } else faults = rules.within("source", rules.missing(), faults);
  if ((member = value["id"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("id", found, faults);
  }
  if ((member = value["metadata"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("metadata", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "source", "id", "metadata"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkContentPart(value, depth) {
  if (rules.isObject(value)) {
    switch (value["type"]) {
      case "text":
        return checkTextPart(value, depth);
      case "image":
        return checkImagePart(value, depth);
      case "audio":
        return checkAudioPart(value, depth);
      case "video":
        return checkVideoPart(value, depth);
      case "document":
        return checkDocumentPart(value, depth);
      default:
        return rules.unknownTag(value, "type", ["text", "image", "audio", "video", "document"]);
    }
  }
  return rules.mistyped("object");
}

export function checkFunctionCall(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["name"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("name", found, faults);
  } else faults = rules.within("name", rules.missing(), faults);
  if ((member = value["arguments"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("arguments", found, faults);
  } else faults = rules.within("arguments", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["name", "arguments"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkToolCallType(value) {
  return rules.choice(value, ["function"]);
}

export function checkToolCall(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["id"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("id", found, faults);
  } else faults = rules.within("id", rules.missing(), faults);
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkToolCallType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["function"]) !== undefined) {
    count++;
    if ((found = checkFunctionCall(member, depth + 1))) faults = rules.within("function", found, faults);
  } else faults = rules.within("function", rules.missing(), faults);
  if ((member = value["encryptedValue"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("encryptedValue", found, faults);
  }
  if ((member = value["metadata"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("metadata", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["id", "type", "function", "encryptedValue", "metadata"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkThinkingBlock(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["content"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("content", found, faults);
  } else faults = rules.within("content", rules.missing(), faults);
  if ((member = value["signature"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("signature", found, faults);
  }
  if ((member = value["redacted"]) !== undefined) {
    count++;
    if ((found = rules.boolean(member))) faults = rules.within("redacted", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["content", "signature", "redacted"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkThinkingBlockRefType(value) {
  return rules.choice(value, ["thinking"]);
}

export function checkThinkingBlockRef(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkThinkingBlockRefType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["index"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("index", found, faults);
  } else faults = rules.within("index", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "index"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkTextBlockRef(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkTextPartType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["length"]) !== undefined) {
    count++;
    if ((found = rules.number(member))) faults = rules.within("length", found, faults);
  } else faults = rules.within("length", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "length"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkToolCallBlockRefType(value) {
  return rules.choice(value, ["tool-call"]);
}

export function checkToolCallBlockRef(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkToolCallBlockRefType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["id"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("id", found, faults);
  } else faults = rules.within("id", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "id"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkModelMessageBlock(value, depth) {
  if (rules.isObject(value)) {
    switch (value["type"]) {
      case "thinking":
        return checkThinkingBlockRef(value, depth);
      case "text":
        return checkTextBlockRef(value, depth);
      case "tool-call":
        return checkToolCallBlockRef(value, depth);
      default:
        return rules.unknownTag(value, "type", ["thinking", "text", "tool-call"]);
    }
  }
  return rules.mistyped("object");
}

export function checkMidConversationChangeTools(value, depth) {
  return rules.array(value, depth, rules.string);
}

export function checkMidConversationChange(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["tools"]) !== undefined) {
    count++;
    if ((found = checkMidConversationChangeTools(member, depth + 1))) faults = rules.within("tools", found, faults);
  }
  if ((member = value["toolsAdded"]) !== undefined) {
    count++;
    if ((found = checkMidConversationChangeTools(member, depth + 1))) faults = rules.within("toolsAdded", found, faults);
  }
  if ((member = value["systemPrompts"]) !== undefined) {
    count++;
    if ((found = checkMidConversationChangeTools(member, depth + 1))) faults = rules.within("systemPrompts", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["tools", "toolsAdded", "systemPrompts"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkCompleteStructuredOutputType(value) {
  return rules.choice(value, ["structured-output"]);
}

export function checkCompleteStructuredOutputStatus(value) {
  return rules.choice(value, ["complete"]);
}

export function checkCompleteStructuredOutput(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkCompleteStructuredOutputType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["status"]) !== undefined) {
    count++;
    if ((found = checkCompleteStructuredOutputStatus(member))) faults = rules.within("status", found, faults);
  } else faults = rules.within("status", rules.missing(), faults);
  if ((member = value["data"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("data", found, faults);
  } else faults = rules.within("data", rules.missing(), faults);
  if ((member = value["partial"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("partial", found, faults);
  }
  if ((member = value["raw"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("raw", found, faults);
  } else faults = rules.within("raw", rules.missing(), faults);
  if ((member = value["reasoning"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("reasoning", found, faults);
  }
  if ((member = value["errorMessage"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("errorMessage", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "status", "data", "partial", "raw", "reasoning", "errorMessage"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkIncompleteStructuredOutputStatus(value) {
  return rules.choice(value, ["streaming", "error"]);
}

export function checkIncompleteStructuredOutput(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["type"]) !== undefined) {
    count++;
    if ((found = checkCompleteStructuredOutputType(member))) faults = rules.within("type", found, faults);
  } else faults = rules.within("type", rules.missing(), faults);
  if ((member = value["status"]) !== undefined) {
    count++;
    if ((found = checkIncompleteStructuredOutputStatus(member))) faults = rules.within("status", found, faults);
  } else faults = rules.within("status", rules.missing(), faults);
  if ((member = value["partial"]) !== undefined) {
    count++;
    if ((found = rules.anything(member, depth + 1))) faults = rules.within("partial", found, faults);
  }
  if ((member = value["raw"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("raw", found, faults);
  } else faults = rules.within("raw", rules.missing(), faults);
  if ((member = value["reasoning"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("reasoning", found, faults);
  }
  if ((member = value["errorMessage"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("errorMessage", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["type", "status", "partial", "raw", "reasoning", "errorMessage"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkStructuredOutputPart(value, depth) {
  if (rules.isObject(value)) {
    switch (value["status"]) {
      case "complete":
        return checkCompleteStructuredOutput(value, depth);
      case "streaming":
      case "error":
        return checkIncompleteStructuredOutput(value, depth);
      default:
        return rules.unknownTag(value, "status", ["complete", "streaming", "error"]);
    }
  }
  return rules.mistyped("object");
}

export function checkModelMessageContent(value, depth) {
  if (typeof value === "string") return rules.string(value);
  if (value === null) return rules.nullValue(value);
  if (Array.isArray(value)) return rules.array(value, depth, checkContentPart);
  return rules.mistyped("string or null or array");
}

export function checkModelMessageToolCalls(value, depth) {
  return rules.array(value, depth, checkToolCall);
}

export function checkModelMessageThinking(value, depth) {
  return rules.array(value, depth, checkThinkingBlock);
}

export function checkModelMessageBlockOrder(value, depth) {
  return rules.array(value, depth, checkModelMessageBlock);
}

export function checkModelMessage(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["role"]) !== undefined) {
    count++;
    if ((found = checkMessageRole(member))) faults = rules.within("role", found, faults);
  } else faults = rules.within("role", rules.missing(), faults);
  if ((member = value["content"]) !== undefined) {
    count++;
    if ((found = checkModelMessageContent(member, depth + 1))) faults = rules.within("content", found, faults);
  }
  if ((member = value["name"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("name", found, faults);
  }
  if ((member = value["toolCalls"]) !== undefined) {
    count++;
    if ((found = checkModelMessageToolCalls(member, depth + 1))) faults = rules.within("toolCalls", found, faults);
  }
  if ((member = value["toolCallId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("toolCallId", found, faults);
  }
  if ((member = value["thinking"]) !== undefined) {
    count++;
    if ((found = checkModelMessageThinking(member, depth + 1))) faults = rules.within("thinking", found, faults);
  }
  if ((member = value["blockOrder"]) !== undefined) {
    count++;
    if ((found = checkModelMessageBlockOrder(member, depth + 1))) faults = rules.within("blockOrder", found, faults);
  }
  if ((member = value["error"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("error", found, faults);
  }
  if ((member = value["midConversationChange"]) !== undefined) {
    count++;
    if ((found = checkMidConversationChange(member, depth + 1))) faults = rules.within("midConversationChange", found, faults);
  }
  if ((member = value["metadata"]) !== undefined) {
    count++;
    if ((found = checkInterruptRecordPayload(member, depth + 1))) faults = rules.within("metadata", found, faults);
  }
  if ((member = value["structuredOutput"]) !== undefined) {
    count++;
    if ((found = checkStructuredOutputPart(member, depth + 1))) faults = rules.within("structuredOutput", found, faults);
  }
  if ((member = value["id"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("id", found, faults);
  }
  if ((member = value["createdAt"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("createdAt", found, faults);
  }
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = [
    "role", "content", "name", "toolCalls", "toolCallId", "thinking", "blockOrder", "error",
    "midConversationChange", "metadata", "structuredOutput", "id", "createdAt",
  ];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}

export function checkThreadRecordMessages(value, depth) {
  return rules.array(value, depth, checkModelMessage);
}

export function checkThreadRecord(value, depth) {
  if (!rules.isObjectAt(value, depth)) return rules.mistyped("object");
  let member, found, faults;
  let count = 0;
  if ((member = value["threadId"]) !== undefined) {
    count++;
    if ((found = rules.string(member))) faults = rules.within("threadId", found, faults);
  } else faults = rules.within("threadId", rules.missing(), faults);
  if ((member = value["messages"]) !== undefined) {
    count++;
    if ((found = checkThreadRecordMessages(member, depth + 1))) faults = rules.within("messages", found, faults);
  } else faults = rules.within("messages", rules.missing(), faults);
  if ((member = value["updatedAt"]) !== undefined) {
    count++;
    if ((found = checkRunRecordDriverEpoch(member))) faults = rules.within("updatedAt", found, faults);
  } else faults = rules.within("updatedAt", rules.missing(), faults);
  if (depth < 0) return faults;
  for (const _ in value) count--;
  const isPlain = !value["toJSON"] && Object.getPrototypeOf(value) === Object.prototype;
  if (count === 0 && isPlain) return faults;
  const fields = ["threadId", "messages", "updatedAt"];
  return rules.otherKeys(value, depth, fields, rules.anything, faults);
}
