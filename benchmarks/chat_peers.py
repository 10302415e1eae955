"""Message stores on SQLModel and on LangGraph's savers. Both give validated messages."""

import itertools
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import sqlalchemy as sa
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langgraph.checkpoint.base import empty_checkpoint
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from pydantic import TypeAdapter
from sqlmodel import Field, Session, SQLModel, select
from support.databases import dialect_of

from .orm_engine import DURABLE, Database


class Thread(SQLModel, table=True):
    thread_id: str = Field(primary_key=True)
    messages: Any = Field(sa_type=sa.JSON)


_LOAD = select(Thread.messages).where(Thread.thread_id == sa.bindparam("id"))


class OrmMessages:
    def __init__(self, database: Database, model: Any) -> None:
        self._database = database
        self.adapter: TypeAdapter[Any] = TypeAdapter(list[model])
        insert = database.insert(Thread).values(
            thread_id=sa.bindparam("id"), messages=sa.bindparam("data")
        )
        self._save = insert.on_conflict_do_update(
            index_elements=["thread_id"], set_={"messages": insert.excluded.messages}
        )

    def create_table(self) -> Any:
        return self._database.call(lambda s: Thread.__table__.create(s.connection()))

    def save_thread(self, thread_id: str, messages: Any) -> Any:
        data = self.adapter.dump_python(
            messages, mode="json", by_alias=True, exclude_unset=True
        )
        values = {"id": thread_id, "data": data}
        return self._database.call(lambda s: s.exec(self._save, params=values))

    def load_thread(self, thread_id: str) -> Any:
        def work(session: Session) -> Any:
            return self.adapter.validate_python(
                session.scalar(_LOAD, {"id": thread_id})
            )

        return self._database.call(work)


@asynccontextmanager
async def langgraph_saver(url: str, awaited: bool) -> AsyncIterator[Any]:
    is_sqlite = dialect_of(url) == "sqlite"
    saver: Any
    if awaited:
        kind = AsyncSqliteSaver if is_sqlite else AsyncPostgresSaver
        async with kind.from_conn_string(url) as saver:
            await saver.setup()
            if is_sqlite:
                await saver.conn.execute(DURABLE)
            yield saver
    else:
        with (SqliteSaver if is_sqlite else PostgresSaver).from_conn_string(
            url
        ) as saver:
            saver.setup()
            if is_sqlite:
                saver.conn.execute(DURABLE)
            yield saver


class SaverMessages:
    """A save is a new checkpoint with one channel, as a graph's step makes."""

    def __init__(self, saver: Any, awaited: bool) -> None:
        self._saver = saver
        self._awaited = awaited
        self._versions = itertools.count(1)

    def save_thread(self, thread_id: str, messages: Any) -> Any:
        versions = {"messages": f"{next(self._versions):032}"}
        checkpoint = empty_checkpoint() | {
            "channel_values": {"messages": messages},
            "channel_versions": versions,
        }
        put = self._saver.aput if self._awaited else self._saver.put
        return put(_config(thread_id), checkpoint, {}, versions)

    def load_thread(self, thread_id: str) -> Any:
        if self._awaited:
            return self._load_async(thread_id)
        return self._saver.get(_config(thread_id))["channel_values"]["messages"]

    async def _load_async(self, thread_id: str) -> Any:
        return (await self._saver.aget(_config(thread_id)))["channel_values"][
            "messages"
        ]


def _config(thread_id: str) -> Any:
    return {"configurable": {"thread_id": thread_id, "checkpoint_ns": ""}}


def langchain_messages(transcript: list[Any]) -> list[Any]:
    """The same conversation, in the types that a graph holds."""

    def converted(message: Any) -> Any:
        id_, content = message["id"], message["content"]
        if message["role"] == "user":
            return HumanMessage(content[0]["content"], id=id_)
        if message["role"] == "tool":
            return ToolMessage(content, id=id_, tool_call_id=message["toolCallId"])
        calls = [
            {"id": c["id"], "name": f["name"], "args": json.loads(f["arguments"])}
            for c in message.get("toolCalls", ())
            for f in [c["function"]]
        ]
        text = content or message["thinking"][0]["content"]
        return AIMessage(text, id=id_, tool_calls=calls)

    return list(map(converted, transcript))
