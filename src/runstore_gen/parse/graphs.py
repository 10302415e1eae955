"""Order things that refer to each other, however long the chains."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

_T = TypeVar("_T")


def dependencies_first(graph: Mapping[_T, Iterable[_T]]) -> list[_T]:
    """Each node after those that it leads to, except in a cycle."""
    ordered, seen = [], set[_T]()
    for start in graph:
        stack = [] if start in seen else [(start, iter(graph[start]))]
        seen.add(start)
        while stack:
            node, targets = stack[-1]
            for target in targets:
                if target not in seen:
                    seen.add(target)
                    stack.append((target, iter(graph[target])))
                    break
            else:
                ordered.append(node)
                stack.pop()
    return ordered
