"""The changes, given what the settings accept, worded for each kind of report."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from ..errors import Finding, counted, quoted
from ..text import markdown_code, markdown_text
from .rules import Change, Rule
from .sides import Side

_ADVICE = "To let them pass, add these to `accept` under `[tool.runstore-gen]` in pyproject.toml:"
_NOTICES = {
    Rule.PROPERTY_ADDED: "nobody, unless that key is already in use for something else",
    Rule.INDEX_ADDED: "nobody, unless a value is past those limits",
    Rule.ATTRIBUTE_CHANGED: "nobody, unless code reaches the store through Stores",
}


@dataclass(frozen=True)
class Verdict:
    changes: list[Change]
    accepted: Collection[str]
    remark: str | None = None

    @property
    def refused(self) -> list[Change]:
        return [change for change in self.changes if self._is_refused(change)]

    @cached_property
    def _short_ids(self) -> Counter[str]:
        return Counter(change.short_id for change in self.changes)

    def _is_accepted(self, change: Change) -> bool:
        """An id from before the project had several records counts if it can mean no other."""
        is_unique = self._short_ids[change.short_id] == 1
        short_id_counts = is_unique and change.short_id in self.accepted
        return change.id in self.accepted or short_id_counts

    def _is_refused(self, change: Change) -> bool:
        return change.is_breaking and not self._is_accepted(change)

    def _whom(self, change: Change) -> str:
        if not change.is_breaking:
            return _NOTICES.get(change.rule, "nobody") if change.breaks else "nobody"
        return ", ".join(change.parties) + " (accepted)" * self._is_accepted(change)

    @property
    def _headline(self) -> str:
        headline = "The schemas allow the same records and give the same stores."
        if self.changes:
            breaking = sum(change.is_breaking for change in self.changes)
            total = counted(len(self.changes), "change")
            accepted = breaking - len(self.refused)
            headline = f"{total}: {breaking} breaking, {accepted} accepted."
        return headline

    @property
    def _setting(self) -> list[str]:
        return ["accept = [", *(f"    {quoted(c.id)}," for c in self.refused), "]"]

    def findings(self, new: Side) -> Iterator[Finding]:
        for change in self.changes:
            finding = Finding(f"{change.label}: {change.message}.")
            if change.rule is Rule.MIGRATION_EDITED:
                file = new.project.folder / "migrations" / change.subject
                finding = Finding(f"{change.message}.", str(file))
            elif change.place is not None:
                finding = new.bundles[change.record].finding(
                    change.place, finding.message
                )
            yield replace(
                finding,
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
                "record": change.record,
                "subject": change.subject,
                "breaks": change.parties,
                "notice": not change.is_breaking,
                "accepted": self._is_accepted(change),
            }
            for change in self.changes
        ]
        facts: dict[str, object] = {
            "changes": changes,
            "accept": [c.id for c in self.refused],
        }
        remarks = [self.remark] if self.remark else []
        return "\n".join([*remarks, self._headline, *advice]), facts

    def markdown(self) -> str:
        lines = ["### Schema changes", "", self._headline]
        lines += ["", markdown_text(self.remark)] if self.remark else []
        if self.changes:
            lines += ["", "| Where | Change | Breaks | Rule |", "|---|---|---|---|"]
        for change in sorted(self.changes, key=lambda c: not self._is_refused(c)):
            whom = self._whom(change)
            cells = (
                markdown_code(change.label),
                markdown_text(change.message),
                f"**{whom}**" if self._is_refused(change) else whom,
                markdown_code(change.rule.id),
            )
            lines.append(f"| {' | '.join(cells)} |")
        if self.refused:
            lines += ["", _ADVICE, "", "```toml", *self._setting, "```"]
        return "\n".join(lines)
