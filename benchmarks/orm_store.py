"""The peer: the same store on SQLModel. One session a call, and one statement a write."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlalchemy.orm import aliased, sessionmaker
from sqlmodel import Field, Session, SQLModel, delete, select, update
from support.databases import dialect_of

LIVE = ("running", "interrupted")
TERMINAL = ("completed", "failed", "aborted")


def _time() -> Any:
    return Field(default=None, sa_type=sa.BigInteger)


def _json(name: str) -> Any:
    return Field(
        default=None, sa_column=sa.Column(f"{name}_json", sa.JSON(none_as_null=True))
    )


class Run(SQLModel, table=True):
    __tablename__ = "chat_runs"

    run_id: str = Field(primary_key=True)
    thread_id: str
    parent_run_id: str | None = None
    subagent_run_id: str | None = None
    name: str | None = None
    status: str
    started_at: int = _time()
    finished_at: int | None = _time()
    error_message: str | None = Field(
        default=None, sa_column=sa.Column("error", sa.Text)
    )
    error_code: str | None = None
    usage: Any = _json("usage")
    sandbox_key: str | None = None
    detached_since: int | None = _time()
    cancel_requested: bool | None = None
    driver_epoch: int | None = _time()
    kind: str | None = None
    activity: str | None = None
    agent: str | None = None
    result: Any = _json("result")
    artifacts: Any = _json("artifacts")
    principal: Any = _json("principal")
    lease_owner: str | None = None
    lease_expires_at: int | None = _time()
    checkpoint: Any = _json("checkpoint")

    @property
    def error(self) -> dict[str, Any] | None:
        return (
            None
            if self.error_message is None
            else {"message": self.error_message, "code": self.error_code}
        )


class OrmStore:
    """`model` is the pydantic class of the records that it returns."""

    def __init__(self, url: str, model: Any) -> None:
        self._model = model
        is_sqlite = dialect_of(url) == "sqlite"
        self._insert = sqlite.insert if is_sqlite else postgresql.insert
        engine = self._connect(url, is_sqlite)
        if is_sqlite:
            sa.event.listen(
                engine,
                "connect",
                lambda c, _: c.cursor().execute("PRAGMA synchronous = FULL"),
            )

    def _connect(self, url: str, is_sqlite: bool) -> sa.Engine:
        self.engine: Any = sa.create_engine(
            f"sqlite:///{url}" if is_sqlite else url.replace("://", "+psycopg://")
        )
        self._sessions: Any = sessionmaker(self.engine, class_=Session)
        return self.engine

    def _call(self, work: Callable[[Session], Any]) -> Any:
        with self._sessions() as session:
            return work(session)

    def _record(self, row: Run | None) -> Any:
        return row and self._model.model_validate(
            vars(row) | {"error": row.error}, by_name=True
        )

    def _many(self, statement: Any) -> Any:
        return self._call(
            lambda session: list(map(self._record, session.exec(statement)))
        )

    def _write(self, statement: Any, outcome: Callable[[Any], Any]) -> Any:
        def work(session: Session) -> Any:
            result = outcome(
                session.exec(statement.execution_options(synchronize_session=False))
            )
            session.commit()
            return result

        return self._call(work)

    def _command(self, run_id: str, *conditions: Any, **values: Any) -> Any:
        statement = (
            update(Run).where(Run.run_id == run_id, *conditions).values(**values)
        )
        return self._write(
            statement.returning(Run), lambda result: self._record(result.scalar())
        )

    def get(self, run_id: str) -> Any:
        return self._call(lambda session: self._record(session.get(Run, run_id)))

    def create_or_resume(self, **values: Any) -> Any:
        statement = (
            self._insert(Run)
            .values(status="running", **values)
            .on_conflict_do_nothing()
        )

        def work(session: Session) -> Any:
            row = session.scalar(statement.returning(Run)) or session.get(
                Run, values["run_id"]
            )
            record = self._record(row)
            session.commit()
            return record

        return self._call(work)

    def update(self, run_id: str, *conditions: Any, **values: Any) -> Any:
        statement = (
            update(Run).where(Run.run_id == run_id, *conditions).values(**values)
        )
        return self._write(statement, lambda result: result.rowcount > 0)

    def update_fenced(self, run_id: str, epoch: int, **values: Any) -> Any:
        return self.update(
            run_id, Run.driver_epoch == epoch, Run.status.in_(LIVE), **values
        )

    def claim(self, run_id: str, owner: str, now: int, ttl_ms: int) -> Any:
        return self._command(
            run_id,
            Run.status.in_(LIVE),
            Run.lease_expires_at.is_(None) | (Run.lease_expires_at <= now),
            driver_epoch=sa.func.coalesce(Run.driver_epoch, 0) + 1,
            lease_owner=owner,
            lease_expires_at=now + ttl_ms,
            detached_since=None,
        )

    def renew_lease(self, run_id: str, epoch: int, now: int, ttl_ms: int) -> Any:
        return self._command(
            run_id,
            Run.driver_epoch == epoch,
            Run.status.in_(LIVE),
            lease_expires_at=now + ttl_ms,
        )

    def request_cancel(self, run_id: str) -> Any:
        return self._command(run_id, cancel_requested=True)

    def find_active_run(self, thread_id: str) -> Any:
        statement = _running(Run.thread_id == thread_id, Run.started_at.desc()).limit(1)
        return self._call(lambda session: self._record(session.exec(statement).first()))

    def list_by_thread(self, thread_id: str) -> Any:
        return self._many(
            select(Run)
            .where(Run.thread_id == thread_id)
            .order_by(Run.started_at, Run.run_id)
        )

    def list_by_parent_run(self, parent: str) -> Any:
        return self._many(
            select(Run)
            .where(Run.parent_run_id == parent)
            .order_by(Run.started_at, Run.run_id)
        )

    def list_reclaimable(self, now: int, ttl_ms: int) -> Any:
        return self._many(
            _running(Run.detached_since <= now - ttl_ms, Run.detached_since)
        )

    def list_expired_leases(self, now: int) -> Any:
        return self._many(_running(Run.lease_expires_at <= now, Run.lease_expires_at))

    def prune(self, finished_before: int) -> Any:
        statement = delete(Run).where(
            Run.status.in_(TERMINAL),
            Run.finished_at < finished_before,
            _HAS_NO_LIVE_PARENT,
        )
        return self._write(statement, lambda result: result.rowcount)


_PARENT = aliased(Run)
_PARENT_STATUS = select(_PARENT.status).where(_PARENT.run_id == Run.parent_run_id)
_HAS_NO_LIVE_PARENT = sa.func.coalesce(
    _PARENT_STATUS.scalar_subquery(), "completed"
).in_(TERMINAL)


def _running(condition: Any, order: Any) -> Any:
    return (
        select(Run)
        .where(Run.status == "running", condition)
        .order_by(order, Run.run_id)
    )


class AsyncOrmStore(OrmStore):
    def _connect(self, url: str, is_sqlite: bool) -> sa.Engine:
        address = (
            f"sqlite+aiosqlite:///{url}"
            if is_sqlite
            else url.replace("://", "+psycopg://")
        )
        self.engine = create_async_engine(address)
        self._sessions = async_sessionmaker(self.engine, sync_session_class=Session)
        return self.engine.sync_engine

    async def _call(self, work: Callable[[Session], Any]) -> Any:
        async with self._sessions() as session:
            return await session.run_sync(work)
