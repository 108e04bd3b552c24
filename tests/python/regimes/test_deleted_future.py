import shutil

import duckdb

from support.building import Warehouse
from support.look_ahead import differences

CUT = "2015-12-31"
MARTS = ["regime_forecasts", "regime_portfolio_weights", "regime_portfolio_returns"]


def test_deleting_later_returns_and_later_papers_changes_no_forecast_or_portfolio(demo, tmp_path):
    """The copy has no cache, so every window is fitted again."""
    shutil.copyfile(demo.folder / "build.duckdb", tmp_path / "build.duckdb")
    with duckdb.connect(tmp_path / "build.duckdb") as connection:
        connection.execute("delete from builtin_returns where month_end > ?", [CUT])
        connection.execute("delete from builtin_strategies where published_on > ?", [CUT])
    cut = Warehouse(tmp_path, demo.data)
    result = cut.dbt("run", "--select", "meta_memberships+,+regime_portfolio_returns")
    assert result.returncode == 0, result.stdout[-6000:]

    changed, compared = differences(demo, cut, through=CUT, only=MARTS)
    assert changed == {}
    assert all(compared[mart] > 200 for mart in MARTS)
    assert cut.sql("select max(month_end)::text from marts.regime_forecasts").iat[0, 0] == CUT
