"""A stand-in for a model, which streams its answer a word at a time."""

import asyncio
import os

from ag_ui.core import (
    TextMessageContentEvent,
    TextMessageEndEvent,
    TextMessageStartEvent,
)
from runstore import AsyncStores
from runstore.tanstack import AsyncRun, adrive

DATABASE_URL = os.environ.get("DATABASE_URL", "chat.db")
LEASE_MS = int(os.environ.get("LEASE_MS", "30000"))


async def answer(stores: AsyncStores, run: AsyncRun) -> dict[str, int]:
    run_id = run.record.run_id
    messages = await stores.messages.load_thread(run.record.thread_id)
    text = (
        f"You asked: {messages[-1].content} A Python agent wrote this into the run's "
        "log, and a Node route read it from there and sent it on."
    )
    message_id = f"{run_id}:answer"
    events = [
        TextMessageStartEvent(message_id=message_id, role="assistant"),
        *(
            TextMessageContentEvent(message_id=message_id, delta=f"{word} ")
            for word in text.split()
        ),
        TextMessageEndEvent(message_id=message_id),
    ]
    # After a crash, the client already has what the log holds.
    log = await stores.streams.snapshot(run_id)
    sent = sum(entry.chunk.get("messageId") == message_id for entry in log)
    for event in events[sent:]:
        await run.emit(event)
        await asyncio.sleep(0.08)
    await run.save_thread(
        [*messages, {"id": message_id, "role": "assistant", "content": text}]
    )
    return {"words": len(text.split())}


async def work(stores: AsyncStores, run_id: str) -> None:
    await adrive(stores, run_id, lambda run: answer(stores, run), ttl_ms=LEASE_MS)
