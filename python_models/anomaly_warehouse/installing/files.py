"""The files that make up the dbt project. The wheel's build runs this with no dependencies."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

CODE = (
    "macros/**/*.sql",
    "models/**/*.sql",
    "python_models/models/**/*.py",
)
EVERYTHING = (
    *CODE,
    "dbt_project.yml",
    "profiles.yml",
    "selectors.yml",
    "analyses/**/*.sql",
    "analyses/**/*.yml",
    "docs/**/*.*",
    "macros/**/*.yml",
    "models/**/*.md",
    "models/**/*.yml",
    "python_models/models/**/*.yml",
    "seeds/**/*.csv",
    "seeds/**/*.yml",
    "tests/**/*.sql",
)

LIBRARY = Path(__file__).parents[1]
# A wheel holds the project. In a checkout, the project holds the library.
INSTALLED_PROJECT = LIBRARY / "project" if (LIBRARY / "project").is_dir() else LIBRARY.parents[1]


def project_files(root: Path, patterns: Iterable[str] = EVERYTHING) -> list[str]:
    return sorted(
        path.relative_to(root).as_posix()
        for pattern in patterns
        for path in root.glob(pattern)
        if not path.name.startswith(".")
    )


def checksum(path: Path) -> str:
    """Line endings do not count, as git and editors change them."""
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


def checksums(root: Path, patterns: Iterable[str] = EVERYTHING) -> dict[str, str]:
    return {name: checksum(root / name) for name in project_files(root, patterns)}
