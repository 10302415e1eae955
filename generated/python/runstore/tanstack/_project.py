# Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.
"""Where this project has TanStack AI's stores."""

ATTRIBUTES: dict[str, str] = {
    "runs": "runs",
}

# What `delete_thread` calls: a store's attribute, and a method that takes a thread's id.
FINDS: list[tuple[str, str]] = [
    ("runs", "_find_1"),
    ("runs", "_find_2"),
]
WRITES: list[tuple[str, str]] = [
    ("runs", "_write_1"),
    ("runs", "_write_6"),
]
