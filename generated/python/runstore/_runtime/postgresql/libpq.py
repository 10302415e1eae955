# Generated from the schemas by `runstore-gen generate`. Do not edit.
# mypy: disable-error-code="import-not-found"
"""Run requests on a psycopg connection, and try again where that is safe."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import psycopg
from psycopg import pq
from psycopg.adapt import Transformer

from ...errors import ConfigurationError, StoreError, UnavailableError
from ..driver import Call, Reply, Request
from .base import NO_ANSWER, TOO_SLOW, PostgresConnection
from .errors import connection_lost, refusal
from .wire import encoded, receive, receive_on_loop

_MAX_PREPARED = 256
_FAILED = int(pq.ExecStatus.FATAL_ERROR)
_IN_TRANSACTION = {int(pq.TransactionStatus.INTRANS), int(pq.TransactionStatus.INERROR)}
# Results are left unread, or the connection is lost.
_UNUSABLE = {int(pq.TransactionStatus.ACTIVE), int(pq.TransactionStatus.UNKNOWN)}
_CANCELED = "57014"
# The server rolled the statement back, because it lost a race or a deadlock.
_LOST_A_RACE = ("40001", "40P01")


class _Repeat(Exception):
    """The request changed nothing, and may go through if it is sent again."""

    def __init__(self, error: StoreError) -> None:
        self.error = error


class LibpqConnection(PostgresConnection):
    reconnects = False

    def __init__(self) -> None:
        super().__init__()
        self.pgconn: Any = None
        self.prepared: dict[str, bytes] | None = None
        """The name of each statement on the server, or None to prepare none."""
        self._loader = Transformer()
        self._ahead: tuple[bytes | None, list[Any]] | None = None
        """Of a request that was sent ahead: what `_queue` gave, and its results so far."""

    def connect(self, call: Call) -> None:
        raise NotImplementedError

    def in_transaction(self) -> bool:
        pgconn = self.pgconn
        return pgconn is not None and pgconn.transaction_status in _IN_TRANSACTION

    async def send_ahead(self, call: Call, request: Request) -> bool:
        pgconn, writes, results = self.pgconn, request[0] != "read", list[Any]()
        if pgconn is None or call.is_over():
            return False
        with suppress(psycopg.Error):
            if writes:
                _check_not_closed(pgconn)
            call.has_written |= writes
            try:
                self._ahead = self._queue((), request, ()), results
            except psycopg.Error:
                self._ahead = None, results
                pgconn.finish()
                return False
            if await receive_on_loop(pgconn, call, results):
                return all(result.status != _FAILED for result in results)
        return False

    def disconnect(self) -> None:
        self._ahead = None

    def send(
        self,
        call: Call,
        before: Sequence[str],
        request: Request | None,
        commits: bool,
        after: Sequence[str] = (),
    ) -> Reply:
        while True:
            may_repeat = not self.levels and not self.in_transaction()
            if not self._ahead:
                call.check()
            if self.pgconn is None:
                self.connect(call)
                call.check()
            pgconn: Any = self.pgconn
            try:
                return self._attempt(call, before, request, commits, after)
            except _Repeat as repeat:
                error = repeat.error
            finally:
                if pgconn.transaction_status in _UNUSABLE or pgconn.pipeline_status:
                    may_repeat = may_repeat and self.reconnects
                    self.disconnect()
            if not may_repeat or call.is_over():
                raise error
            self._undo(None)

    def _attempt(
        self,
        call: Call,
        before: Sequence[str],
        request: Request | None,
        commits: bool,
        after: Sequence[str],
    ) -> Reply:
        pgconn, sent = self.pgconn, self._ahead is not None
        (name, results), self._ahead = self._ahead or (None, []), None
        writes = commits or (request is not None and request[0] != "read")
        try:
            if not sent:
                if writes:
                    _check_not_closed(pgconn)
                sent = True
                name = self._queue(before, request, after)
            cancelled = receive(pgconn, call, results)
        except TimeoutError:
            raise call.timed_out(NO_ANSWER, commits) from None
        except psycopg.Error as error:
            pgconn.finish()
            said = [
                _field(r, "MESSAGE_PRIMARY") for r in results if r.status == _FAILED
            ]
            lost = connection_lost(said[0] if said else error, sent and commits)
            raise (lost if sent and writes else _Repeat(lost)) from None
        for result in results:
            if result.status == _FAILED:
                if name and results[len(before)].status == pq.ExecStatus.COMMAND_OK:
                    self._remember(request, name)
                raise self._refusal(call, result, cancelled)
        if request is None:
            if commits and results[-1].command_status == b"ROLLBACK":
                raise UnavailableError("An earlier error rolled the transaction back.")
            return [], 0
        if name:
            self._remember(request, name)
        return self._reply(results[-1 - len(after)])

    def _queue(
        self, before: Sequence[str], request: Request | None, after: Sequence[str]
    ) -> bytes | None:
        """Send all of it for one round trip. Gives the name of a new prepared statement."""
        pgconn, new_name = self.pgconn, None
        if request is None or request[0] == "script":
            script = [*before, *([request[1]] if request else []), *after]
            pgconn.send_query("\n;".join(script).encode())
            return None
        _, sql, values = request
        parameters = [encoded(value) for value in values]
        name = self.prepared.get(sql) if self.prepared else None
        pgconn.enter_pipeline_mode()
        for statement in before:
            pgconn.send_query_params(statement.encode(), None)
        if (
            not name
            and self.prepared is not None
            and len(self.prepared) < _MAX_PREPARED
        ):
            name = new_name = f"runstore_{secrets.token_hex(8)}".encode()
            pgconn.send_prepare(name, sql.encode())
        if name:
            pgconn.send_query_prepared(name, parameters)
        else:
            pgconn.send_query_params(sql.encode(), parameters)
        for statement in after:
            pgconn.send_query_params(statement.encode(), None)
        pgconn.pipeline_sync()
        return new_name

    def _remember(self, request: Request | None, name: bytes) -> None:
        if request and self.prepared is not None:
            self.prepared[request[1]] = name

    def _reply(self, result: Any) -> Reply:
        rows: list[Any] = []
        if count := result.ntuples:
            self._loader.set_pgresult(result)
            rows = self._loader.load_rows(0, count, tuple)
            self._loader.set_pgresult(None)
        return rows, result.command_tuples or 0

    def _refusal(self, call: Call, result: Any, cancelled: bool) -> Exception:
        code = _field(result, "SQLSTATE")
        if cancelled and code == _CANCELED:
            return call.timed_out(TOO_SLOW)
        error = refusal(code, _field(result, "MESSAGE_PRIMARY"))
        # The app deallocated the statement, or a migration changed a column's type.
        is_stale = _field(result, "SOURCE_FUNCTION") == "RevalidateCachedQuery"
        if self.prepared and (is_stale or code == "26000"):
            self.prepared.clear()
            return _Repeat(error)
        return _Repeat(error) if code in _LOST_A_RACE else error


def _check_not_closed(pgconn: Any) -> None:
    """With no round trip: one read takes the server's last words, and the next meets the end."""
    pgconn.consume_input()
    pgconn.consume_input()


def _field(result: Any, name: str) -> str:
    value: bytes = result.error_field(pq.DiagnosticField[name]) or b""
    return value.decode(errors="replace")


def pgconn_of(connection: Any) -> Any:
    """Of a connection that the app made."""
    if not connection.closed and connection.info.encoding != "utf-8":
        raise ConfigurationError("The app's connections need client_encoding=utf8.")
    return connection.pgconn
