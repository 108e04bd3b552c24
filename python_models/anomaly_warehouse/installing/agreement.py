"""The SQL in a user's folder and the installed Python must be of one release."""

from pathlib import Path

from anomaly_warehouse.installing import files
from anomaly_warehouse.installing.study import read_record


def mismatch(project: Path, *, is_package: bool) -> str | None:
    """What to tell the user, if the project in this folder is not the installed release's."""
    if recorded := read_record(project):
        if recorded != files.checksums(files.INSTALLED_PROJECT):
            return (
                f"{project} was written by another release of anomaly-warehouse than the one "
                f"installed. To upgrade it and keep your edits, run: anomalies init {project}"
            )
    elif is_package:
        found = files.checksums(project, files.CODE).items()
        if differences := found ^ files.checksums(files.INSTALLED_PROJECT, files.CODE).items():
            return (
                "The dbt package anomaly_warehouse and the Python package anomaly-warehouse differ,"
                f" as in {min(differences)[0]}. Install both from one revision, and run `dbt deps`."
            )
    return None
