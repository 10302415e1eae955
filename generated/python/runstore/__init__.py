# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""Models and stores for RunRecord."""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from ._runtime.values import MISSING, JsonValue, Missing
from .errors import (
    ConfigurationError,
    FenceError,
    InvalidRowError,
    InvalidValueError,
    MigrationError,
    StoreClosedError,
    StoreError,
    TableError,
    UnavailableError,
)
from .models import (
    BilledUsage,
    BillingUnit,
    ClaimResult,
    CompletionTokensDetails,
    EpochMillis,
    PendingTool,
    PromptTokensDetails,
    ProviderUsageDetails,
    RenewLeaseResult,
    RunArtifactRef,
    RunCheckpoint,
    RunError,
    RunKind,
    RunPrincipal,
    RunRecord,
    RunStatus,
    TokenUsage,
    UsageCostBreakdown,
)

# The stores load on first use, so that a program that needs only models has no driver.
if _TYPE_CHECKING:
    from .store import AsyncRunStore, RunStore
    from .stores import AsyncStores, Stores
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import store, stores

        found = globals()[name] = getattr(stores, name, None) or getattr(store, name)
        return found

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "MISSING",
    "AsyncRunStore",
    "AsyncStores",
    "BilledUsage",
    "BillingUnit",
    "ClaimResult",
    "CompletionTokensDetails",
    "ConfigurationError",
    "EpochMillis",
    "FenceError",
    "InvalidRowError",
    "InvalidValueError",
    "JsonValue",
    "MigrationError",
    "Missing",
    "PendingTool",
    "PromptTokensDetails",
    "ProviderUsageDetails",
    "RenewLeaseResult",
    "RunArtifactRef",
    "RunCheckpoint",
    "RunError",
    "RunKind",
    "RunPrincipal",
    "RunRecord",
    "RunStatus",
    "RunStore",
    "StoreClosedError",
    "StoreError",
    "Stores",
    "TableError",
    "TokenUsage",
    "UnavailableError",
    "UsageCostBreakdown",
]
