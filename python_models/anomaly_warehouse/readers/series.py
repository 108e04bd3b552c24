"""Choosing one copy of each published series, and one row of documentation for each."""

from collections.abc import Sequence

from duckdb import DuckDBPyRelation

from anomaly_warehouse.errors import InputError

# Monthly long-short returns move by about 0.03 as decimals and 3 as percentages.
DECIMAL_OR_PERCENT = 0.25
ROWS_TO_JUDGE = 24


def mark_unused(rows: DuckDBPyRelation) -> DuckDBPyRelation:
    """Completes `left_out`, the reason for not using a row, so that series and date are unique.

    The rows have file_name, series, date, value and left_out. Publishers revise history, so
    copies are not spliced: a series comes whole from the file in which it runs latest.
    """
    rows = rows.select(
        "* replace (coalesce(left_out, case when value is null then 'no value' end) as left_out)"
    )
    clash = (
        rows.filter("left_out is null")
        .aggregate("file_name, series, date, min(value) as low, max(value) as high")
        .filter("low < high")
        .order("file_name, series, date")
        .limit(1)
        .fetchall()
    )
    if clash:
        file_name, series, date, low, high = clash[0]
        raise InputError(
            f"{file_name}: {series} has several values for the period ending {date}, from {low:g} "
            f"to {high:g}. Keep one: a monthly series cannot be read from daily rows."
        )
    chosen = (
        rows.filter("left_out is null")
        .aggregate("series, file_name, max(date) as last_date, count(distinct date) as n_dates")
        .aggregate("series, arg_max(file_name, (last_date, n_dates, file_name)) as chosen_file")
    )
    return rows.join(chosen.set_alias("chosen"), "series", "left").select(
        """* replace (case
            when left_out is not null then left_out
            when file_name != chosen_file then 'superseded by another file'
            when row_number() over (partition by series, date, file_name, left_out) > 1
                then 'duplicate row'
        end as left_out)"""
    )


def check_units(rows: DuckDBPyRelation, column: str, *, is_percent: bool) -> None:
    """Refuses a file of returns that its holder has rescaled: it would be wrong a hundredfold."""
    sizes = rows.filter(f"{column} != 0").aggregate(f"file_name, median(abs({column})), count(*)")
    for file_name, size, count in sorted(sizes.fetchall()):
        if count >= ROWS_TO_JUDGE and (size > DECIMAL_OR_PERCENT) != is_percent:
            raise InputError(
                f"{file_name}: the median absolute return is {size:.3g}, but the publisher's "
                f"returns are {'percentages' if is_percent else 'decimals'}. "
                "Use the file as published."
            )


def one_row_each(rows: DuckDBPyRelation, years: Sequence[str] = ()) -> DuckDBPyRelation:
    """One row for each `name`. Of two files that have it, the longer stands, then the last."""
    rows = rows.filter("name is not null").distinct()
    faults = [("count(*) > 1", "has two rows that differ")] + [
        (f"bool_or({year} not between 1800 and 2200)", f"has no four-digit year as its {year}")
        for year in years
    ]
    for condition, cause in faults:
        checked = rows.aggregate(f"file_name, name, {condition} as is_wrong", "file_name, name")
        if wrong := checked.filter("is_wrong").order("file_name, name").limit(1).fetchall():
            raise InputError(f"{wrong[0][0]}: {wrong[0][1]!r} {cause}.")
    return (
        rows.select("*, count(*) over (partition by file_name) as n_rows")
        .select("*, rank() over (partition by name order by n_rows desc, file_name desc) as place")
        .filter("place = 1")
        .select("* exclude (n_rows, place)")
    )
