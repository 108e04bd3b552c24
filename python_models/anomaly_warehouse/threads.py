"""Work on several threads without holding all of its results."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import TypeVar

from duckdb import DuckDBPyConnection

A = TypeVar("A")
B = TypeVar("B")


def thread_count(connection: DuckDBPyConnection) -> int:
    """A study uses as many threads as its DuckDB connection may."""
    [(n_threads,)] = connection.sql("select current_setting('threads')").fetchall()
    return n_threads


def map_ahead(
    executor: Executor, work: Callable[[A], B], items: Iterable[A], ahead: int
) -> Iterator[B]:
    """Results in order, with at most `ahead` more being made."""
    pending: deque[Future[B]] = deque()
    for item in items:
        pending.append(executor.submit(work, item))
        if len(pending) > ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def one_ahead(items: Iterator[A]) -> Generator[A, None, None]:
    """The items, none of which is None. Each is made on a thread while the last is in use."""
    with ThreadPoolExecutor(1) as executor:
        coming = executor.submit(next, items, None)
        while (item := coming.result()) is not None:
            coming = executor.submit(next, items, None)
            yield item
