"""Print findings for people, for programs, or as GitHub annotations."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from pathlib import Path

from ..errors import Finding

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

Summary = tuple[str, Mapping[str, object]]
"""A closing text for people, and the same facts as keys of the JSON report."""


def report(
    findings: Iterable[Finding], format_: str, summary: Callable[[int], Summary]
) -> int:
    """Print findings as they come, then `summary(errors)`. Returns the exit status."""
    errors, separator = 0, '{"findings": [\n'
    for finding in findings:
        errors += finding.level == "error"
        if format_ == "json":
            fields = {k: v for k, v in asdict(finding).items() if v is not None}
            print(separator + json.dumps(fields), end="")
            separator = ",\n"
        else:
            print(_annotation(finding) if format_ == "github" else _text(finding))
    text, facts = summary(errors)
    if format_ == "json":
        opening = "" if separator == ",\n" else separator
        print(f"{opening}\n], {json.dumps({'ok': not errors, **facts})[1:]}")
    elif text:
        print(escape_controls(text))
    return 1 if errors else 0


def report_failure(findings: list[Finding], format_: str) -> None:
    """Say why a command could not run."""
    if format_ in ("json", "github"):
        report(findings, format_, lambda _: ("", {}))
    if format_ != "json":
        print("\n".join(map(_text, findings)), file=sys.stderr)


def escape_controls(text: str) -> str:
    """Keep users' text from steering a terminal or a CI runner."""
    text = _CONTROL.sub(lambda match: f"\\x{ord(match.group()):02x}", text)
    return re.sub(r"(?m)^(\s*)::", r"\1\\::", text).replace("##[", "##\\[")


def _text(finding: Finding) -> str:
    return escape_controls("\n".join(filter(None, [str(finding), finding.detail])))


def _annotation(finding: Finding) -> str:
    properties = {
        "file": finding.file and _workspace_path(finding.file),
        "line": finding.line,
        "col": finding.column,
        "title": finding.code,
    }
    listed = ",".join(
        f"{key}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in properties.items()
        if value
    )
    message = _escaped("\n".join(filter(None, [finding.message, finding.detail])))
    return f"::{finding.level} {listed}".rstrip() + f"::{message}"


def _workspace_path(file: str) -> str:
    """GitHub reads a path from the top of the checkout, wherever a step runs."""
    return Path(
        os.path.relpath(file, os.environ.get("GITHUB_WORKSPACE", "."))
    ).as_posix()


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
