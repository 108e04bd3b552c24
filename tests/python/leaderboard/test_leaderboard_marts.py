from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from anomaly_warehouse.leaderboard.kernels import trade_book
from anomaly_warehouse.leaderboard.panel import Panel
from anomaly_warehouse.leaderboard.study import study_panel
from support.leaderboard import SEEDS, SETTINGS, grid, plain_days, plain_weights, table


def test_turnover_and_cost_equal_the_sqls_on_the_same_book(tiny):
    months = tiny.sql("""
        with sized as (
            select formations.*, characteristics.momentum_12_2 as value
            from formations inner join marts.characteristics using (security_id, month_end)
        )
        select *, value > quantile_cont(value, 0.9) over (partition by month_end) as is_held
        from sized where next_return is not null""")

    def wide(column):
        return months.pivot(index="month_end", columns="security_id", values=column).astype(float)

    held = wide("is_held").fillna(0)
    book = held.div(held.sum(axis=1), axis=0).fillna(0)
    # The trade that ends a row is made at the next formation's spreads.
    spreads = wide("half_spread").shift(-1).fillna(wide("next_half_spread"))
    arrays = (np.ascontiguousarray(x.fillna(0)) for x in (book, wide("next_return"), spreads))
    ours = pd.DataFrame(trade_book(*arrays)[1:].T, book.index[1:] + pd.offsets.MonthEnd())
    theirs = tiny.sql("""
        select month_end, turnover, cost from marts.portfolio_returns
        where characteristic = 'momentum_12_2' and sort_spec = 'decile_ew' and portfolio = 10
        """).set_index("month_end")
    assert len(theirs) > 150
    np.testing.assert_allclose(ours.loc[theirs.index], theirs, atol=1e-12)


def test_a_pick_of_the_stock_panel_earns_what_a_plain_backtest_of_its_rows_does(tiny):
    (pick,) = tiny.sql("""
        select * from marts.leaderboard_picks
        inner join seeds.leaderboard_signals on candidate = signal || ':momentum'
        where panel = 'mega_caps' and basis = 'net' and cost_model = 'upper' and delay_days = 1
        order by epoch_start desc, rank limit 1""").itertuples()
    rows = tiny.sql("select * from leaderboard_stock_panel")
    returns, spreads, is_member = (
        rows.pivot(index="date", columns="asset", values=column).astype(float)
        for column in ("value", "upper_half_spread", "is_member")
    )
    can_hold, earned = is_member.ffill(limit=4) == 1, returns.copy()
    for exit in tiny.sql("select * from leaderboard_stock_exits").itertuples():
        after = returns.index[returns.index > exit.last_price_date]
        if exit.asset in returns and len(after):
            can_hold.loc[max(after[0], exit.evidence_on) :, exit.asset] = False
            earned.loc[after[0], exit.asset] = exit.payoff
    weights = plain_weights(returns.to_numpy(), pick, can_hold=can_hold.to_numpy())
    days = plain_days(weights, earned.to_numpy(), spreads.ffill().fillna(0).to_numpy(), 1)
    expected = pd.DataFrame(days.T, returns.index)[pick.epoch_start : pick.epoch_end].mean() * 252
    assert [pick.gross_choice, pick.turnover, pick.cost] == pytest.approx(list(expected), rel=1e-6)


def test_every_view_has_a_full_curve_and_dearer_models_cost_more(tiny):
    curves = tiny.sql("""
        select basis, cost_model, count(*) as n,
            max(cost) filter (width = 1 and delay_days = 1) as cost
        from marts.search_width_curves where panel = 'mega_caps' and top_k = 1
        group by all order by all""")
    assert list(curves["n"]) == [3 * 652] * 4
    gross, lower, main, upper = curves["cost"]
    assert np.isnan(gross)
    assert 0 < lower == main < upper


def test_equal_weights_are_said_to_net_to_nothing(tiny):
    rules = tiny.sql("select * from marts.leaderboard_rules where panel = 'mega_caps'")
    notes = rules.query("rule == 'equal_weights'")["note"]
    assert list(notes.str.contains("nets to nothing")) == [True, True]


def test_the_real_industries_match_an_independent_version(real):
    curves = real.sql("""
        select top_k, width, n_epochs, report * 1e4 as report, choice * 1e4 as choice
        from marts.search_width_curves
        where panel = 'industries' and is_headline and width in (16, 256) and top_k in (1, 4)
        order by top_k, width""")
    assert set(curves["n_epochs"]) == {106}
    np.testing.assert_allclose(curves["report"][:2], [226, 505], atol=15)
    np.testing.assert_allclose(curves["choice"], [-117, -59, -301, -59], atol=15)


def test_width_buys_cheaper_strategies_on_the_real_size_and_value_portfolios(shared_data):
    folder = shared_data / "french_25_daily"
    early = pd.read_csv(folder / "25_Portfolios_5x5_Daily_vw_1926_2020.csv", index_col=0)
    late = pd.read_parquet(folder / "25_Portfolios_5x5_Daily_vw_1991_2024.parquet").set_index(
        "date"
    )
    early = early.set_axis(pd.to_datetime(early.index.astype(str)))["1968":"1990"]
    dates = early.index.append(pd.to_datetime(late.index))
    costs = pd.read_csv(SEEDS / "reconstructed_half_spreads.csv")
    costs = costs.pivot(index="year", columns="size_group", values="main_bps")
    spreads = costs.loc[np.clip(dates.year, 1979, 2010), list("12345")].to_numpy().repeat(5, axis=1)
    returns = np.vstack([early, late]) / 100
    panel = Panel.of_matrix("size_value", dates.to_numpy("datetime64[D]"), returns, spreads / 1e4)
    results = study_panel(replace(panel, first_day=dates.searchsorted("1970")), grid(), SETTINGS)
    (headline,) = table(results, "headlines").query("is_headline").itertuples()
    # The paper's signs: the winner loses money, and width helps the top four beyond doubt.
    assert headline.n_epochs == 104
    assert headline.choice < min(headline.report, 0)
    assert headline.top_4_gain_low > 0
    curve = table(results, "width_curves").query("is_headline and top_k == 1").set_index("width")
    assert curve["turnover"][256] < curve["turnover"][16]
