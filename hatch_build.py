"""Puts the dbt project inside the wheel, where `anomalies init` finds it."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleProject(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        files = runpy.run_path(str(root / "python_models/anomaly_warehouse/installing/files.py"))
        # An editable install, whose version is "editable", reads the checkout itself.
        if version == "standard":
            for name in files["project_files"](root):
                build_data["force_include"][str(root / name)] = f"anomaly_warehouse/project/{name}"
