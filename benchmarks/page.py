"""Ratios as text, and as the tables of docs/benchmarks.md."""

import re
from collections import defaultdict
from collections.abc import Iterable

from . import ROOT
from .machine import describe
from .timing import Ratio

PAGE = ROOT / "docs/benchmarks.md"


def _cost(ratio: Ratio) -> str:
    if ratio.unit == "B":
        return f"{ratio.ours / 1000:.1f} kB"
    scales = ((1, "s"), (1e3, "ms"), (1e6, "µs"), (1e9, "ns"))
    scale, unit = next(pair for pair in scales if ratio.ours * pair[0] >= 0.9995)
    return f"{ratio.ours * scale:.3g} {unit}"


def _value(ratio: Ratio) -> str:
    return f"{ratio.value:.{2 if ratio.value < 10 else 0}f}"


def _marked(ratio: Ratio) -> str:
    return f"**{_value(ratio)}**" if ratio.is_missed else _value(ratio)


def _target(ratio: Ratio) -> str:
    return "" if ratio.target is None else f"{round(ratio.target, 2):g}"


def line(ratio: Ratio) -> str:
    target = _target(ratio) and f"target {_target(ratio)}{' MISSED' * ratio.is_missed}"
    return (
        f"{ratio.group:14} {ratio.setting:17} {ratio.work:32} {_cost(ratio):>8} "
        f"{ratio.value:6.2f}x {ratio.beside:15} {target}"
    )


def _table(rows: Iterable[Iterable[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([head, "|" + "---|" * (head.count("|") - 1), *body])


def _listed(ratios: list[Ratio]) -> str:
    rows = [[r.work, _cost(r), r.beside, _marked(r), _target(r)] for r in ratios]
    return _table([["Work", "Ours", "Beside", "Ratio", "Target"], *rows])


def _crossed(ratios: list[Ratio]) -> str:
    """Work down, and settings across."""
    cells: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for ratio in ratios:
        cells[ratio.work, _target(ratio)].append(f"{_marked(ratio)} ({_cost(ratio)})")
    head = ["Work", *dict.fromkeys(ratio.setting for ratio in ratios), "Target"]
    rows = [head, *([work, *row, target] for (work, target), row in cells.items())]
    has_targets = any(target for _, target in cells)
    return _table(row if has_targets else row[:-1] for row in rows)


def _misses(ratios: list[Ratio]) -> str:
    """Also those of work that no table shows."""
    missed: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for r in ratios:
        if r.is_missed:
            # A third digit, or a near miss would look like the target.
            where = f" ({r.setting})" if r.setting else ""
            near = _value(r) == f"{r.target:.2f}"
            value = f"{r.value:.3f}" if near else _value(r)
            missed[r.group, r.work, r.beside, _target(r)].append(value + where)
    rows = [[*key, "; ".join(values)] for key, values in missed.items()]
    table = _table([["Section", "Work", "Beside", "Target", "Ratio"], *rows])
    return f"{summary(ratios)}\n\n{table}" if rows else summary(ratios)


def summary(ratios: list[Ratio]) -> str:
    targets = [ratio for ratio in ratios if ratio.target is not None]
    return f"{sum(r.is_missed for r in targets)} of {len(targets)} targets are missed."


def write_page(ratios: list[Ratio]) -> None:
    """Replace what stands between each `<!-- name -->` and `<!-- end -->`.

    The name is a group, or a group with settings and what it is "beside".
    """
    groups: defaultdict[str, list[Ratio]] = defaultdict(list)
    for r in ratios:
        if r.is_shown:
            groups[f"{r.group} beside {r.beside}" if r.setting else r.group].append(r)
    parts = {
        name: _crossed(found) if found[0].setting else _listed(found)
        for name, found in groups.items()
    } | {"machine": describe(), "misses": _misses(ratios)}
    text = re.sub(
        r"(<!-- (.+?) -->\n).*?(<!-- end -->)",
        lambda match: f"{match[1]}\n{parts.pop(match[2])}\n\n{match[3]}",
        PAGE.read_text("utf-8"),
        flags=re.DOTALL,
    )
    PAGE.write_text(text, "utf-8")
    assert not parts, f"The page has no place for {', '.join(parts)}."
