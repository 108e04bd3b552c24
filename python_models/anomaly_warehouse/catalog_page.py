"""The characteristic catalogue as a Markdown page."""

from itertools import groupby

import duckdb

HEADING = """\
# Characteristic catalogue

Written by `anomalies catalog` from `marts.characteristic_catalog`.
[Characteristics](characteristics.md) explains the timing, the functions and the sets.

Sign is +1 where high values are expected to earn more. Leg is the share of stocks on each side of
the paper's sort. Sets: D is the decay paper's 72, F the 62 of Freyberger, Neuhierl and Weber, and M
our reconstruction of the Markov-switching paper's 140. Items and operations measure the formula.
"""
COLUMNS = ("Name", "Definition", "Sign", "Paper and sample", "Leg", "Sets", "Items", "Operations")
ROWS = """
    select
        anomaly_group,
        '`' || characteristic || '`',
        description || '<br>`' || formula || '`',
        format('{:+}', sign),
        concat_ws(', ', paper, year(sample_start) || '-' || year(sample_end)),
        if(top_leg_min is null, format('{:.0f}%', 100 * leg_quantile), 'scores'),
        concat_ws(
            ' ',
            if(is_in_decay_72, 'D', null),
            if(is_in_fnw_62, 'F', null),
            if(is_in_frontier_140, 'M', null)
        ),
        n_accounting_items,
        n_operations
    from marts.characteristic_catalog
    order by anomaly_group, characteristic
"""


def catalog_page(connection: duckdb.DuckDBPyConnection) -> str:
    lines = [HEADING]
    for group, rows in groupby(connection.sql(ROWS).fetchall(), key=lambda row: row[0]):
        lines += [f"## {group}", ""]
        for cells in (COLUMNS, ["---"] * len(COLUMNS), *(row[1:] for row in rows)):
            lines.append("| " + " | ".join(str(cell).replace("|", r"\|") for cell in cells) + " |")
        lines.append("")
    return "\n".join(lines)
