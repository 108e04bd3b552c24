"""Results kept between builds, keyed by the inputs they came from and the code that made them."""

import hashlib
import inspect
import json
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from anomaly_warehouse import inference, seeding
from anomaly_warehouse.folders import warehouse_folder
from anomaly_warehouse.threads import thread_count

# A function's arguments: arrays, text or numbers.
Task = tuple[Any, ...]


@cache
def _code_digest(folder: Path) -> bytes:
    files = [*sorted(folder.glob("*.py")), Path(inference.__file__), Path(seeding.__file__)]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()


def _array_digest(array: Any) -> list[Any]:
    return [array.dtype.str, array.shape, hashlib.sha256(array.tobytes()).hexdigest()]


@dataclass(frozen=True)
class Cache:
    path: Path
    n_threads: int = 1

    @classmethod
    def of_build(cls, connection: Any, study: str) -> "Cache":
        """A study's cache, computing on as many threads as the DuckDB connection may use."""
        return cls(warehouse_folder() / "cache" / f"{study}.sqlite", thread_count(connection))

    def map(self, function: Callable[..., Any], tasks: Sequence[Task]) -> list[Any]:
        """`function(*task)` of each task as JSON gives it back, computing only what is new."""
        code = _code_digest(Path(inspect.getfile(function)).parent)
        calls = (json.dumps([function.__name__, *task], default=_array_digest) for task in tasks)
        keys = [hashlib.sha256(code + call.encode()).digest() for call in calls]
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, timeout=60)) as store:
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
