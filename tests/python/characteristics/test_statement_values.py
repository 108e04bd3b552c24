"""Every accounting and analyst characteristic, against a separate computation in numpy."""

from contextlib import contextmanager

import numpy as np
import pandas as pd
import pytest

from support.rerunning import path_to, rerun
from support.stand_ins import PRICE_FAMILIES
from support.statement_formulas import MNEMONICS
from support.statement_reference import Reference

# In February many December years are filed, and their 15-month return is still running.
MONTH_ENDS = ("1998-07-31", "2011-02-28", "2013-09-30")


def compare(sql, table, fundamentals, days):
    """Asserts agreement, and returns the number of values of each characteristic."""
    reference = Reference(
        fundamentals,
        days,
        sql("from marts.security_months").astype({"sic_code": float}),
        sql("from input.input_analysts"),
    )
    counts = 0
    for month_end in map(pd.Timestamp, MONTH_ENDS):
        actual = sql(f"from {table} where month_end = '{month_end}'")
        actual = actual.set_index("security_id")
        expected = reference.cross_section(
            month_end.year * 12 + month_end.month - 1, actual["idiosyncratic_volatility_capm_12m"]
        )
        assert set(actual.index) == set(expected.index)
        actual = actual.loc[expected.index, expected.columns].astype(float)
        is_close = np.isclose(actual, expected.astype(float), rtol=1e-8, atol=1e-10, equal_nan=True)
        assert list(expected.columns[~is_close.all(axis=0)]) == [], month_end
        counts += expected.count()
    return counts


def spoil(fundamentals):
    """Gaps, zeros, wrong signs, lost periods, undated filings and late restatements."""
    rng = np.random.default_rng(0)
    items = [name for name in MNEMONICS.values() if name != "split_factor"]
    kept = fundamentals[rng.random(len(fundamentals)) > 0.02]
    again = kept.sample(frac=0.15, random_state=rng)
    again["filed_on"] += pd.to_timedelta(rng.integers(1, 1200, len(again)), unit="D")
    again[items] *= rng.uniform(0.8, 1.2, again[items].shape)
    spoilt = pd.concat([kept, again], ignore_index=True)
    spoilt[items] *= rng.choice([1, np.nan, 0, -1], spoilt[items].shape, p=[0.96, 0.02, 0.01, 0.01])
    key = ["company_id", "frequency", "period_end"]
    is_undated = ~spoilt.duplicated(key, keep=False) & (rng.random(len(spoilt)) < 0.1)
    spoilt.loc[is_undated, "filed_on"] = pd.NaT
    return spoilt.drop_duplicates([*key, "filed_on"]).sample(frac=1, random_state=rng)


@contextmanager
def rerun_with(tiny, fundamentals, target):
    kept = dict.fromkeys([*PRICE_FAMILIES, "security_months"], "from {original}")
    inputs = kept | {"input_fundamentals": fundamentals}
    with rerun(tiny, inputs, path_to(tiny, inputs, target)) as connection:
        yield lambda query: connection.sql(query).df()


@pytest.fixture(scope="module")
def fundamentals(tiny):
    return tiny.sql("from input.input_fundamentals order by all")


@pytest.fixture(scope="module")
def days(tiny):
    return tiny.sql("select distinct date from input.input_daily_prices order by date")[
        "date"
    ].to_numpy()


def test_every_statement_characteristic_matches_its_definition(tiny, fundamentals, days):
    counts = compare(tiny.sql, "marts.characteristics", fundamentals, days)
    catalog = tiny.sql("from marts.characteristic_catalog")
    from_statements = catalog.query("n_accounting_items > 0 or family == 'analysts'")
    assert set(counts.index) == set(from_statements["characteristic"])
    assert counts.min() >= 20, counts.idxmin()


def test_they_still_match_on_spoilt_and_heavily_restated_filings(tiny, fundamentals, days):
    spoilt = spoil(fundamentals)
    with rerun_with(tiny, spoilt, "characteristics") as sql:
        counts = compare(sql, "temp.characteristics", spoilt, days)
    assert counts.min() >= 10, counts.idxmin()


def test_sharadars_items_suffice_for_the_arbitrage_study(tiny, fundamentals):
    absent = """gross_ppe taxes_payable preferred_stock preferred_redemption_value
        preferred_liquidating_value common_equity ebit nonoperating_income federal_tax foreign_tax
        deferred_tax_expense working_capital_change common_dividends debt_issued debt_repaid
        employees"""
    fewer = fundamentals.drop(columns=absent.split())
    with rerun_with(tiny, fewer, "coverage__characteristics") as sql:
        coverage = sql("from temp.coverage__characteristics").set_index("item")
    assert set(coverage.index[~coverage["is_available"]]) == {"employee_growth", "debt_repayment"}
    assert "lacks: employees" in coverage.loc["employee_growth", "detail"]
    assert "gross_ppe" in coverage.loc["ppe_and_inventory_investment", "detail"]
