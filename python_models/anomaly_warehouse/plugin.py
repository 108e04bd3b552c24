"""The dbt-duckdb plugin: what a build needs that SQL cannot do."""

from typing import Any

from dbt.adapters.duckdb.plugins import BasePlugin

from anomaly_warehouse.folders import warehouse_folder


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        warehouse_folder().mkdir(parents=True, exist_ok=True)
