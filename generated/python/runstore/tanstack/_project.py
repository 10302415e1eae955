# Generated from the schemas by `runstore-gen generate`. Do not edit.
"""Where this project has TanStack AI's stores."""

ATTRIBUTES: dict[str, str] = {
    "runs": "runs",
    "messages": "messages",
    "activities": "activities",
    "interrupts": "interrupts",
    "metadata": "metadata",
    "generationRuns": "generation_runs",
    "artifacts": "artifacts",
    "streams": "streams",
    "locks": "locks",
}

# What `delete_thread` calls: a store's attribute, and a method that takes a thread's id.
FINDS: list[tuple[str, str]] = [
    ("runs", "_find_1"),
    ("runs", "_find_2"),
]
WRITES: list[tuple[str, str]] = [
    ("runs", "_write_1"),
    ("interrupts", "_write_2"),
    ("artifacts", "_write_3"),
    ("artifacts", "_write_4"),
    ("streams", "_write_5"),
    ("runs", "_write_6"),
    ("messages", "_write_7"),
    ("activities", "_write_8"),
    ("interrupts", "_write_9"),
    ("generation_runs", "_write_10"),
    ("artifacts", "_write_11"),
]
