"""What must hold of the project's surroundings before anything is built in them."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from anomaly_warehouse.installing import files
from anomaly_warehouse.installing.study import read_record

PACKAGE = "anomaly_warehouse"


def is_ours(node: str) -> bool:
    return node.split(".")[1] == PACKAGE


def folder_faults(root: Path, parsed: Sequence[Path], *, is_package: bool) -> Iterator[str]:
    """dbt remembers where it parsed each seed, so a copied project would load the original's."""
    here = root / "dbt_packages" / PACKAGE if is_package else root
    # A package is elsewhere if the user has set packages-install-path.
    folders = [here] if here.exists() else parsed
    for folder in parsed:
        if folder.resolve() not in map(Path.resolve, folders):
            yield (
                f"This project was moved or copied, and dbt still looks for its seeds in {folder}. "
                "Run the command once with --no-partial-parse."
            )
    for folder in folders:
        yield from release_faults(folder, is_package=is_package)


def release_faults(project: Path, *, is_package: bool) -> Iterator[str]:
    """The SQL in a user's folder and the installed Python must be of one release."""
    if recorded := read_record(project):
        if recorded != files.checksums(files.INSTALLED_PROJECT):
            yield (
                f"{project} was written by another release of anomaly-warehouse than the one "
                f"installed. To upgrade it and keep your edits, run: anomalies init {project}"
            )
    elif is_package:
        found = files.checksums(project, files.CODE).items()
        if differences := found ^ files.checksums(files.INSTALLED_PROJECT, files.CODE).items():
            yield (
                "The dbt package anomaly_warehouse and the Python package anomaly-warehouse differ,"
                f" as in {min(differences)[0]}. Install both from one revision, and run `dbt deps`."
            )


def name_faults(parents: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """dbt looks for a package's ref() in the user's project first, and would read their table."""
    names = {node.split(".")[2] for node in parents if is_ours(node)}
    read = {parent for node in parents if is_ours(node) for parent in parents[node]}
    for node in sorted(read):
        if not is_ours(node) and node.split(".")[2] in names:
            yield (
                f"The warehouse would read your {node} in place of its own of that name. Set "
                "`require_ref_searches_node_package_before_root: true` under `flags:` in "
                "dbt_project.yml."
            )
