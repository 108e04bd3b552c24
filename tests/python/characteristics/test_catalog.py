"""The catalogue: what it lists, what it counts, and its page."""

import pandas as pd
import pytest
from click.testing import CliRunner

from anomaly_warehouse.cli import main
from support.catalog_files import PAGE, WIDE_MARTS, wide_marts_yaml

REMEDY = "run `python tests/support/catalog_files.py` after a build"


@pytest.fixture(scope="module")
def catalog(tiny):
    return tiny.sql("from marts.characteristic_catalog").set_index("characteristic").sort_index()


def test_the_three_sets_have_their_sizes(catalog):
    assert catalog[["is_in_decay_72", "is_in_fnw_62", "is_in_frontier_140"]].sum().tolist() == [
        72,
        62,
        140,
    ]
    assert catalog.query("is_in_frontier_140")["anomaly_group"].nunique() == 20


def test_the_decay_study_has_every_date_it_needs(catalog):
    dates = catalog.query("is_in_decay_72")
    assert (dates["sample_start"] < dates["sample_end"]).all()
    assert (dates["sample_end"] <= dates["published_on"]).all()


def test_declarations_match_the_reference_list(catalog, shared_data):
    path = shared_data.parent / "reference" / "characteristics.csv"
    if not path.exists():
        pytest.skip("there is no reference list beside the data")
    listed = pd.read_csv(path, index_col="name").sort_index()
    assert list(catalog.index) == list(listed.index)
    expected = {
        "sign": listed["sign"],
        "anomaly_group": listed["group"],
        "paper": listed["authors"] + " (" + listed["publication_year"].astype(str) + ")",
        "leg_quantile": listed["quantile"].fillna(0.1),
        "is_in_decay_72": listed["in_decay_72"].notna(),
        "is_in_fnw_62": listed["in_fnw_62"].notna(),
        "is_in_frontier_140": listed["in_frontier_140"],
    }
    for column, values in expected.items():
        assert catalog[column].to_dict() == values.to_dict(), column
    dated = listed.dropna(subset="sample_start_year")
    for column in ("sample_start", "sample_end"):
        years = catalog.loc[dated.index, column].dt.year
        assert years.to_dict() == dated[f"{column}_year"].to_dict(), column


@pytest.mark.parametrize(
    ("name", "n_items", "n_operations"),
    [
        ("return_on_assets", 2, 1),  # the lag is free
        ("gross_profit_to_assets", 3, 2),  # (sales - cost) / assets
        ("gross_profit_minus_sales_growth_1y", 2, 4),
        ("book_to_market", 5, 3),  # equity + deferred taxes - one of three preferred values
        ("industry_adjusted_book_to_market", 5, 4),
        ("operating_cash_flow_to_price", 1, 1),  # a proxy is not part of the definition
        ("share_turnover_1m", 0, 1),
    ],
)
def test_complexity_is_counted_through_ingredients(catalog, name, n_items, n_operations):
    counts = catalog.loc[name, ["n_accounting_items", "n_operations"]]
    assert counts.tolist() == [n_items, n_operations]


def test_the_catalogue_page_is_current(tiny):
    result = CliRunner().invoke(main, ["catalog"], env={"ANOMALY_WAREHOUSE": str(tiny.folder)})
    assert result.output == PAGE.read_text(encoding="utf-8"), REMEDY


def test_the_wide_marts_yaml_is_current(tiny):
    with tiny.connect() as connection:
        assert wide_marts_yaml(connection) == WIDE_MARTS.read_text(encoding="utf-8"), REMEDY


def test_the_page_needs_a_build(tmp_path):
    result = CliRunner().invoke(main, ["catalog"], env={"ANOMALY_WAREHOUSE": str(tmp_path)})
    assert result.exit_code == 1
    assert "Run `dbt build`" in result.output


def test_every_characteristic_has_values_on_the_demo_market(demo):
    counts = demo.sql("select count(columns(*)) from marts.characteristics").iloc[0]
    assert len(counts) == 2 + 163
    assert counts.min() > 1000, counts.idxmin()
