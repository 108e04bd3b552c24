"""Writing the project into a user's folder, and upgrading it there around their edits."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.installing.files import checksum, checksums, project_files

# The checksum of each file as it was shipped. A file that differs from it is the user's.
RECORD = ".anomalies.json"
IGNORED = ("data/", "warehouse/", "target/", "logs/", "dbt_packages/", ".user.yml")


@dataclass
class Changes:
    written: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)
    """The edited files that the release changes too."""


def write_study(source: Path, folder: Path, *, keep_edits: bool = False) -> Changes:
    """Bring `folder` to the project in `source`. If it is interrupted, a second run finishes."""
    shipped, recorded = checksums(source), read_record(folder)
    changes = plan(folder, shipped, recorded)
    if not recorded and "dbt_project.yml" in changes.conflicts:
        raise InputError(
            f"{folder} already holds a dbt project, and nothing was changed. Choose a new folder. "
            "To use the warehouse inside that project, add it as a package: see "
            f"{source / 'docs' / 'install.md'}."
        )
    if changes.conflicts and not keep_edits:
        raise InputError(_describe_conflicts(changes.conflicts, source, folder))
    for name in changes.written:
        _write(folder / name, (source / name).read_bytes())
    for name in changes.removed:
        (folder / name).unlink()
    if not recorded:
        (folder / "data").mkdir(exist_ok=True)
        if not os.path.lexists(folder / ".gitignore"):
            _write(folder / ".gitignore", "".join(f"/{name}\n" for name in IGNORED).encode())
    _write(folder / RECORD, json.dumps(shipped, indent=0).encode())
    return changes


def plan(folder: Path, shipped: dict[str, str], recorded: dict[str, str]) -> Changes:
    changes = Changes()
    retired = recorded.keys() & project_files(folder)
    for name in sorted(shipped.keys() | retired):
        path, new, old = folder / name, shipped.get(name), recorded.get(name)
        if not os.path.lexists(path):
            changes.written.append(name)
            continue
        found = checksum(path) if path.is_file() else "not a file"
        if found == new:
            continue
        if found == old and not path.is_symlink():
            (changes.written if new else changes.removed).append(name)
        else:
            changes.edited.append(name)
            if new != old:
                changes.conflicts.append(name)
    return changes


def read_record(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / RECORD).read_bytes()))
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError):
        raise InputError(
            f"{folder / RECORD}: damaged. Restore it, or run `anomalies init` on a new folder and "
            "copy your edits there."
        ) from None


def _describe_conflicts(names: list[str], source: Path, folder: Path) -> str:
    lines = [
        f"  {folder / name}\n    "
        + (f"compare with {source / name}" if (source / name).exists() else "no longer shipped")
        for name in names
    ]
    return (
        "Nothing was changed, because this release would replace files that you wrote or edited:\n"
        + "\n".join(lines)
        + "\nMove a file away to get the release's. Or bring the release's changes into yours, and"
        " run this again with --keep-edits."
    )


def _write(path: Path, content: bytes) -> None:
    """A half-written file would pass for one that the user had edited."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(content)
    draft.replace(path)
