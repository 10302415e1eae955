// It compiles only if what we give TanStack AI has the types that it asks for.
import type * as published from "@tanstack/ai";
import { resumeServerSentEventsResponse, toServerSentEventsResponse } from "@tanstack/ai";
import { withLocks } from "@tanstack/ai/locks";
import type * as ours from "../../generated/typescript/src/index.js";
import {
  type ChatMessage,
  durability,
  locks,
  persistence,
} from "../../generated/typescript/src/tanstack/index.js";
import type { Exact, Same } from "../typescript/exact.js";
import type * as declared from "./ai-persistence.js";

type Given = ReturnType<typeof persistence>["stores"];
type Wanted = Required<declared.AIPersistence["stores"]>;

// Against the published types of @tanstack/ai.
type Loose = "content" | "metadata" | "structuredOutput";
true satisfies Exact<Omit<ChatMessage, Loose>, Omit<published.ModelMessage, Loose>>;
true satisfies Same<keyof ChatMessage, keyof published.ModelMessage>;
true satisfies Exact<ChatMessage["content"], published.ModelMessage["content"]>;
true satisfies Same<keyof ours.ActivityRecord, keyof published.ActivityRecord>;
true satisfies Exact<ours.PersistedArtifactRef, published.PersistedArtifactRef>;
true satisfies Same<keyof Given["metadata"], keyof published.MetadataStore>;
true satisfies Same<keyof Given["runs"], keyof published.RunStore>;

export function use(stores: ours.Stores, request: Request, stream: AsyncIterable<never>): void {
  persistence(stores).stores.runs satisfies published.RunStore;
  persistence(stores).stores.metadata satisfies Required<published.MetadataStore>;
  stores.metadata satisfies Required<published.MetadataStore>;
  withLocks(locks(stores));
  const log = durability(stores, request);
  toServerSentEventsResponse(stream, { durability: { adapter: log } });
  resumeServerSentEventsResponse({ adapter: durability(stores, { runId: "r", offset: "-1" }) });
  durability<published.StreamChunk>(stores, request) satisfies published.StreamDurability;
}

// Against our declarations of @tanstack/ai-persistence.
true satisfies Same<keyof Given, keyof Wanted>;
true satisfies Same<keyof Given["interrupts"], keyof Wanted["interrupts"]>;
true satisfies Exact<ours.InterruptRecord, declared.InterruptRecord>;
true satisfies Exact<ours.GenerationRunRecord, declared.GenerationRunRecord>;
true satisfies Exact<ours.ArtifactRecord, declared.ArtifactRecord>;

export const accepted = (stores: ours.Stores): { stores: Wanted } => persistence(stores);

export async function refused({ messages, interrupts }: Given): Promise<void> {
  // @ts-expect-error A part needs its source.
  await messages.saveThread("t", [{ role: "user", content: [{ type: "image" }] }]);
  // @ts-expect-error An answer cannot be pending.
  await interrupts.commitBatch([{ interruptId: "i", status: "pending" }]);
}
