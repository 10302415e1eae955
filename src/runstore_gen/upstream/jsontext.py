"""Change a JSON text to hold another value, keeping the text of all that stays."""

from __future__ import annotations

import json
import re
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from ..errors import quoted
from ..jsondata import Json

_WIDTH = 88
_GAP = re.compile(r"[\s,:\ufeff]*")
_DECODER = json.JSONDecoder()


class _Entry(NamedTuple):
    key: str | int
    start: int
    value_start: int
    end: int
    value: Json


def edited(text: str, value: Json) -> str:
    editor = _Editor(text)
    root = editor.entry("", editor.skip(0), editor.skip(0))
    return text[: root.start] + editor.changed(root, value, "") + text[root.end :]


class _Editor:
    def __init__(self, text: str) -> None:
        self._text = text
        self._newline = "\r\n" if "\r\n" in text else "\n"
        indented = re.search(r'\n([ \t]+)"', text)
        self._step = indented.group(1) if indented else ""
        # Whether this file keeps short lists and objects on one line.
        self._folds = bool(re.search(r'": *[\[{] *"', text))

    def skip(self, offset: int) -> int:
        gap = _GAP.match(self._text, offset)
        return gap.end() if gap else offset

    def entry(self, key: str | int, start: int, value_start: int) -> _Entry:
        value, end = _DECODER.raw_decode(self._text, value_start)
        return _Entry(key, start, value_start, end, value)

    def _entries(self, holder: _Entry) -> list[_Entry]:
        entries: list[_Entry] = []
        offset = holder.value_start + 1
        for index in range(len(holder.value)):
            start = self.skip(offset)
            if isinstance(holder.value, dict):
                key, offset = _DECODER.raw_decode(self._text, start)
                entries.append(self.entry(key, start, self.skip(offset)))
            else:
                entries.append(self.entry(index, start, start))
            offset = entries[-1].end
        return entries

    def changed(self, old: _Entry, new: Json, margin: str | None) -> str:
        """`margin` is the indent of the value's line, or None inside a one-line value."""
        text = self._text
        if quoted(old.value) == quoted(new):
            return text[old.value_start : old.end]
        is_holder = isinstance(new, dict | list) and type(new) is type(old.value)
        if not (is_holder and new and old.value):
            return self._written(new, margin)
        entries = self._entries(old)
        opening = text[old.value_start : entries[0].start]
        outgrows_its_line = "\n" not in opening and (
            self._depth(new) > max(2, self._depth(old.value))
        )
        if outgrows_its_line and margin is not None and self._step:
            return self._written(new, margin)
        inner = opening.rpartition("\n")[2] if "\n" in opening else None
        gaps = {b.key: text[a.end : b.start] for a, b in pairwise(entries)}
        usual = ", " if inner is None else f",{self._newline}{inner}"
        parts = []
        for key, value, entry in _paired(entries, new):
            parts.append(gaps.get(entry.key, usual) if entry else usual)
            if entry:
                label = text[entry.start : entry.value_start]
                parts.append(label + self.changed(entry, value, inner))
            else:
                parts.append(_label(key) + self._written(value, inner))
        return opening + "".join(parts[1:]) + text[entries[-1].end : old.end]

    def _depth(self, value: Json) -> int:
        if not isinstance(value, dict | list):
            return 0
        return 1 + max((self._depth(v) for _, v in _items(value)), default=0)

    def _written(self, value: Json, margin: str | None) -> str:
        if not (value and isinstance(value, dict | list)):
            return quoted(value)
        is_object = isinstance(value, dict)
        line = ", ".join(_label(k) + self._written(v, None) for k, v in _items(value))
        line = f"{{ {line} }}" if is_object else f"[{line}]"
        if margin is None or not self._step:
            return line
        is_short = self._depth(value) == 1 and not (is_object and len(value) > 1)
        if self._folds and is_short and len(margin + line) <= _WIDTH:
            return line
        inner = margin + self._step
        lines = ",".join(
            self._newline + inner + _label(key) + self._written(item, inner)
            for key, item in _items(value)
        )
        return line[0] + lines + self._newline + margin + line[-1]


def _items(holder: Json) -> list[tuple[str | int, Json]]:
    return list(holder.items() if isinstance(holder, dict) else enumerate(holder))


def _label(key: str | int) -> str:
    return f"{quoted(key)}: " if isinstance(key, str) else ""


def _paired(
    entries: list[_Entry], new: Json
) -> list[tuple[str | int, Json, _Entry | None]]:
    """The new entries, each with the old one that it continues."""
    kept = {entry.key: entry for entry in entries}
    if isinstance(new, list):
        before, after = [quoted(e.value) for e in entries], list(map(quoted, new))
        blocks = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        kept = {}
        for _, start, end, new_start, new_end in blocks:
            kept.update(zip(range(new_start, new_end), entries[start:end]))
    return [(key, value, kept.get(key)) for key, value in _items(new)]
