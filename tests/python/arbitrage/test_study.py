"""The study's SQL and Python models together, on the tiny market and on altered copies of it."""

import numpy as np
import pandas as pd
import pytest

from support.arbitrage import plain_weights, study

MARTS = ["arbitrage_weights", "arbitrage_paths", "arbitrage_selection", "arbitrage_levers"]
# Enough for every step of the study, and much quicker than the whole seed.
FEW_MODELS = """
    select * replace ('all' as universe, least(n_rounds, 3) as n_rounds) from {original}
    where model in ('frictionless', 'linear_6', 'mean_stumps', 'mean_deep')
"""


def settings(**changes):
    replaced = ", ".join(
        f"cast_to_type({value}, {name}) as {name}" for name, value in changes.items()
    )
    return f"select * replace ({replaced}) from {{original}}"


def until(day):
    return f"from {{original}} where month_end <= '{day}'"


# Selection ends in April 1999, and the data a year later.
SHORT = {
    "arbitrage_models": FEW_MODELS,
    "arbitrage_settings": settings(screening_months=15, validation_months=12),
    "market_months": until("2000-04-30"),
}


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ANOMALY_WAREHOUSE", str(tmp_path))


def tables(warehouse, inputs, names, n_threads=1):
    with study(warehouse, inputs, names, n_threads) as connection:
        return {name: connection.sql(f"from {name} order by all").df() for name in names}


@pytest.fixture(scope="module")
def short(tiny, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANOMALY_WAREHOUSE", str(tmp_path_factory.mktemp("short")))
        return tables(tiny, SHORT, [*MARTS, "arbitrage_fits"])


def test_the_built_weights_equal_the_plain_steps_on_the_marts(tiny):
    month = pd.Timestamp("2010-06-30")
    months = pd.date_range(end=month, periods=13, freq="ME")
    panel = tiny.sql(
        "select c.*, total_return, m.dollar_volume as traded, market_cap"
        " from marts.characteristics as c join marts.security_months as m"
        " using (security_id, month_end) where month_end between ? and ?",
        [months[0], month],
    ).set_index(["month_end", "security_id"])
    names = tiny.sql(
        "select characteristic from marts.characteristic_catalog"
        " where is_in_fnw_62 and characteristic not like '%accruals'"
    )["characteristic"]
    assert len(names) == 60
    now = panel.loc[month]
    is_complete = panel[names].notna().all(axis=1).groupby("security_id").sum() == 13
    is_large = now["market_cap"] > now["market_cap"].quantile(0.1)
    stocks = sorted(now.index[is_large & (now["traded"] > 0) & is_complete[now.index]])
    features = np.array([panel.loc[day].loc[stocks, names].to_numpy("f4").T for day in months])
    returns = np.array([panel.loc[day].loc[stocks, "total_return"] for day in months[1:]])
    built = tiny.sql(
        "from marts.arbitrage_weights where strategy_id = 'arbitrage:frictionless'"
        " and month_end = ? order by security_id",
        [month],
    )
    assert list(built["security_id"]) == stocks
    np.testing.assert_allclose(built["target_weight"], plain_weights(features, returns), atol=1e-7)


def test_returns_turnover_and_costs_follow_from_the_published_weights(tiny):
    months = tiny.sql("""
        with held as (
            select w.strategy_id, w.security_id, last_day(w.month_end + 1) as month_end,
                w.executed_weight as weight,
                case when weight < 0 and e.is_assumed and e.payoff < 0
                    then (1 + m.total_return) / (1 + e.payoff) - 1 else coalesce(m.total_return, 0)
                end as earned
            from marts.arbitrage_weights as w
            left join marts.security_months as m
                on w.security_id = m.security_id and m.month_end = last_day(w.month_end + 1)
            left join marts.security_exits as e
                on m.security_id = e.security_id and m.month_end = e.month_end
        ), late as (
            select strategy_id, e.month_end,
                sum(weight * (1 + earned) * if(weight < 0 and is_assumed, 0, payoff)) as gain
            from held join marts.security_exits as e using (security_id)
            where held.month_end = last_day(last_formation_on + 1) and e.month_end > held.month_end
            group by all
        ), gains as (
            select strategy_id, month_end, sum(gain) as gain
            from (
                select strategy_id, month_end, weight * earned as gain from held
                union all from late
            )
            group by all
        ), trades as (
            select strategy_id, security_id, month_end, abs(sum(weight)) as traded
            from (
                select strategy_id, security_id, month_end, executed_weight as weight
                from marts.arbitrage_weights
                union all
                select strategy_id, security_id, month_end, -weight * (1 + earned) / (1 + gain)
                from held join gains using (strategy_id, month_end) where gain > -1
            ) group by all
        ), costs as (
            select strategy_id, last_day(t.month_end + 1) as month_end, sum(traded) as traded,
                sum(traded * half_spread) as paid
            from trades as t
            asof join (from marts.security_months where half_spread is not null) as m
                on t.security_id = m.security_id and t.month_end >= m.month_end
            group by all
        )
        select gross_return, coalesce(gain, 0) as gain, turnover, traded, cost, paid
        from marts.strategy_returns join costs using (strategy_id, month_end)
        left join gains using (strategy_id, month_end)
    """)
    assert len(months) > 400
    np.testing.assert_allclose(
        months[["gross_return", "turnover", "cost"]], months[["gain", "traded", "paid"]], atol=1e-10
    )


def test_scrambling_the_holdout_changes_no_selected_setting(tiny, short):
    def scrambled(*columns):
        noise = "hash(security_id, month_end) % 1000 / 2000"
        replaced = ", ".join(f"if(month_end > '1999-04-30', {noise}, {c}) as {c}" for c in columns)
        return f"select * replace ({replaced}) from {{original}}"

    inputs = {
        "security_months": scrambled("total_return", "market_cap"),
        "security_spreads": scrambled("half_spread"),
        "characteristics": scrambled("book_to_market", "momentum_12_2"),
    }
    after = tables(tiny, SHORT | inputs, MARTS)
    assert short["arbitrage_levers"]["is_selected"].sum() == 2
    assert set(short["arbitrage_levers"]["selected_on"]) == {pd.Timestamp("1999-04-30")}
    for name in ("arbitrage_selection", "arbitrage_levers"):
        pd.testing.assert_frame_equal(after[name], short[name])
    assert not after["arbitrage_paths"].equals(short["arbitrage_paths"])


def test_later_months_row_order_and_threads_change_nothing(tiny, short):
    cut = f"{until('1999-08-31')} order by hash(security_id, month_end)"
    inputs = {"market_months": until("1999-08-31"), "security_months": cut, "characteristics": cut}
    found = tables(tiny, SHORT | inputs, MARTS, n_threads=3)
    assert found["arbitrage_weights"]["strategy_id"].nunique() == 3
    for name, rows in found.items():
        known = (
            short[name].query("month_end <= '1999-08-31'") if "month_end" in rows else short[name]
        )
        pd.testing.assert_frame_equal(rows, known.reset_index(drop=True), rtol=1e-9)


def test_a_selected_strategy_starts_after_its_selection_and_losers_stay_in_the_record(short):
    first_months = short["arbitrage_paths"].groupby("strategy_id")["month_end"].min().astype(str)
    assert first_months.to_dict() == {
        "arbitrage:frictionless": "1997-02-28",
        "arbitrage:linear": "1999-05-31",
        "arbitrage:mean_trees": "1999-05-31",
    }
    trees = short["arbitrage_selection"].query("family == 'mean_trees'")
    assert sorted(trees["is_selected"]) == [False, True]
    fitted = short["arbitrage_fits"].query("family == 'mean_trees' and stage == 'holdout'")
    assert set(fitted["model"]) == set(trees.query("is_selected")["model"])
    for _, trials in short["arbitrage_levers"].groupby("family"):
        assert len(trials) == 4 * 3 * 6
        assert list(trials.query("is_selected")["net_sharpe"]) == [trials["net_sharpe"].max()]


def test_screening_shortlists_and_validation_chooses(tiny):
    means = """(values ('mean_stumps', 3, 1), ('mean_shallow', 2, 2), ('mean_deep', 1, 3))
        as means (book_id, screening, validation)"""
    results = f"""
        select book_id, month_index,
            (if(stage = 'screening', screening, validation) + month_index % 2) / 100 as gross_return
        from main.arbitrage_months, {means} where stage != 'holdout'
    """
    name = "arbitrage_representatives"
    chosen = tables(tiny, {"arbitrage_candidate_results": results}, [name])[name]
    assert list(chosen.query("is_shortlisted")["model"]) == ["mean_shallow", "mean_stumps"]
    assert list(chosen.query("is_selected")["model"]) == ["mean_shallow"]


def test_the_final_holdout_is_in_the_ledger(tiny):
    looks = tiny.sql("from marts.evidence_ledger where settings like '%final holdout%'")
    selected = tiny.sql("from marts.arbitrage_levers where is_selected")
    assert set(looks["subject"]) == set(selected["strategy_id"]) != set()
    assert set(looks["first_date"]) == set(selected["selected_on"] + pd.Timedelta(days=1))


def test_next_months_return_is_a_screen_only_when_paper_comparable(tiny):
    name = "arbitrage_universes"
    gap = "from {original} where not (month_end = '2010-07-31' and hash(security_id) % 4 = 0)"
    default, comparable = (
        tables(tiny, {"security_months": gap, "arbitrage_settings": flag}, [name])[name]
        .set_index(["universe", "month_end"])
        .loc["all"]
        for flag in (settings(is_paper_comparable=False), settings(is_paper_comparable=True))
    )
    built = tiny.sql(f"from marts.{name} where universe = 'all'").set_index("month_end")
    assert default["n_lost_next_return"].sum() == 0
    assert default.at["2010-06-30", "n_stocks"] == built.at["2010-06-30", "n_stocks"]
    assert comparable.at["2010-06-30", "n_lost_next_return"] > 10
    assert comparable["n_lost_next_return"].iloc[-1] == 0


def test_volume_screens_only_the_formation_month_and_absent_inputs_screen_nothing(tiny):
    name, quiet = "arbitrage_universes", "month_end = '2010-06-30' and hash(security_id) % 4 = 0"
    altered = f"""select * replace (
        case when year(month_end) > 2005 then if({quiet}, 0, 1) end as dollar_volume,
        cast(null as double) as volume,
        case when year(month_end) > 2005 then market_cap end as market_cap
    ) from {{original}}"""
    counts = tables(tiny, {"security_months": altered}, [name])[name]
    assert set(counts.query("n_lost_volume > 0")["month_end"]) == {pd.Timestamp("2010-06-30")}
    early = counts.query("'1998' < month_end < '2006'")
    assert (early["n_lost_size"] == 0).all() and (early["n_stocks"] > 50).all()
    assert early["size_breakpoint"].isna().all()


def test_a_feature_joins_once_it_covers_a_whole_window(tiny):
    late = (
        "select * replace (if(year(month_end) > 2005, tobins_q, null) as tobins_q) from {original}"
    )
    name = "arbitrage_features"
    used = tables(tiny, {"characteristics": late}, [name])[name]
    assert str(used.query("characteristic == 'tobins_q'")["month_end"].min().date()) == "2007-01-31"
    assert used.groupby("month_end").size().loc["2000":"2006"].unique().tolist() == [59]


def test_without_trees_or_spreads_the_linear_model_runs_and_costs_are_null(tiny):
    inputs = {
        "arbitrage_settings": settings(screening_months=15, validation_months=12, has_trees=False),
        "security_spreads": "select * replace (null::double as half_spread) from {original}",
    }
    found = tables(tiny, SHORT | inputs, [*MARTS, "arbitrage_fits"])
    assert set(found["arbitrage_fits"]["family"]) == {"linear"}
    assert set(found["arbitrage_levers"]["selection_basis"]) == {"gross"}
    paths = found["arbitrage_paths"]
    assert set(paths["strategy_id"]) == {"arbitrage:frictionless", "arbitrage:linear"}
    assert paths["gross_return"].notna().all() and paths["cost"].isna().all()


def test_a_borrow_fee_and_impact_are_charged_only_when_set(tiny, short):
    assert not short["arbitrage_paths"][["impact_cost", "borrow_cost"]].any(axis=None)
    inputs = {
        "arbitrage_models": "from {original} where model = 'frictionless'",
        "arbitrage_settings": settings(borrow_fee=0.012, fund_size=50.0, impact_coefficient=0.5),
        "market_months": until("1997-03-31"),
    }
    found = tables(tiny, inputs, MARTS[:2])
    first = found["arbitrage_paths"].iloc[0]
    stocks = tiny.sql(
        "select security_id, month_end, total_volatility_1m, daily_dollar_volume"
        " from marts.characteristics join priced_months using (security_id, month_end)"
        " where month_end = '1997-01-31'"
    ).merge(found["arbitrage_weights"])
    size = stocks["executed_weight"].abs()
    moves = 0.5 * stocks["total_volatility_1m"] * np.sqrt(50 * size / stocks["daily_dollar_volume"])
    assert first["impact_cost"] == pytest.approx(size @ moves)
    assert first["borrow_cost"] == pytest.approx(0.001 * size[stocks["executed_weight"] < 0].sum())
    assert first["cost"] == pytest.approx(
        first[["spread_cost", "impact_cost", "borrow_cost"]].sum()
    )


def test_a_month_without_a_book_closes_and_then_has_a_null_return_with_its_reason(tiny):
    inputs = {
        "arbitrage_models": "from {original} where model = 'frictionless'",
        "market_months": until("1997-07-31"),
        "security_months": """select * replace (
            if(month(month_end) in (3, 4), 0, dollar_volume) as dollar_volume) from {original}""",
    }
    name = "arbitrage_returns"
    months = tables(tiny, inputs, [name])[name].set_index("month_end")
    closing, idle = months.loc["1997-04-30"], months.loc["1997-05-31"]
    assert closing["gross_return"] == 0 and closing["turnover"] > 0 and closing["cost"] > 0
    assert idle[["gross_return", "turnover", "cost"]].isna().all()
    assert idle["null_reason"].startswith("too few stocks: 0 of the")
    assert months["gross_return"].count() == len(months) - 1 == 5


def test_without_stocks_every_table_is_empty_and_coverage_says_why(tiny):
    names = [
        node["name"] for node in tiny.manifest()["nodes"].values() if node["schema"] == "marts"
    ]
    names = [name for name in names if name.startswith("arbitrage_")]
    nothing = dict.fromkeys(["security_months", "market_months"], "from {original} limit 0")
    found = tables(tiny, nothing, [*names, "examinations__arbitrage", "coverage__arbitrage"])
    coverage = found.pop("coverage__arbitrage").set_index("item")
    assert len(names) == 12 and all(table.empty for table in found.values())
    assert not coverage["is_available"].any()
    assert coverage.at["arbitrage portfolios", "detail"] == "No stock-level data."


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("'C' as variant", "model frictionless: variant is A or B, not C"),
        ("20 as volatility_target", "volatility_target is from 0.001 to 1, not 20"),
        ("'mean_trees' as family", "max_depth is from 1 to 12, not None"),
        ("'linear' as model", "neither a family's nor another row's"),
        ("'twin' as model", "neither a family's nor another row's"),
    ],
)
def test_a_bad_model_is_refused_by_name(tiny, change, message):
    inputs = {"arbitrage_models": f"select * replace ({change}) from {{original}}"}
    with pytest.raises(ValueError, match=f"arbitrage_models.csv.*{message}"):
        tables(tiny, inputs, ["arbitrage_early_fits"])


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("from {original} union all values ('bnad', 0.1)", 'row "bnad,0.1"'),
        ("from {original} union all values ('volatility_target', 12.5)", "volatility_target,12.5"),
        ("from {original} where lever != 'gross_cap'", "needs a volatility_target, a gross_cap"),
    ],
)
def test_bad_levers_are_refused_by_name(tiny, rows, message):
    with pytest.raises(Exception, match=f"arbitrage_lever_values.csv.*{message}"):
        tables(tiny, {"arbitrage_lever_values": rows}, ["arbitrage_trials"])
