# Generated from the schemas by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP035, UP037, UP040, UP046, RUF100
"""The records and their parts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from pydantic import Field
from typing_extensions import TypeAliasType

from ._runtime.record import BaseRecord
from ._runtime.values import (
    MISSING,
    Bounds,
    JsonValue,
    Number,
    Omittable,
    OmittableOrNull,
    Tagged,
)

RunStatus: TypeAlias = Literal[
    "running", "interrupted", "completed", "failed", "aborted"
]
"""Where the run stands. `completed`, `failed` and `aborted` are terminal.
`interrupted` is a pause for a person's answer, and the run can go on.
"""

EpochMillis: TypeAlias = Annotated[
    int, Bounds(ge=-9007199254740991, le=9007199254740991)
]
"""Milliseconds since 1970-01-01 UTC, within the integers that JavaScript holds
exactly.
"""

BillingUnit: TypeAlias = (
    Literal[
        "tokens",
        "seconds",
        "characters",
        "images",
        "videos",
        "megapixels",
        "requests",
        "units",
    ]
    | str
)
"""What a billed amount counts. The list has the usual units; a provider may use any
other text.
"""

ProviderUsageDetails: TypeAlias = dict[
    str, dict[str, JsonValue] | list[JsonValue] | str | Number | bool
]
"""Figures that only this provider has. A value may be anything but null."""

RunKind: TypeAlias = Literal["chat", "agent", "activity", "command", "compact"]
"""The sort of work, when a host session recorded the run. A plain `chat()` sets
none.
"""

InterruptStatus: TypeAlias = Literal["pending", "resolved", "cancelled"]
"""Whether the question is still open."""

MessageRole: TypeAlias = Literal["user", "assistant", "tool", "system"]
"""Who speaks. TanStack's type lacks `system`, but `chat()` keeps a request's system
and developer messages under it.
"""

ContentPartSource = TypeAliasType(
    "ContentPartSource",
    "Annotated[ContentPartDataSource | ContentPartUrlSource | ContentPartFileSource, Tagged('type', 'type', {'data': 'ContentPartDataSource', 'url': 'ContentPartUrlSource', 'file': 'ContentPartFileSource'})]",
)
"""Where a part's bytes are."""

ContentPart = TypeAliasType(
    "ContentPart",
    "Annotated[TextPart | ImagePart | AudioPart | VideoPart | DocumentPart, Tagged('type', 'type', {'text': 'TextPart', 'image': 'ImagePart', 'audio': 'AudioPart', 'video': 'VideoPart', 'document': 'DocumentPart'})]",
)
"""One piece of a message's content."""

ModelMessageBlock = TypeAliasType(
    "ModelMessageBlock",
    "Annotated[ThinkingBlockRef | TextBlockRef | ToolCallBlockRef, Tagged('type', 'type', {'thinking': 'ThinkingBlockRef', 'text': 'TextBlockRef', 'tool-call': 'ToolCallBlockRef'})]",
)
"""Points to one block of an assistant message."""

StructuredOutputPart = TypeAliasType(
    "StructuredOutputPart",
    "Annotated[CompleteStructuredOutput | IncompleteStructuredOutput, Tagged('status', 'status', {'complete': 'CompleteStructuredOutput', 'streaming': 'IncompleteStructuredOutput', 'error': 'IncompleteStructuredOutput'})]",
)
"""An answer that follows the app's output schema."""


class RunError(BaseRecord):
    """The cause of a failed run."""

    message: str
    """Text for people. Its wording may change, so do not branch on it."""
    code: Omittable[str] = None
    """A fixed label for programs, if the provider gave one."""


class PromptTokensDetails(BaseRecord):
    """Prompt tokens by sort. Each provider reports only some."""

    cached_tokens: Annotated[Omittable[Number], Field(alias="cachedTokens")] = None
    """Served from the cache."""
    cache_write_tokens: Annotated[
        Omittable[Number], Field(alias="cacheWriteTokens")
    ] = None
    """Put into the cache."""
    cache_write1h_tokens: Annotated[
        Omittable[Number], Field(alias="cacheWrite1hTokens")
    ] = None
    """Of those put into the cache, the ones kept for an hour."""
    audio_tokens: Annotated[Omittable[Number], Field(alias="audioTokens")] = None
    """Spent on audio."""
    video_tokens: Annotated[Omittable[Number], Field(alias="videoTokens")] = None
    """Spent on video."""
    image_tokens: Annotated[Omittable[Number], Field(alias="imageTokens")] = None
    """Spent on images."""
    text_tokens: Annotated[Omittable[Number], Field(alias="textTokens")] = None
    """Spent on text."""
    document_tokens: Annotated[Omittable[Number], Field(alias="documentTokens")] = None
    """Spent on documents."""


class CompletionTokensDetails(BaseRecord):
    """Completion tokens by sort. Each provider reports only some."""

    reasoning_tokens: Annotated[Omittable[Number], Field(alias="reasoningTokens")] = (
        None
    )
    """Spent on reasoning."""
    audio_tokens: Annotated[Omittable[Number], Field(alias="audioTokens")] = None
    """Spent on audio."""
    video_tokens: Annotated[Omittable[Number], Field(alias="videoTokens")] = None
    """Spent on video."""
    image_tokens: Annotated[Omittable[Number], Field(alias="imageTokens")] = None
    """Spent on images."""
    text_tokens: Annotated[Omittable[Number], Field(alias="textTokens")] = None
    """Spent on text."""
    document_tokens: Annotated[Omittable[Number], Field(alias="documentTokens")] = None
    """Spent on documents."""


class BilledUsage(BaseRecord):
    """
    An amount charged for in something other than tokens, such as seconds of
    video.
    """

    quantity: Number
    """How many units."""
    unit: BillingUnit
    """
    What a billed amount counts. The list has the usual units; a provider may use
    any other text.
    """


class UsageCostBreakdown(BaseRecord):
    """What a gateway paid the provider behind it."""

    upstream_cost: Annotated[Omittable[Number], Field(alias="upstreamCost")] = None
    """In all."""
    upstream_input_cost: Annotated[
        Omittable[Number], Field(alias="upstreamInputCost")
    ] = None
    """For the prompt."""
    upstream_output_cost: Annotated[
        Omittable[Number], Field(alias="upstreamOutputCost")
    ] = None
    """For the completion."""


class TokenUsage(BaseRecord):
    """What the run consumed, as its provider reported it."""

    prompt_tokens: Annotated[Number, Field(alias="promptTokens")]
    """Tokens sent to the model."""
    completion_tokens: Annotated[Number, Field(alias="completionTokens")]
    """Tokens that the model produced."""
    total_tokens: Annotated[Number, Field(alias="totalTokens")]
    """The provider's own total, which can be more than the other two added up."""
    prompt_tokens_details: Annotated[
        Omittable[PromptTokensDetails], Field(alias="promptTokensDetails")
    ] = None
    """Prompt tokens by sort. Each provider reports only some."""
    completion_tokens_details: Annotated[
        Omittable[CompletionTokensDetails], Field(alias="completionTokensDetails")
    ] = None
    """Completion tokens by sort. Each provider reports only some."""
    billed: Omittable[BilledUsage] = None
    """
    An amount charged for in something other than tokens, such as seconds of
    video.
    """
    provider_usage_details: Annotated[
        Omittable[ProviderUsageDetails], Field(alias="providerUsageDetails")
    ] = None
    """Figures that only this provider has. A value may be anything but null."""
    cost: Omittable[Number] = None
    """The price of the request, if the provider gave one."""
    cost_details: Annotated[
        Omittable[UsageCostBreakdown], Field(alias="costDetails")
    ] = None
    """What a gateway paid the provider behind it."""


class RunArtifactRef(BaseRecord):
    """Points to something that a run made and that is stored elsewhere."""

    artifact_id: Annotated[str, Field(alias="artifactId")]
    """Identifies the artifact."""
    name: Omittable[str] = None
    """A name to show."""
    mime_type: Annotated[Omittable[str], Field(alias="mimeType")] = None
    """Its media type."""
    url: Omittable[str] = None
    """Where to get it."""


class RunPrincipal(BaseRecord):
    """The user or service on whose behalf the run started."""

    id: str
    """The id that the host's authorisation gave."""


class PendingTool(BaseRecord):
    """A tool call that began and has no result yet."""

    tool_call_id: Annotated[str, Field(alias="toolCallId")]
    """Identifies the call."""
    name: str
    """The tool that was called."""
    replay: Literal["safe", "never"]
    """Whether a resumed run may make the call again."""


class RunCheckpoint(BaseRecord):
    """
    What a driver needs to resume after a crash, saved between model and tool
    calls.
    """

    at: EpochMillis
    """When it was saved."""
    pending_tools: Annotated[
        Omittable[list[PendingTool]], Field(alias="pendingTools")
    ] = None
    """The tool calls that were still open then."""


class RunRecord(BaseRecord):
    """
    The stored state of one agent run, as TanStack AI defines it. A run is one
    turn of a conversation: a one-shot generation job has no conversation, and
    does not belong in this record.
    """

    run_id: Annotated[str, Field(alias="runId")]
    """Identifies the run."""
    thread_id: Annotated[str, Field(alias="threadId")]
    """
    The conversation that the run is part of. A subagent's record has
    `subagent:<subagentRunId>` here, so a search by conversation never finds it.
    """
    parent_run_id: Annotated[Omittable[str], Field(alias="parentRunId")] = None
    """
    On a subagent's record, the run that started it. Subagents are found through
    this field.
    """
    subagent_run_id: Annotated[Omittable[str], Field(alias="subagentRunId")] = None
    """On a subagent's record, the id that its stream carries. It equals `runId`."""
    name: Omittable[str] = None
    """On a subagent's record, the subagent's name."""
    status: RunStatus
    """
    Where the run stands. `completed`, `failed` and `aborted` are terminal.
    `interrupted` is a pause for a person's answer, and the run can go on.
    """
    started_at: Annotated[EpochMillis, Field(alias="startedAt")]
    """When the run began."""
    finished_at: Annotated[Omittable[EpochMillis], Field(alias="finishedAt")] = None
    """When the run reached a terminal status. An interrupted run has none."""
    error: Omittable[RunError] = None
    """The cause of a failed run."""
    usage: Omittable[TokenUsage] = None
    """What the run consumed, as its provider reported it."""
    sandbox_key: Annotated[Omittable[str], Field(alias="sandboxKey")] = None
    """
    The sandbox to tear down when the run is reclaimed. It must round-trip, with
    `detachedSince`, or detached runs are never reclaimed.
    """
    detached_since: Annotated[Omittable[EpochMillis], Field(alias="detachedSince")] = (
        None
    )
    """
    When the last viewer left; absent while one is attached. It must round-trip,
    with `sandboxKey`, or detached runs are never reclaimed.
    """
    cancel_requested: Annotated[Omittable[bool], Field(alias="cancelRequested")] = None
    """
    Someone asked for the run to stop. This records intent and is not a status:
    the run goes on until its driver notices and ends it.
    """
    driver_epoch: Annotated[
        Omittable[Annotated[int, Bounds(ge=-9007199254740991, le=9007199254740991)]],
        Field(alias="driverEpoch"),
    ] = None
    """
    A fencing token, absent until the run is first claimed. Each claim raises it,
    so a driver that holds an older value knows that it was replaced.
    """
    kind: Omittable[RunKind] = None
    """
    The sort of work, when a host session recorded the run. A plain `chat()` sets
    none.
    """
    activity: Omittable[str] = None
    """For a run of kind `activity`, which activity, such as `image`."""
    agent: Omittable[str] = None
    """For a run of kind `agent`, which agent."""
    result: OmittableOrNull[JsonValue] = MISSING
    """
    What the finished run gave: any JSON value, null included. It holds ids, links
    and text, not media.
    """
    artifacts: Omittable[list[RunArtifactRef]] = None
    """The lasting things that the run made."""
    principal: Omittable[RunPrincipal] = None
    """The user or service on whose behalf the run started."""
    lease_owner: Annotated[Omittable[str], Field(alias="leaseOwner")] = None
    """The host that drives the run now."""
    lease_expires_at: Annotated[
        Omittable[EpochMillis], Field(alias="leaseExpiresAt")
    ] = None
    """
    When that host's claim lapses unless it is renewed. From then on another host
    may claim the run.
    """
    checkpoint: Omittable[RunCheckpoint] = None
    """
    What a driver needs to resume after a crash, saved between model and tool
    calls.
    """


class ArtifactRecord(BaseRecord):
    """
    Describes a file that a generation job read or made. Its bytes are in the
    app's blob store.
    """

    artifact_id: Annotated[str, Field(alias="artifactId")]
    """Identifies the file."""
    run_id: Annotated[str, Field(alias="runId")]
    """The job."""
    thread_id: Annotated[str, Field(alias="threadId")]
    """The job's thread."""
    blob_key: Annotated[Omittable[str], Field(alias="blobKey")] = None
    """Its key in the blob store."""
    name: str
    """A name to show."""
    mime_type: Annotated[str, Field(alias="mimeType")]
    """Its media type."""
    size: Annotated[int, Bounds(ge=-9007199254740991, le=9007199254740991)]
    """Its length in bytes."""
    source_url: Annotated[Omittable[str], Field(alias="sourceUrl")] = None
    """Where its bytes came from."""
    created_at: Annotated[
        Annotated[int, Bounds(ge=-9007199254740991, le=9007199254740991)],
        Field(alias="createdAt"),
    ]
    """When it was stored, in epoch milliseconds."""


class PersistedArtifactSource(BaseRecord):
    """The call in which a file appeared."""

    activity: Literal["image", "audio", "tts", "video", "transcription"]
    """The sort of call."""
    path: str
    """Its place in the call's input or result, such as `images.0`."""
    provider: str
    """The provider."""
    model: str
    """The provider's model."""
    media_type: Annotated[
        Omittable[Literal["image", "audio", "video", "document", "json"]],
        Field(alias="mediaType"),
    ] = None
    """The sort of file."""
    job_id: Annotated[Omittable[str], Field(alias="jobId")] = None
    """The provider's id for the job."""
    expires_at: Annotated[Omittable[str], Field(alias="expiresAt")] = None
    """When the provider's link expires."""


class PersistedArtifactRef(BaseRecord):
    """Points to a stored file that a job read or made."""

    role: Literal["input", "output"]
    """Whether the job read it or made it."""
    artifact_id: Annotated[str, Field(alias="artifactId")]
    """Identifies the file."""
    thread_id: Annotated[str, Field(alias="threadId")]
    """The job's thread."""
    run_id: Annotated[str, Field(alias="runId")]
    """The job."""
    name: str
    """A name to show."""
    mime_type: Annotated[str, Field(alias="mimeType")]
    """Its media type."""
    size: Number
    """Its length in bytes."""
    created_at: Annotated[str, Field(alias="createdAt")]
    """When it was stored, as ISO 8601 text."""
    source_url: Annotated[Omittable[str], Field(alias="sourceUrl")] = None
    """Where its bytes came from. Such a link often expires."""
    url: Omittable[str] = None
    """Where the app serves it."""
    source: PersistedArtifactSource
    """The call in which a file appeared."""


class GenerationRunRecord(BaseRecord):
    """
    The stored state of one job that generates an image, a video, speech or the
    like.
    """

    run_id: Annotated[str, Field(alias="runId")]
    """Identifies the job."""
    thread_id: Annotated[str, Field(alias="threadId")]
    """
    The place in the app that the job fills. A later job for that place has the
    same.
    """
    activity: str
    """What is generated, such as `image`."""
    provider: str
    """The provider that runs it."""
    model: str
    """The provider's model."""
    status: RunStatus
    """
    Where the run stands. `completed`, `failed` and `aborted` are terminal.
    `interrupted` is a pause for a person's answer, and the run can go on.
    """
    started_at: Annotated[EpochMillis, Field(alias="startedAt")]
    """When the job began."""
    finished_at: Annotated[Omittable[EpochMillis], Field(alias="finishedAt")] = None
    """When it ended."""
    error: Omittable[RunError] = None
    """The cause of a failed run."""
    result: OmittableOrNull[JsonValue] = MISSING
    """
    What it gave: any JSON value, null included. It holds ids, links and text, not
    media.
    """
    artifacts: Omittable[list[PersistedArtifactRef]] = None
    """The stored files that it read or made."""
    usage: Omittable[TokenUsage] = None
    """What the run consumed, as its provider reported it."""


class InterruptRecord(BaseRecord):
    """
    A question on which a run paused, such as whether a tool may run, and its
    answer.
    """

    interrupt_id: Annotated[str, Field(alias="interruptId")]
    """Identifies the interrupt."""
    run_id: Annotated[str, Field(alias="runId")]
    """The run that paused."""
    thread_id: Annotated[str, Field(alias="threadId")]
    """That run's conversation."""
    status: InterruptStatus
    """Whether the question is still open."""
    requested_at: Annotated[EpochMillis, Field(alias="requestedAt")]
    """When the run asked."""
    resolved_at: Annotated[Omittable[EpochMillis], Field(alias="resolvedAt")] = None
    """When it was resolved or cancelled."""
    payload: dict[str, JsonValue]
    """The question."""
    response: OmittableOrNull[JsonValue] = MISSING
    """The answer: any JSON value, null included."""


class LockRecord(BaseRecord):
    """A lock that is held, or whose holder died."""

    key: str
    """Identifies the lock."""
    owner: str
    """Identifies its holder."""
    expires_at: Annotated[
        Annotated[int, Bounds(ge=-9007199254740991, le=9007199254740991)],
        Field(alias="expiresAt"),
    ]
    """
    When it frees itself unless it is renewed, in epoch milliseconds by the
    database's clock.
    """


class MetadataRecord(BaseRecord):
    """A value that the app or a middleware keeps under a namespace and a key."""

    namespace: str
    """Keeps one user of the store apart from the others."""
    key: str
    """Identifies the value within its namespace."""
    value: JsonValue
    """Any JSON value, null included."""
    write_id: Annotated[Omittable[str], Field(alias="writeId")] = None
    """
    Random, and new with each write. `getVersioned` derives the revision from it.
    A row that other code inserted has none.
    """


class StreamBatch(BaseRecord):
    """The chunks that one append added to a run's log."""

    run_id: Annotated[str, Field(alias="runId")]
    """The run whose log it is."""
    batch: Annotated[int, Bounds(ge=1, le=9007199254740991)]
    """Counts the log's batches from 1, with no gaps."""
    chunks: str
    """
    A JSON array of AG-UI events. It is kept as text because a delta may end in
    half a surrogate pair, which the next delta completes.
    """
    closed: bool
    """If this is the log's last batch, its readers end here."""
    appended_at: Annotated[EpochMillis, Field(alias="appendedAt")]
    """When it was stored."""


class ActivityRecord(BaseRecord):
    """
    Something for the front end to draw, such as a plan or a search's progress. A
    model never sees it.
    """

    id: str
    """Identifies the activity."""
    activity_type: Annotated[str, Field(alias="activityType")]
    """Chooses how it is drawn."""
    content: dict[str, JsonValue]
    """What is drawn."""
    index: Number
    """Its position in the transcript that the front end shows."""
    subagent_run_id: Annotated[Omittable[str], Field(alias="subagentRunId")] = None
    """The subagent that it came from."""
    metadata: Omittable[dict[str, JsonValue]] = None
    """The app's own data."""


class ThreadActivities(BaseRecord):
    """What the front end shows beside one conversation's messages."""

    thread_id: Annotated[str, Field(alias="threadId")]
    """Identifies the conversation."""
    activities: list[ActivityRecord]
    """All its activities."""
    updated_at: Annotated[
        Annotated[int, Bounds(ge=-9007199254740991, le=9007199254740991)],
        Field(alias="updatedAt"),
    ]
    """When they were last saved, in epoch milliseconds."""


class TextPart(BaseRecord):
    """Text among other parts."""

    type: Literal["text"]
    content: str
    """The text."""
    metadata: OmittableOrNull[JsonValue] = MISSING
    """Settings for one provider."""


class ContentPartDataSource(BaseRecord):
    """Bytes inside the message."""

    type: Literal["data"]
    value: str
    """The bytes, in base64."""
    mime_type: Annotated[str, Field(alias="mimeType")]
    """Their media type."""


class ContentPartUrlSource(BaseRecord):
    """Bytes at an address."""

    type: Literal["url"]
    value: str
    """The URL."""
    mime_type: Annotated[Omittable[str], Field(alias="mimeType")] = None
    """Their media type."""


class ContentPartFileSource(BaseRecord):
    """Bytes that were uploaded to a provider."""

    type: Literal["file"]
    value: str
    """The handle that the provider gave."""
    provider: Omittable[str] = None
    """The provider that can resolve the handle."""
    mime_type: Annotated[Omittable[str], Field(alias="mimeType")] = None
    """Their media type."""


class ImagePart(BaseRecord):
    """An image."""

    type: Literal["image"]
    source: ContentPartSource
    """Where a part's bytes are."""
    id: Omittable[str] = None
    """Identifies the part."""
    metadata: OmittableOrNull[JsonValue] = MISSING
    """Settings for one provider."""


class AudioPart(BaseRecord):
    """A sound recording."""

    type: Literal["audio"]
    source: ContentPartSource
    """Where a part's bytes are."""
    id: Omittable[str] = None
    """Identifies the part."""
    metadata: OmittableOrNull[JsonValue] = MISSING
    """Settings for one provider."""


class VideoPart(BaseRecord):
    """A video."""

    type: Literal["video"]
    source: ContentPartSource
    """Where a part's bytes are."""
    id: Omittable[str] = None
    """Identifies the part."""
    metadata: OmittableOrNull[JsonValue] = MISSING
    """Settings for one provider."""


class DocumentPart(BaseRecord):
    """A document, such as a PDF."""

    type: Literal["document"]
    source: ContentPartSource
    """Where a part's bytes are."""
    id: Omittable[str] = None
    """Identifies the part."""
    metadata: OmittableOrNull[JsonValue] = MISSING
    """Settings for one provider."""


class FunctionCall(BaseRecord):
    """A tool and its input."""

    name: str
    """The tool's name."""
    arguments: str
    """The input as JSON text. It is incomplete if the model was cut off."""


class ToolCall(BaseRecord):
    """A model's request to run a tool."""

    id: str
    """Identifies the call."""
    type: Literal["function"]
    function: FunctionCall
    """A tool and its input."""
    encrypted_value: Annotated[Omittable[str], Field(alias="encryptedValue")] = None
    """The provider's opaque reasoning for this call."""
    metadata: OmittableOrNull[JsonValue] = MISSING
    """What one provider needs to have back."""


class ThinkingBlock(BaseRecord):
    """One stretch of a model's reasoning."""

    content: str
    """Its text, which is empty if it is redacted."""
    signature: Omittable[str] = None
    """The provider's signature, or the encrypted reasoning."""
    redacted: Omittable[bool] = None
    """The provider encrypted it."""


class ThinkingBlockRef(BaseRecord):
    """Points into `thinking`."""

    type: Literal["thinking"]
    index: Number
    """The block's index."""


class TextBlockRef(BaseRecord):
    """Points to the next stretch of `content`."""

    type: Literal["text"]
    length: Number
    """Its length in UTF-16 code units."""


class ToolCallBlockRef(BaseRecord):
    """Points into `toolCalls`."""

    type: Literal["tool-call"]
    id: str
    """The call's id."""


class MidConversationChange(BaseRecord):
    """The tools and system prompts that changed before an assistant message."""

    tools: Omittable[list[str]] = None
    """At a starting point, the names of all the tools."""
    tools_added: Annotated[Omittable[list[str]], Field(alias="toolsAdded")] = None
    """The names of the tools that are new."""
    system_prompts: Annotated[Omittable[list[str]], Field(alias="systemPrompts")] = None
    """Hashes of the prompts: all at a starting point, and otherwise the new ones."""


class CompleteStructuredOutput(BaseRecord):
    """A structured answer that was finished and validated."""

    type: Literal["structured-output"]
    status: Literal["complete"]
    data: JsonValue
    """The answer."""
    partial: OmittableOrNull[JsonValue] = MISSING
    """What could be parsed of `raw` so far."""
    raw: str
    """The JSON text that the model wrote."""
    reasoning: Omittable[str] = None
    """The model's reasoning, if it gave any."""
    error_message: Annotated[Omittable[str], Field(alias="errorMessage")] = None
    """Why it failed."""


class IncompleteStructuredOutput(BaseRecord):
    """A structured answer that is still arriving, or that failed."""

    type: Literal["structured-output"]
    status: Literal["streaming", "error"]
    partial: OmittableOrNull[JsonValue] = MISSING
    """What could be parsed of `raw` so far."""
    raw: str
    """The JSON text that the model wrote."""
    reasoning: Omittable[str] = None
    """The model's reasoning, if it gave any."""
    error_message: Annotated[Omittable[str], Field(alias="errorMessage")] = None
    """Why it failed."""


class ModelMessage(BaseRecord):
    """One message, in the form that a model is given."""

    role: MessageRole
    """
    Who speaks. TanStack's type lacks `system`, but `chat()` keeps a request's
    system and developer messages under it.
    """
    content: OmittableOrNull[str | list[ContentPart] | None] = MISSING
    """
    Text, or parts. TanStack's type requires it, but `chat()` leaves it out of an
    assistant message that the browser sent back with no text.
    """
    name: Omittable[str] = None
    """The name of the author, or of the tool."""
    tool_calls: Annotated[Omittable[list[ToolCall]], Field(alias="toolCalls")] = None
    """The tools that an assistant message calls."""
    tool_call_id: Annotated[Omittable[str], Field(alias="toolCallId")] = None
    """On a tool's result, the call that it answers."""
    thinking: Omittable[list[ThinkingBlock]] = None
    """The model's reasoning, which goes back to the provider unchanged."""
    block_order: Annotated[
        Omittable[list[ModelMessageBlock]], Field(alias="blockOrder")
    ] = None
    """
    The order of an assistant message's blocks, where it is not thinking, then
    text, then tool calls.
    """
    error: Omittable[str] = None
    """On a tool's result, why the tool failed."""
    mid_conversation_change: Annotated[
        Omittable[MidConversationChange], Field(alias="midConversationChange")
    ] = None
    """The tools and system prompts that changed before an assistant message."""
    metadata: Omittable[dict[str, JsonValue]] = None
    """The app's own data. TanStack's is under the key `tanstack`."""
    structured_output: Annotated[
        Omittable[StructuredOutputPart], Field(alias="structuredOutput")
    ] = None
    """An answer that follows the app's output schema."""
    id: Omittable[str] = None
    """
    Identifies the message. TanStack merges a request into the stored transcript
    by it.
    """
    created_at: Annotated[Omittable[str], Field(alias="createdAt")] = None
    """When the message was made, as ISO 8601 text."""


class ThreadRecord(BaseRecord):
    """The transcript of one conversation."""

    thread_id: Annotated[str, Field(alias="threadId")]
    """
    Identifies the conversation. A subagent's transcript has
    `subagent:<subagentRunId>`.
    """
    messages: list[ModelMessage]
    """The whole transcript, in order."""
    updated_at: Annotated[
        Annotated[int, Bounds(ge=-9007199254740991, le=9007199254740991)],
        Field(alias="updatedAt"),
    ]
    """When it was last saved, in epoch milliseconds."""


# These narrow the fields that they inherit.
# pyright: reportIncompatibleVariableOverride=false, reportGeneralTypeIssues=false
if TYPE_CHECKING:

    class ClaimResult(RunRecord):
        """What `claim` returns: a `RunRecord` with these fields present."""

        driver_epoch: Annotated[int, Bounds(ge=-9007199254740991, le=9007199254740991)]
        lease_owner: str
        lease_expires_at: EpochMillis

    class RenewLeaseResult(RunRecord):
        """What `renew_lease` returns: a `RunRecord` with these fields present."""

        driver_epoch: Annotated[int, Bounds(ge=-9007199254740991, le=9007199254740991)]
        lease_expires_at: EpochMillis

    class ReplaceWriteResult(MetadataRecord):
        """What `replace_write` returns: a `MetadataRecord` with these fields present."""

        write_id: str

    class EnsureWriteIdResult(MetadataRecord):
        """What `ensure_write_id` returns: a `MetadataRecord` with these fields present."""

        write_id: str

else:
    ClaimResult = RunRecord
    RenewLeaseResult = RunRecord
    ReplaceWriteResult = MetadataRecord
    EnsureWriteIdResult = MetadataRecord
