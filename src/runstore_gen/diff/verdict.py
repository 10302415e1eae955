"""The changes, given what the settings accept, worded for each kind of report."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from ..errors import Finding, quoted
from ..parse.bundle import Bundle
from ..text import markdown_code, markdown_text
from .rules import Change

_ADVICE = "To let them pass, add these to `accept` under `[tool.runstore-gen]` in pyproject.toml:"


@dataclass(frozen=True)
class Verdict:
    changes: list[Change]
    accepted: Collection[str]

    @property
    def refused(self) -> list[Change]:
        return [change for change in self.changes if self._is_refused(change)]

    def _is_refused(self, change: Change) -> bool:
        return bool(change.breaks) and change.id not in self.accepted

    def _whom(self, change: Change) -> str:
        if not change.breaks:
            return "nobody"
        return ", ".join(change.parties) + " (accepted)" * (change.id in self.accepted)

    @property
    def _headline(self) -> str:
        if not self.changes:
            return "The schemas allow the same records and give the same store."
        breaking = sum(bool(change.breaks) for change in self.changes)
        total = f"{len(self.changes)} change{'s' * (len(self.changes) > 1)}"
        return f"{total}: {breaking} breaking, {breaking - len(self.refused)} accepted."

    @property
    def _setting(self) -> list[str]:
        return ["accept = [", *(f"    {quoted(c.id)}," for c in self.refused), "]"]

    def findings(self, new: Bundle) -> Iterator[Finding]:
        for change in self.changes:
            yield replace(
                new.finding(change.place, f"{change.subject}: {change.message}."),
                code=change.rule.id,
                detail=f"  Breaks {self._whom(change)}. [{change.rule.id}]",
                level="error" if self._is_refused(change) else "notice",
            )

    def summary(self) -> tuple[str, dict[str, object]]:
        advice = [_ADVICE, "", *self._setting] if self.refused else []
        changes = [
            {
                "id": change.id,
                "rule": change.rule.id,
                "subject": change.subject,
                "breaks": change.parties,
                "accepted": change.id in self.accepted,
            }
            for change in self.changes
        ]
        facts: dict[str, object] = {
            "changes": changes,
            "accept": [c.id for c in self.refused],
        }
        return "\n".join([self._headline, *advice]), facts

    def markdown(self) -> str:
        lines = ["### Schema changes", "", self._headline]
        if self.changes:
            lines += ["", "| Where | Change | Breaks | Rule |", "|---|---|---|---|"]
        for change in sorted(self.changes, key=lambda c: not self._is_refused(c)):
            whom = self._whom(change)
            cells = (
                markdown_code(change.subject),
                markdown_text(change.message),
                f"**{whom}**" if self._is_refused(change) else whom,
                markdown_code(change.rule.id),
            )
            lines.append(f"| {' | '.join(cells)} |")
        if self.refused:
            lines += ["", _ADVICE, "", "```toml", *self._setting, "```"]
        return "\n".join(lines)
