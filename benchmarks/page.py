"""Ratios as text, and as the tables and chart of docs/benchmarks.md."""

import re
from collections import defaultdict
from collections.abc import Iterable

from matplotlib import rc_context
from matplotlib.figure import Figure

from . import ROOT
from .timing import Ratio

PAGE = ROOT / "docs/benchmarks.md"
CHART = ROOT / "docs/benchmarks.svg"
_PEERS = (
    "SQLModel",
    "Drizzle",
    "three tools chained",
    "json with jsonschema",
    "a jsonschema loop",
)


def _cost(ratio: Ratio) -> str:
    if ratio.unit == "kB":
        return f"{ratio.ours / 1000:.0f} MB"
    scale, unit = next(
        p
        for p in ((1, "s"), (1e3, "ms"), (1e6, "µs"), (1e9, "ns"))
        if ratio.ours * p[0] >= 1
    )
    return f"{ratio.ours * scale:.3g} {unit}"


def _value(ratio: Ratio) -> str:
    text = f"{ratio.value:.{2 if ratio.value < 10 else 0}f}"
    # A third digit, or a near miss would look like the target.
    return f"**{ratio.value:.3f}** (missed)" if ratio.is_missed else text


def line(ratio: Ratio) -> str:
    target = "" if ratio.target is None else f"target {ratio.target:.2f}"
    return (
        f"{ratio.group:27} {ratio.work:30} {_cost(ratio):>8} {ratio.value:6.2f}x "
        f"{ratio.beside:21} {target}{' MISSED' * ratio.is_missed}"
    )


def _table(rows: Iterable[Iterable[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([head, "|" + "---|" * (head.count("|") - 1), *body])


def _listed(ratios: list[Ratio]) -> str:
    rows = [[r.work, _cost(r), r.beside, _value(r), f"{r.target:.2g}"] for r in ratios]
    return _table([["Work", "Ours", "Beside", "Ratio", "Target"], *rows])


def _crossed(ratios: list[Ratio], with_cost: bool = False) -> str:
    """Operations down, and groups across."""
    cells: defaultdict[str, list[str]] = defaultdict(list)
    for ratio in ratios:
        cells[ratio.work].append(
            _value(ratio) + (f" at {_cost(ratio)}" if with_cost else "")
        )
    head = ["Operation", *dict.fromkeys(ratio.group for ratio in ratios)]
    return _table([head, *([work, *row] for work, row in cells.items())])


def write_page(ratios: list[Ratio]) -> None:
    """Replace what stands between each `<!-- name -->` and `<!-- end -->`."""
    singles = [r for r in ratios if "," not in r.group]
    beside: defaultdict[str, list[Ratio]] = defaultdict(list)
    for ratio in ratios:
        if "," in ratio.group:
            beside[ratio.beside].append(ratio)
    tables = {
        "general": _listed(singles),
        **{peer: _crossed(found, peer in _PEERS) for peer, found in beside.items()},
    }
    text = re.sub(
        r"(<!-- (.+?) -->\n).*?(<!-- end -->)",
        lambda match: f"{match[1]}\n{tables[match[2]]}\n\n{match[3]}",
        PAGE.read_text("utf-8"),
        flags=re.DOTALL,
    )
    PAGE.write_text(text, "utf-8")
    _draw([ratio for ratio in ratios if ratio.beside in _PEERS])


def _draw(ratios: list[Ratio]) -> None:
    rows = list(dict.fromkeys(f"{r.group} beside {r.beside}" for r in ratios))
    figure = Figure(figsize=(9, 0.36 * len(rows) + 1.2), layout="constrained")
    axes = figure.subplots()
    for missed, label, colour, marker in (
        (False, "target met", "#1f6fb2", "o"),
        (True, "target missed", "#c4501b", "x"),
    ):
        shown = [r for r in ratios if r.is_missed == missed]
        positions = [rows.index(f"{r.group} beside {r.beside}") for r in shown]
        axes.scatter(
            [r.value for r in shown],
            positions,
            c=colour,
            marker=marker,
            alpha=0.7,
            label=label,
        )
    ticks = [1, 2, 5, 10, 20, 50]
    axes.set_xscale("log")
    axes.set_xticks(ticks, [f"{tick}×" for tick in ticks])
    axes.set_yticks(range(len(rows)), rows)
    axes.set_xlabel("Times as fast as the peer. Each mark is one operation.")
    axes.axvline(1, color="grey", linewidth=1)
    axes.grid(alpha=0.25)
    axes.invert_yaxis()
    axes.legend(loc="lower right")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "benchmarks"}):
        figure.savefig(CHART, metadata={"Date": None})
