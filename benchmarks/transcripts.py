"""A chat of questions, tool calls, their results and answers, at about 600 bytes a message."""

import json
import random
from typing import Any

_TEXT = (
    "the run is of a store that keeps each message and tool call in order "
    "so we can resume it later and don’t lose any"
)
_WORDS = _TEXT.split()


def transcript(length: int) -> list[dict[str, Any]]:
    rng = random.Random(length)

    def prose(count: int) -> str:
        ends = rng.choices([" ", ".\n"], [19, 1], k=count)
        return "".join(rng.choice(_WORDS) + end for end in ends)

    def turn(call: str) -> list[dict[str, Any]]:
        function = {"name": "search", "arguments": json.dumps({"query": prose(6)})}
        found = [{"title": prose(4), "rank": rank} for rank in range(10)]
        return [
            {"role": "user", "content": [{"type": "text", "content": prose(40)}]},
            {
                "role": "assistant",
                "content": None,
                "thinking": [{"content": prose(60)}],
                "toolCalls": [{"id": call, "type": "function", "function": function}],
            },
            {"role": "tool", "toolCallId": call, "content": json.dumps(found)},
            {"role": "assistant", "content": prose(170), "metadata": {"model": "m"}},
        ]

    messages = (each for n in range(length // 4) for each in turn(f"call-{n}"))
    return [
        message | {"id": f"message-{n}", "createdAt": "2026-01-02T03:04:05.000Z"}
        for n, message in enumerate(messages)
    ]
