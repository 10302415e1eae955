// Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
import { Contract } from "./runtime/contract.js";
import type * as types from "./types.js";

export const contract: Contract<types.RunRecord> = new Contract({
  $schema: "https://json-schema.org/draft/2020-12/schema",
  type: "object",
  required: ["runId", "threadId", "status", "startedAt"],
  properties: {
    runId: { type: "string" },
    threadId: { type: "string" },
    parentRunId: { type: "string" },
    subagentRunId: { type: "string" },
    name: { type: "string" },
    status: { $ref: "#/$defs/RunStatus" },
    startedAt: { $ref: "#/$defs/EpochMillis" },
    finishedAt: { $ref: "#/$defs/EpochMillis" },
    error: { $ref: "#/$defs/RunError" },
    usage: { $ref: "#/$defs/TokenUsage" },
    sandboxKey: { type: "string" },
    detachedSince: { $ref: "#/$defs/EpochMillis" },
    cancelRequested: { type: "boolean" },
    driverEpoch: { type: "integer", minimum: -9007199254740991, maximum: 9007199254740991 },
    kind: { $ref: "#/$defs/RunKind" },
    activity: { type: "string" },
    agent: { type: "string" },
    result: {},
    artifacts: { type: "array", items: { $ref: "#/$defs/RunArtifactRef" } },
    principal: { $ref: "#/$defs/RunPrincipal" },
    leaseOwner: { type: "string" },
    leaseExpiresAt: { $ref: "#/$defs/EpochMillis" },
    checkpoint: { $ref: "#/$defs/RunCheckpoint" },
  },
  $defs: {
    EpochMillis: { type: "integer", minimum: -9007199254740991, maximum: 9007199254740991 },
    RunStatus: { enum: ["running", "interrupted", "completed", "failed", "aborted"] },
    RunKind: { enum: ["chat", "agent", "activity", "command", "compact"] },
    RunError: {
      type: "object",
      required: ["message"],
      properties: { message: { type: "string" }, code: { type: "string" } },
    },
    RunPrincipal: { type: "object", required: ["id"], properties: { id: { type: "string" } } },
    RunArtifactRef: {
      type: "object",
      required: ["artifactId"],
      properties: {
        artifactId: { type: "string" },
        name: { type: "string" },
        mimeType: { type: "string" },
        url: { type: "string" },
      },
    },
    RunCheckpoint: {
      type: "object",
      required: ["at"],
      properties: {
        at: { $ref: "#/$defs/EpochMillis" },
        pendingTools: { type: "array", items: { $ref: "#/$defs/PendingTool" } },
      },
    },
    PendingTool: {
      type: "object",
      required: ["toolCallId", "name", "replay"],
      properties: {
        toolCallId: { type: "string" },
        name: { type: "string" },
        replay: { enum: ["safe", "never"] },
      },
    },
    TokenUsage: {
      type: "object",
      required: ["promptTokens", "completionTokens", "totalTokens"],
      properties: {
        promptTokens: { type: "number" },
        completionTokens: { type: "number" },
        totalTokens: { type: "number" },
        promptTokensDetails: { $ref: "#/$defs/PromptTokensDetails" },
        completionTokensDetails: { $ref: "#/$defs/CompletionTokensDetails" },
        billed: { $ref: "#/$defs/BilledUsage" },
        providerUsageDetails: { $ref: "#/$defs/ProviderUsageDetails" },
        cost: { type: "number" },
        costDetails: { $ref: "#/$defs/UsageCostBreakdown" },
      },
    },
    PromptTokensDetails: {
      type: "object",
      properties: {
        cachedTokens: { type: "number" },
        cacheWriteTokens: { type: "number" },
        cacheWrite1hTokens: { type: "number" },
        audioTokens: { type: "number" },
        videoTokens: { type: "number" },
        imageTokens: { type: "number" },
        textTokens: { type: "number" },
        documentTokens: { type: "number" },
      },
    },
    CompletionTokensDetails: {
      type: "object",
      properties: {
        reasoningTokens: { type: "number" },
        audioTokens: { type: "number" },
        videoTokens: { type: "number" },
        imageTokens: { type: "number" },
        textTokens: { type: "number" },
        documentTokens: { type: "number" },
      },
    },
    BilledUsage: {
      type: "object",
      required: ["quantity", "unit"],
      properties: { quantity: { type: "number" }, unit: { $ref: "#/$defs/BillingUnit" } },
    },
    BillingUnit: {
      anyOf: [
        {
          enum: [
            "tokens",
            "seconds",
            "characters",
            "images",
            "videos",
            "megapixels",
            "requests",
            "units",
          ],
        },
        { type: "string" },
      ],
    },
    ProviderUsageDetails: {
      type: "object",
      additionalProperties: { type: ["object", "array", "string", "number", "boolean"] },
    },
    UsageCostBreakdown: {
      type: "object",
      properties: {
        upstreamCost: { type: "number" },
        upstreamInputCost: { type: "number" },
        upstreamOutputCost: { type: "number" },
      },
    },
  },
});
