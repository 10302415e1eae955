"""Saving and loading a transcript, beside SQLModel and LangGraph's savers."""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack
from pathlib import Path
from types import CoroutineType
from typing import Any

from pydantic import TypeAdapter
from runstore import ModelMessage
from support.servers import Postgres

from .chat_peers import OrmMessages, SaverMessages, langchain_messages, langgraph_saver
from .orm_engine import orm_database
from .peer_models import tuned_models
from .timing import Ratio, interleaved
from .transcripts import transcript
from .workload import DATABASES, new_location, open_stores, setting

ROUNDS = 9
REPEATS = {20: 32, 200: 8, 2000: 4}
TARGETS = {"save_thread": (2.5, 2), "load_thread": (1.5, 2)}
PEERS = ("SQLModel", "LangGraph")


def measure(folder: Path) -> Iterator[Ratio]:
    model = tuned_models(folder, "thread_record").ModelMessage
    with Postgres() as postgres:
        for dialect in DATABASES:
            for awaited in (False, True):
                urls = [new_location(dialect, folder, postgres) for _ in range(3)]
                title = setting(dialect, awaited)
                yield from asyncio.run(_compare(title, awaited, urls, model))


async def _result(value: Any) -> Any:
    return await value if isinstance(value, CoroutineType) else value


async def _compare(
    title: str, awaited: bool, urls: list[str], model: Any
) -> list[Ratio]:
    ratios = []
    async with AsyncExitStack() as stack:
        ours = (await stack.enter_async_context(open_stores(urls[0], awaited))).messages
        orm = OrmMessages(
            await stack.enter_async_context(orm_database(urls[1], awaited)), model
        )
        await _result(orm.create_table())
        saver = await stack.enter_async_context(langgraph_saver(urls[2], awaited))
        contenders = {
            "ours": (ours, TypeAdapter(list[ModelMessage]).validate_python),
            "SQLModel": (orm, orm.adapter.validate_python),
            "LangGraph": (SaverMessages(saver, awaited), langchain_messages),
        }
        for size, repeat in REPEATS.items():
            calls: dict[str, dict[str, Any]] = {"save_thread": {}, "load_thread": {}}
            for name, (store, typed) in contenders.items():
                # The thread grows by a message with each save, as a chat's does.
                whole = typed(transcript(size + 4))
                given = [whole[: size + more] for more in range(4)]
                await _result(store.save_thread("kept", given[0]))
                assert await _result(store.load_thread("kept")) == given[0], name
                calls["save_thread"][name] = lambda n, s=store, g=given: s.save_thread(
                    "t", g[n % 4]
                )
                calls["load_thread"][name] = lambda _, s=store: s.load_thread("kept")
            for method, targets in TARGETS.items():
                times = await interleaved(calls[method], ROUNDS, repeat)
                work = f"{method}, {size:,} messages"
                ratios += [
                    Ratio(
                        "Transcripts",
                        work,
                        peer,
                        times["ours"],
                        times[peer],
                        target,
                        setting=title,
                    )
                    for peer, target in zip(PEERS, targets)
                ]
    return ratios
