"""What every benchmark shares: a stopwatch, and the form of a result."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import duckdb

T = TypeVar("T")


@dataclass(frozen=True)
class Comparison:
    """Our time and a peer's for the same work in the same run, after their outputs agreed."""

    work: str
    peer: str
    our_seconds: float
    peer_seconds: float
    note: str = ""

    @property
    def ratio(self) -> float:
        return self.peer_seconds / self.our_seconds


def timed(work: Callable[[], T]) -> tuple[T, float]:
    """The work's result and its wall seconds."""
    start = time.perf_counter()
    result = work()
    return result, time.perf_counter() - start


def warehouse_with(
    folder: Path, write: Callable[[duckdb.DuckDBPyConnection], None]
) -> duckdb.DuckDBPyConnection:
    """A database under the profile's settings, opened afresh so that its inputs are on disk."""
    path = folder / "build.duckdb"
    with duckdb.connect(path) as connection:
        write(connection)
    return duckdb.connect(path, config={"memory_limit": "5GB", "perfect_ht_threshold": 16})
