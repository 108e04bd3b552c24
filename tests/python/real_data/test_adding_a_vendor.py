"""The mapping in the manual, on SimFin's statements and real prices."""

import contextlib
import tempfile
import zipfile
from pathlib import Path

import duckdb
import pytest

from support.building import PROJECT


@pytest.fixture(scope="module")
def simfin(stage_folder, shared_data, tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    (data / "stocks").mkdir()
    connection = duckdb.connect(config={"threads": 1})
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for path in (shared_data / "us_fundamentals_simfin").glob("*.zip"):
            zipfile.ZipFile(path).extractall(folder)
        connection.execute((PROJECT / "docs" / "examples" / "simfin.sql").read_text())
        prices = shared_data / "us_prices_2005_2024" / "prices.parquet"
        for path in (Path("fundamentals.parquet"), prices):
            rows = connection.read_parquet(str(path)).filter("ticker < 'F'")
            rows = rows.filter("date >= '2021-01-01'") if path == prices else rows
            rows.write_parquet(str(data / "stocks" / path.name))
    return stage_folder(data, price_basis="split_adjusted")


# Wide bounds for the median large US company, which a wrong unit, sign or period would break.
@pytest.mark.parametrize(
    ("characteristic", "low", "high"),
    [
        ("book_to_market", 0.1, 0.6),
        ("earnings_to_price", 0.02, 0.08),
        ("sales_to_price", 0.15, 0.8),
        ("return_on_assets", 0.03, 0.15),
        ("gross_profit_to_assets", 0.15, 0.5),
        ("gross_margin", 0.3, 0.7),
        ("cash_to_assets", 0.02, 0.2),
        ("asset_growth", 0, 0.15),
        ("sales_growth", 0, 0.2),
        ("operating_accruals", -0.08, 0),
    ],
)
def test_accounting_characteristics_are_those_of_large_companies(simfin, characteristic, low, high):
    values = simfin.ref("characteristics").filter("month_end = '2024-06-30'").df()
    values = values[characteristic].dropna()
    assert len(values) > 80
    assert low < values.median() < high


def test_apples_year_is_the_sum_of_its_quarters_and_its_size_is_right(simfin):
    # Apple's 10-K for the year to September 2023 reports net sales of $383,285 million.
    year = "company_id = 'AAPL' and frequency = 'annual' and year(period_end) = 2023"
    assert simfin.rows("input_fundamentals", "sales", year) == [(pytest.approx(383_285),)]
    month = "ticker = 'AAPL' and month_end = '2023-12-31'"
    assert simfin.rows("security_months", "market_cap", month) == [(pytest.approx(3e6, rel=0.03),)]
