"""The dbt-duckdb plugin: what a build needs that SQL cannot do."""

import gc
from collections.abc import Callable
from typing import Any

import duckdb
import scipy.linalg  # noqa: F401  It brings a second BLAS, which must be loaded to be limited.
from dbt.adapters.duckdb.plugins import BasePlugin
from threadpoolctl import threadpool_limits

from anomaly_warehouse.folders import warehouse_folder
from anomaly_warehouse.publishing import hooks


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        warehouse_folder().mkdir(parents=True, exist_ok=True)
        # Our matrices are small and the studies have their own threads. BLAS's would spin on them.
        threadpool_limits(1, user_api="blas")
        # The parsed project lives as long as the command, and each collection would walk it again.
        gc.freeze()

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        for hook in (hooks.check_surroundings, hooks.before_run, hooks.after_run):
            conn.create_function(
                f"anomaly_{hook.__name__}", on_own_cursor(conn, hook), side_effects=True
            )


def on_own_cursor(
    connection: duckdb.DuckDBPyConnection, hook: Callable[[duckdb.DuckDBPyConnection, str], str]
) -> Callable[[str], str]:
    def call(message: str) -> str:
        with connection.cursor() as cursor:
            return hook(cursor, message)

    return call
