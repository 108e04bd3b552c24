"""The jkp/ folder: Jensen, Kelly and Pedersen's global factors."""

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from anomaly_warehouse.readers.layouts import Column, Layout, optional
from anomaly_warehouse.readers.series import check_units, mark_unused, one_row_each
from anomaly_warehouse.readers.tables import read_table

RETURNS = Layout(
    "returns",
    (
        *(Column(name, "text", is_key=True) for name in ("location", "name", "freq", "weighting")),
        Column("date", "date", is_key=True),
        Column("ret", "number"),
        *optional("text", "pf", "size_grp"),
        *optional("number", "n_stocks"),
    ),
)
DETAILS = Layout(
    "factor_details",
    (
        Column("abr_jkp", "text"),
        Column("cite", "text"),
        Column("in_sample_period", "text"),
        *optional("text", "name_new", "t_stat"),
        *optional("number", "direction", "significance"),
    ),
)
CLUSTERS = Layout("cluster_labels", (Column("characteristic", "text"), Column("cluster", "text")))
LAYOUTS = [RETURNS, DETAILS, CLUSTERS]


def read_returns(session: DuckDBPyConnection, files: DuckDBPyRelation) -> DuckDBPyRelation:
    """Monthly decimal returns. They are published signed, so `direction` is not applied."""
    rows = read_table(session, files, "jkp", RETURNS).select(
        "*, lower(location) as region, lower(weighting) as weights"
    )
    check_units(rows, "ret", is_percent=False)
    return mark_unused(
        rows.select(
            """file_name, name, region, weights as weighting, last_day(date) as date, ret as value,
            n_stocks,
            case
                when region = 'usa' and weights = 'vw_cap' then 'jkp:' || name
                else concat_ws(':', 'jkp', region, weights, name)
            end as series,
            case
                when lower(freq) != 'monthly' then 'not monthly'
                when pf is not null then 'not a long-short portfolio'
                when size_grp is not null then 'one size group'
            end as left_out"""
        )
    )


def read_factors(session: DuckDBPyConnection, files: DuckDBPyRelation) -> DuckDBPyRelation:
    """Each factor's paper and theme. The years stand inside free text."""
    details = read_table(session, files, "jkp", DETAILS).select(
        r"""file_name, abr_jkp as name, name_new as description, cite as paper, t_stat, direction,
        significance,
        try_cast(regexp_extract(cite, '\b(\d{4})', 1) as integer) as year,
        try_cast(regexp_extract(in_sample_period, '(\d{4})\D+\d', 1) as integer)
            as sample_start_year,
        try_cast(regexp_extract(in_sample_period, '\d\D+(\d{4})\D*$', 1) as integer)
            as sample_end_year"""
    )
    clusters = read_table(session, files, "jkp", CLUSTERS).select(
        "file_name, characteristic as name, cluster"
    )
    return one_row_each(details, ("year", "sample_start_year", "sample_end_year")).join(
        one_row_each(clusters).select("name, cluster").set_alias("clusters"), "name", "outer"
    )
