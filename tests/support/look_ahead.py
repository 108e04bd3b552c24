"""The deleted-future test: cut the input files at a day, rebuild, and compare.

Tables, keys and dates come from the project's metadata, so a new mart is covered unasked.
"""

import io
import shutil
import zipfile
from dataclasses import dataclass

import duckdb
import pandas as pd

# Mid-month, and late enough that every study has made forecasts by then.
CUT = "2012-10-17"


def cut_folder(source, target, cut_table):
    """Copy a data folder, passing each table through `cut_table(relative_path, frame)`.

    CSV cells are text, with '' for an empty one.
    """
    shutil.copytree(source, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns("truth"))
    for path in sorted(target.rglob("*")):
        name = path.relative_to(target).as_posix()
        if path.suffix == ".parquet":
            cut_table(name, pd.read_parquet(path)).to_parquet(path, index=False)
        elif path.suffix in (".csv", ".gz"):
            cut_table(name, read_text(path)).to_csv(path, index=False)
        elif path.suffix == ".zip":
            with zipfile.ZipFile(path) as archive:
                members = {member: archive.read(member) for member in archive.namelist()}
            with zipfile.ZipFile(path, "w") as archive:
                for member, content in members.items():
                    kept = cut_table(f"{name}/{member}", read_text(io.BytesIO(content)))
                    archive.writestr(member, kept.to_csv(index=False))


def read_text(file):
    return pd.read_csv(file, dtype=str, keep_default_na=False)


def is_later(dates, day):
    return pd.to_datetime(dates, errors="coerce") > pd.Timestamp(day)


def plain_files_cut_at(day):
    """The `cut_table` of stocks/, macro/ and own inputs."""

    def cut_table(name, frame):
        dated = [c for c in ("date", "DATE", "filed_on", "valid_from") if c in frame]
        frame = frame[~is_later(frame[dated[0]], day)].copy() if dated else frame
        for column, dependants in (
            ("delisted_on", ["delisting_reason", "delisting_return"]),
            ("valid_to", []),
        ):
            if column in frame:
                frame.loc[is_later(frame[column], day), [column, *dependants]] = None
        return frame

    return cut_table


@dataclass(frozen=True)
class Mart:
    name: str
    key: list
    known_on: str | None
    hindsight_columns: list


def marts_of(manifest):
    keys = {
        node["attached_node"]: node["test_metadata"]["kwargs"]["key"]
        for node in manifest["nodes"].values()
        if node.get("test_metadata", {}).get("name") == "grain"
    }
    return [
        Mart(
            node["name"],
            keys[name],
            node["config"]["meta"].get("known_on"),
            node["config"]["meta"].get("hindsight_columns", []),
        )
        for name, node in manifest["nodes"].items()
        if node["resource_type"] == "model" and node["schema"] == "marts"
    ]


def differences(first, second, *, through=None, only=None, tolerance=1e-8):
    """({'table.column': rows that differ}, {table: rows compared}) between two builds.

    With `through`, point-in-time rows known by that day; without, every row of every mart.
    Marts that the second build lacks are passed over.
    """
    changed, compared = {}, {}
    with duckdb.connect() as connection:
        for alias, warehouse in (("a", first), ("b", second)):
            connection.execute(f"attach '{warehouse.folder}/build.duckdb' as {alias} (read_only)")
        built = connection.sql(
            "select table_name from duckdb_tables() where database_name = 'b'"
        ).df()["table_name"]
        for mart in marts_of(first.manifest()):
            is_wanted = mart.name in set(built) and (only is None or mart.name in only)
            if is_wanted and (mart.known_on or not through):
                counts = compare(connection, mart, through, tolerance)
                compared[mart.name] = counts.pop("(all)")
                changed |= {f"{mart.name}.{column}": n for column, n in counts.items() if n}
    return changed, compared


def compare(connection, mart, through, tolerance):
    described = connection.sql(f"describe a.marts.{mart.name}").fetchall()
    types = {name: kind for name, kind, *_ in described}
    is_same = {"(rows)": "a.row_key is not null and b.row_key is not null"}
    for column, kind in types.items():
        if not (through and column in mart.hindsight_columns):
            a, b = f'a."{column}"', f'b."{column}"'
            is_close = f"abs({a} - {b}) <= {tolerance} * (1e-3 + abs({a}))"
            is_same[column] = (
                f"a.row_key is null or b.row_key is null or {a} is not distinct from {b}"
                + (f" or coalesce({is_close}, false)" if kind in ("DOUBLE", "FLOAT") else "")
            )
    where = f"where {mart.known_on} <= date '{through}'" if through else ""
    rows = f"select *, row({', '.join(mart.key)}) as row_key from {{}}.marts.{mart.name} {where}"
    counts = ", ".join(f"count(*) filter (where not ({same}))" for same in is_same.values())
    found = connection.execute(
        f"select count(*), {counts} from ({rows.format('a')}) as a"
        f" full join ({rows.format('b')}) as b on a.row_key = b.row_key"
    ).fetchall()[0]
    return dict(zip(["(all)", *is_same], found, strict=True))
