"""A whole project beside a release: what can be compared, and what differs."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from ..diff.view import Document
from ..errors import Finding
from ..parse import load_bundles, parse_project
from .align import Alignment
from .comparison import method_drift, type_drift
from .counterparts import Counterpart, counterpart_of, held_types
from .package import Release


class Survey:
    def __init__(self, schema: Path) -> None:
        bundles = load_bundles(schema)
        self.project = parse_project(schema, bundles)
        names = (record.name for record in self.project.records)
        self._bundles = dict(zip(names, bundles, strict=True))
        self._documents = {n: Document(b.document) for n, b in self._bundles.items()}

    def wanted(self) -> dict[str, tuple[Counterpart, Collection[str]]]:
        return {
            record.name: (found, held_types(self._documents[record.name]).values())
            for record in self.project.records
            if (found := counterpart_of(self.project, record))
        }

    def coverage(self, release: Release) -> tuple[list[str], list[Finding]]:
        """The names of upstream's types that were found, and a notice for each other."""
        compared, skipped = list[str](), []
        for name, bundle in self._bundles.items():
            upstream = release.upstreams.get(name)
            message = f"{name} was not compared: upstream has no such record."
            if upstream:
                counterpart = upstream.counterpart
                found = (
                    {counterpart.record: upstream.has_record}
                    if counterpart.record
                    else {}
                )
                found[counterpart.store] = upstream.methods is not None
                compared += [*(t for t in found if found[t]), *upstream.types]
                if not (missing := [type_ for type_ in found if not found[type_]]):
                    continue
                version = release.versions.get(counterpart.package)
                reason = (
                    f"{version} has no such type" if version else "is not installed"
                )
                subject = " and ".join(missing) + (" were" if missing[1:] else " was")
                message = f"{subject} not compared: {counterpart.package} {reason}."
            file = str(bundle.source.path)
            skipped.append(Finding(message, file, code="not-compared", level="notice"))
        return list(dict.fromkeys(compared)), skipped

    def differences(self, release: Release, aligned: Alignment) -> list[Finding]:
        found: dict[object, Finding] = {}
        for name, upstream in release.upstreams.items():
            document, record = self._documents[name], self.project.record(name)
            advice = aligned.advice.get(name, {})
            drifts = type_drift(document, upstream)
            drifts += method_drift(self.project, record, document, upstream)
            for drift in drifts:
                finding = replace(
                    self._bundles[name].finding(
                        drift.place, self._in(name, drift.message)
                    ),
                    code=drift.code,
                    level=drift.level,
                    detail=f"  {advice[drift.message]}"
                    if drift.message in advice
                    else None,
                )
                # Records that share a type would each report its differences.
                found.setdefault((finding.file, finding.line, drift.message), finding)
        return list(found.values())

    def edits(self, aligned: Alignment) -> Iterator[Finding]:
        for name, lines in aligned.done.items():
            for line in lines:
                yield Finding(self._in(name, line), code="written", level="notice")

    def _in(self, record: str, message: str) -> str:
        is_plain = len(self.project.records) == 1 or message.startswith(" ")
        return message if is_plain else f"{record}: {message}"
