"""Results kept between builds, keyed by the returns they came from and the code that made them."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anomaly_warehouse import inference, seeding
from anomaly_warehouse.folders import warehouse_folder
from anomaly_warehouse.inference import Floats

# The returns, then any further arguments, which must be text or numbers.
Task = tuple[Floats, *tuple[Any, ...]]


def _code_digest() -> bytes:
    files = [*sorted(Path(__file__).parent.glob("*.py")), inference.__file__, seeding.__file__]
    return hashlib.sha256(b"".join(Path(file).read_bytes() for file in files)).digest()


@dataclass(frozen=True)
class Cache:
    path: Path
    n_threads: int = 1

    @classmethod
    def of_build(cls, connection: Any) -> "Cache":
        """The warehouse's cache, computing on as many threads as its DuckDB connection may use."""
        [(n_threads,)] = connection.sql("select current_setting('threads')").fetchall()
        return cls(warehouse_folder() / "cache" / "regimes.sqlite", n_threads)

    def map(self, function: Callable[..., Any], tasks: Sequence[Task]) -> list[Any]:
        """`function(*task)` of each task as JSON gives it back, computing only what is new."""
        code = _code_digest()
        keys = [
            hashlib.sha256(
                code + json.dumps([function.__name__, *arguments]).encode() + returns.tobytes()
            ).digest()
            for returns, *arguments in tasks
        ]
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path)) as store:
            store.execute("create table if not exists results (key blob primary key, value text)")
            lookup = "select key, value from results where key = ?"
            known = dict(row for key in keys for row in store.execute(lookup, [key]))
            new = {key: task for key, task in zip(keys, tasks, strict=True) if key not in known}
            with ThreadPoolExecutor(self.n_threads) as pool:
                values = pool.map(lambda task: json.dumps(function(*task)), new.values())
                computed = dict(zip(new, values, strict=True))
            with store:
                store.executemany("insert or replace into results values (?, ?)", computed.items())
        known |= computed
        return [json.loads(known[key]) for key in keys]
