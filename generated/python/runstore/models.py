# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
# ruff: noqa: UP037, UP040, UP046, RUF100
"""`RunRecord` and its parts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from pydantic import Field

from ._runtime.record import BaseRecord
from ._runtime.values import (
    MISSING,
    Bounds,
    JsonValue,
    Number,
    Omittable,
    OmittableOrNull,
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

else:
    ClaimResult = RunRecord
    RenewLeaseResult = RunRecord
