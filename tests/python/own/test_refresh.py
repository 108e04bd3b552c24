"""`dbt build --selector own_inputs` after files have come and gone."""

import json
import shutil

import duckdb
import pandas as pd
import pytest

from support.building import Warehouse
from support.own_inputs import AWKWARD

# More than a batch, each under the name of the built-in characteristic that it copies.
COPIES = """
    select characteristic as name, sign, 1 as stale_after_months, bottom_leg_max, top_leg_min,
        sample_start, sample_end, published_on
    from marts.characteristic_catalog
    where characteristic in (select name from marts.strategies where sort_spec = 'decile_ew')
        and coalesce(leg_quantile, 0.1) = 0.1
    order by top_leg_min is null, characteristic not in (select characteristic from decay_sorts), 1
    limit 25
"""
BUILT_IN_WORK = {
    *("source_files", "security_days", "characteristics", "characteristic_ranks"),
    *("characteristic_portfolios", "characteristic_monotonicity", "meta_returns"),
    *("decay_holdings", "decay_holding_measures", "decay_pool_measures"),
    *("leaderboard_results__library", "leaderboard_results__stocks", "arbitrage_returns"),
}


@pytest.fixture(scope="module")
def refreshed(tiny, tmp_path_factory):
    folder = tmp_path_factory.mktemp("refreshed")
    warehouse = Warehouse(folder / "warehouse", folder / "data")
    shutil.copytree(tiny.folder, warehouse.folder)
    shutil.copytree(tiny.data, warehouse.data)
    with duckdb.connect(warehouse.folder / "build.duckdb") as connection:
        moved = [str(path.absolute()) for path in (tiny.data, warehouse.data)]
        connection.execute("update fresh_nodes set fingerprint = replace(fingerprint, ?, ?)", moved)
    for name in ("signals/irregular.csv", "strategies/noise.csv", "panels/my_assets.csv"):
        (warehouse.data / name).unlink()
    copies = tiny.sql(COPIES)
    copies.to_csv(warehouse.data / "signals/about_copies.csv", index=False)
    columns = ", ".join(["security_id", "month_end as date", *copies.name])
    tiny.sql(f"select {columns} from marts.characteristics").to_parquet(
        warehouse.data / "signals/copies.parquet"
    )
    result = warehouse.dbt("build", "--selector", "own_inputs")
    assert result.returncode == 0, result.stdout[-6000:]
    assert "Published" in result.stdout
    return warehouse


def test_a_refresh_publishes_new_files_and_drops_old_ones_without_built_in_work(tiny, refreshed):
    """One test, so that only one worker pays for the run."""
    results = json.loads((refreshed.folder / "target/run_results.json").read_text())["results"]
    assert not BUILT_IN_WORK & {result["unique_id"].split(".")[2] for result in results}

    def published(query, *parameters):
        with duckdb.connect(refreshed.folder / "anomalies.duckdb", read_only=True) as connection:
            return connection.execute(query, parameters).df()

    texts = published("""select table_name, column_name from duckdb_columns()
        where schema_name = 'marts' and data_type = 'VARCHAR'
        and table_name not in ('evidence_ledger', 'data_quality')""")
    traces = " union all ".join(
        f"""select distinct '{table}.{column}' as place from marts.{table}
        where contains("{column}", $1) or regexp_matches("{column}", 'noise_\\d|my_assets')"""
        for table, column in texts.itertuples(index=False)
    )
    assert list(published(traces, AWKWARD).place) == []

    names = list(tiny.sql(COPIES).name)
    sorts = """select sort_spec, name, figures.* exclude (strategy_id) from marts.{} as figures
        join marts.strategies using (strategy_id) where source = ? and name in ? order by all"""
    for mart in ("strategy_returns", "strategy_alphas", "sort_monotonicity"):
        own = published(sorts.format(mart), "signal", names)
        assert own.name.nunique() > 20
        builtin = tiny.sql(sorts.format(mart), ["sort", names])
        pd.testing.assert_frame_equal(own, builtin, rtol=1e-10, atol=1e-12)

    measures = """select name, is_hedged, holding_months, log_market_cap_ratio, log_subset_sd,
        trimmed_sharpe from marts.decay_predictors join marts.strategies using (strategy_id)
        where source = ? and name in ? and holding_months is not null order by all"""
    own = published(measures, "signal", names)
    assert len(own) > 10
    pd.testing.assert_frame_equal(own, tiny.sql(measures, ["sort", names]), rtol=1e-9)

    labels = set(
        published("select distinct characteristic from marts.portfolio_returns").characteristic
    )
    assert {"true_signal", names[0], f"signal:{names[0]}"} <= labels
    for mart in ("strategy_performance", "regime_fits", "strategy_decay"):
        kept = f"from marts.{mart} order by all"
        is_kept = r"^(sort:|meta:|own:daily|signal:.*:true_signal)"
        before, after = (
            frame[frame.strategy_id.str.match(is_kept)].reset_index(drop=True)
            for frame in (tiny.sql(kept), published(kept))
        )
        pd.testing.assert_frame_equal(before, after, rtol=1e-8)
