"""dbt passes over a var that nothing reads, so a misspelt setting would build the default."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path

from anomaly_warehouse.installing.files import project_files

READERS = (
    "*.yml",
    *(
        f"{folder}/**/*.{ending}"
        for folder in ("macros", "models", "python_models/models", "seeds", "snapshots", "tests")
        for ending in ("sql", "yml")
    ),
)
READING = re.compile(r"""\b(?:bounded_)?var\(\s*['"]([^'"]+)['"]""")


def vars_read(project: Path) -> set[str]:
    """The vars that a build of this project can read: ours, the user's and their packages'."""
    return {
        name
        for root in (project, *project.glob("dbt_packages/*"))
        for file in project_files(root, READERS)
        for name in READING.findall((root / file).read_text(encoding="utf-8"))
    }


def var_faults(project: Path, given: Iterable[str]) -> Iterator[str]:
    known = vars_read(project)
    for name in sorted(set(given) - known):
        hint = "".join(f" Did you mean {near}?" for near in get_close_matches(name, known, n=1))
        yield f"No model or macro reads the var {name}.{hint} docs/settings.md lists them."
