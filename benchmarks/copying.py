"""`python -m runstore copy` of a million runs, beside an ORM's bulk insert."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from runstore import RunStore
from sqlmodel import Session, select
from support import GENERATED
from support.databases import dialect_of, query
from support.projects import run_python
from support.servers import Postgres

from .orm_store import Run
from .peer_models import tuned_models
from .timing import Ratio
from .workload import empty_database, seed

ROWS, BATCH = 1_000_000, 5_000


def measure(folder: Path, rows: int = ROWS) -> Iterator[Ratio]:
    model = tuned_models(folder).RunRecord
    with Postgres() as postgres:
        source = seed(empty_database("sqlite", folder, postgres), rows)
        ours, theirs = (
            empty_database("postgresql", folder, postgres) for _ in range(2)
        )
        start = time.perf_counter()
        run_python("-m", "runstore", "copy", source, ours, cwd=GENERATED / "python")
        middle = time.perf_counter()
        _copy_with_orm(source, theirs, model)
        end = time.perf_counter()
        for url in (ours, theirs):
            assert query(url, "SELECT count(*) FROM chat_runs") == [(rows,)]
        with RunStore.open(ours) as one, RunStore.open(theirs) as other:
            assert one.list_by_thread("t1") == other.list_by_thread("t1") != []
    work = f"copy {rows:,} runs, SQLite to PostgreSQL"
    yield Ratio("Copy", work, "SQLModel", middle - start, end - middle, 2)


def _engine(url: str) -> sa.Engine:
    is_sqlite = dialect_of(url) == "sqlite"
    address = f"sqlite:///{url}" if is_sqlite else url.replace("://", "+psycopg://")
    return sa.create_engine(address, poolclass=sa.NullPool)


def _copy_with_orm(source: str, target: str, model: Any) -> None:
    """Streams plain rows, validates each, and inserts batches in one transaction."""
    columns = [getattr(Run, name) for name in Run.model_fields]
    streamed = select(*columns).execution_options(yield_per=BATCH)
    # So that rows with different absent fields still share a batch.
    insert = sa.insert(Run).execution_options(render_nulls=True)
    with Session(_engine(source)) as reader, Session(_engine(target)) as writer:
        for batch in reader.execute(streamed).mappings().partitions():
            rows = [dict(row) for row in batch]
            for row in rows:
                present = {name: v for name, v in row.items() if v is not None}
                model.model_validate(present, by_name=True)
            writer.execute(insert, rows)
        writer.commit()
