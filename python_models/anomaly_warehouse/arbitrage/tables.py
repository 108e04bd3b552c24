"""Moving rows between DuckDB and arrays."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from duckdb import DuckDBPyRelation
from numpy.typing import NDArray


def records(rows: DuckDBPyRelation) -> list[dict[str, Any]]:
    return rows.to_arrow_table().to_pylist()


def by_month(rows: DuckDBPyRelation) -> Iterator[tuple[int, dict[str, NDArray[Any]]]]:
    """Each month_index with its columns, in the order of security_number. Null is NaN."""
    table = rows.to_arrow_table()
    columns = {name: table[name].to_numpy() for name in table.column_names}
    del table
    months = columns.pop("month_index")
    order = np.lexsort((columns["security_number"], months))
    indexes, starts = np.unique(months[order], return_index=True)
    for index, chosen in zip(indexes, np.split(order, starts)[1:], strict=True):
        yield int(index), {name: values[chosen] for name, values in columns.items()}
