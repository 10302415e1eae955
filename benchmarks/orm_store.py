"""The peer: the same store on SQLModel, set up as well as an app ordinarily can.

It runs in autocommit, builds each statement once, and writes with single statements.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy import bindparam as given
from sqlalchemy.orm import aliased
from sqlmodel import Field, Session, SQLModel, delete, select, update

from .orm_engine import Database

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


def _is_one_of(column: Any, values: tuple[str, ...]) -> Any:
    """`in_` with a plain list would render its SQL again for each call."""
    return column.in_([sa.literal(value) for value in values])


def _running(condition: Any, order: Any) -> Any:
    return (
        select(Run)
        .where(Run.status == "running", condition)
        .order_by(order, Run.run_id)
    )


def _change(*conditions: Any, **values: Any) -> Any:
    statement = update(Run).where(Run.run_id == given("id"), *conditions)
    return statement.values(**values).execution_options(synchronize_session=False)


@cache
def _patch(is_fenced: bool, *names: str) -> Any:
    conditions = _HOLDS_EPOCH if is_fenced else ()
    return _change(*conditions, **{name: given(f"new_{name}") for name in names})


@cache
def _create(insert: Any, *names: str) -> Any:
    values = {name: given(f"new_{name}") for name in names}
    statement = insert(Run).values(status="running", **values)
    return statement.on_conflict_do_nothing().returning(Run)


_HOLDS_EPOCH = (Run.driver_epoch == given("epoch"), _is_one_of(Run.status, LIVE))
_ORDER = (Run.started_at, Run.run_id)
_GET = select(Run).where(Run.run_id == given("id"))
_GET_MANY = select(Run).where(Run.run_id.in_(given("ids", expanding=True)))
_BY_THREAD = select(Run).where(Run.thread_id == given("id")).order_by(*_ORDER)
_PAGE = _BY_THREAD.where(sa.tuple_(*_ORDER) > sa.tuple_(given("at"), given("after")))
_PAGE = _PAGE.limit(given("size"))
_BY_PARENT = select(Run).where(Run.parent_run_id == given("id")).order_by(*_ORDER)
_ACTIVE = _running(Run.thread_id == given("id"), Run.started_at.desc()).limit(1)
_RECLAIMABLE = _running(Run.detached_since <= given("at"), Run.detached_since)
_EXPIRED = _running(Run.lease_expires_at <= given("at"), Run.lease_expires_at)
_CLAIM = _change(
    _is_one_of(Run.status, LIVE),
    Run.lease_expires_at.is_(None) | (Run.lease_expires_at <= given("now")),
    driver_epoch=sa.func.coalesce(Run.driver_epoch, 0) + 1,
    lease_owner=given("owner"),
    lease_expires_at=given("until"),
    status="running",
).returning(Run)
_RENEW = _change(*_HOLDS_EPOCH, lease_expires_at=given("until")).returning(Run)
_CANCEL = _change(cancel_requested=True).returning(Run)
_PARENT = aliased(Run)
_PARENT_STATUS = select(_PARENT.status).where(_PARENT.run_id == Run.parent_run_id)
_PRUNE = (
    delete(Run)
    .where(
        _is_one_of(Run.status, TERMINAL),
        Run.finished_at < given("at"),
        Run.lease_expires_at.is_(None) | (Run.lease_expires_at <= given("at")),
        _is_one_of(
            sa.func.coalesce(_PARENT_STATUS.scalar_subquery(), "completed"), TERMINAL
        ),
    )
    .execution_options(synchronize_session=False)
)


def _new(values: dict[str, Any]) -> dict[str, Any]:
    return {f"new_{name}": value for name, value in values.items()}


class OrmStore:
    """`model` is the pydantic class of the records that it returns."""

    def __init__(self, database: Database, model: Any) -> None:
        self._database = database
        self._call: Callable[[Callable[[Session], Any]], Any] = database.call
        self._model = model

    def _record(self, row: Run | None) -> Any:
        return row and self._model.model_validate(
            vars(row) | {"error": row.error}, by_name=True
        )

    def _one(self, statement: Any, **values: Any) -> Any:
        return self._call(lambda s: self._record(s.scalar(statement, values)))

    def _many(self, statement: Any, **values: Any) -> Any:
        return self._call(
            lambda s: list(map(self._record, s.scalars(statement, values)))
        )

    def _count(self, statement: Any, **values: Any) -> Any:
        return self._call(lambda s: s.exec(statement, params=values).rowcount)

    def get(self, run_id: str) -> Any:
        return self._one(_GET, id=run_id)

    def get_many(self, ids: list[str]) -> Any:
        def work(session: Session) -> Any:
            rows = {row.run_id: row for row in session.scalars(_GET_MANY, {"ids": ids})}
            return [self._record(rows[id_]) for id_ in ids if id_ in rows]

        return self._call(work)

    def create_or_resume(self, **values: Any) -> Any:
        statement = _create(self._database.insert, *values)
        return self._call(
            lambda session: self._record(
                session.scalar(statement, _new(values))
                or session.scalar(_GET, {"id": values["run_id"]})
            )
        )

    def update(self, run_id: str, **values: Any) -> Any:
        return self._count(_patch(False, *values), id=run_id, **_new(values))

    def update_fenced(self, run_id: str, epoch: int, **values: Any) -> Any:
        return self._count(
            _patch(True, *values), id=run_id, epoch=epoch, **_new(values)
        )

    def update_together(self, ids: list[str], **values: Any) -> Any:
        def work(session: Session) -> None:
            for id_ in ids:
                session.exec(_patch(False, *values), params={"id": id_, **_new(values)})
            session.commit()

        return self._database.call(work, in_transaction=True)

    def claim(self, run_id: str, owner: str, now: int, ttl_ms: int) -> Any:
        return self._one(_CLAIM, id=run_id, owner=owner, now=now, until=now + ttl_ms)

    def renew_lease(self, run_id: str, epoch: int, now: int, ttl_ms: int) -> Any:
        return self._one(_RENEW, id=run_id, epoch=epoch, until=now + ttl_ms)

    def request_cancel(self, run_id: str) -> Any:
        return self._one(_CANCEL, id=run_id)

    def find_active_run(self, thread_id: str) -> Any:
        return self._one(_ACTIVE, id=thread_id)

    def list_by_thread(self, thread_id: str, limit: int = 0, after: Any = None) -> Any:
        if after is None:
            return self._many(_BY_THREAD, id=thread_id)
        anchor = {"at": after.started_at, "after": after.run_id}
        return self._many(_PAGE, id=thread_id, size=limit, **anchor)

    def list_by_parent_run(self, parent: str) -> Any:
        return self._many(_BY_PARENT, id=parent)

    def list_reclaimable(self, now: int, ttl_ms: int) -> Any:
        return self._many(_RECLAIMABLE, at=now - ttl_ms)

    def list_expired_leases(self, now: int) -> Any:
        return self._many(_EXPIRED, at=now)

    def prune(self, finished_before: int) -> Any:
        return self._count(_PRUNE, at=finished_before)
