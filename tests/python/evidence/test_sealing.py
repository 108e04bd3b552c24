"""A seal, through dbt: withheld, and then opened on purpose."""

import shutil

import duckdb
import pandas as pd
from click.testing import CliRunner

from anomaly_warehouse.cli import main
from support.building import Warehouse, build, copy_project

HEADER = "sample,status,data,first_date,last_date\n"


def test_a_sealed_period_reaches_nothing_until_it_is_opened(tmp_path):
    days = pd.bdate_range("2020-01-01", "2020-07-31")
    prices = pd.DataFrame({"ticker": "A", "date": days, "close": 2.0**days.month})
    (tmp_path / "data" / "stocks" / "prices").mkdir(parents=True)
    prices.to_csv(tmp_path / "data" / "stocks" / "prices" / "a.csv", index=False)
    project = copy_project(tmp_path / "project")
    seed = project / "seeds" / "evidence" / "samples.csv"

    def held_returns(select):
        warehouse = build(
            tmp_path / "data",
            tmp_path / "out",
            select=select,
            project=project,
            skipped=("unit_test", "test"),
        )
        query = (
            "select month(month_end) + 1, next_return from formations where next_return is not null"
        )
        return dict(warehouse.sql(query).to_numpy())

    seed.write_text(HEADER + "spring,sealed,stocks,2020-03-10,2020-04-10\n")
    assert held_returns("+formations") == {2: 1, 6: 1, 7: 1}
    seed.write_text(HEADER)
    opening = CliRunner(env={"ANOMALY_WAREHOUSE": str(tmp_path / "out")})
    assert opening.invoke(main, ["unseal", "spring", "--yes"]).exit_code == 0
    assert held_returns("samples+,+formations") == dict.fromkeys(range(2, 8), 1)


def test_no_own_value_is_read_held_or_scored_in_a_sealed_own_period(tiny, tmp_path):
    shutil.copy(tiny.folder / "build.duckdb", tmp_path)
    with duckdb.connect(tmp_path / "build.duckdb") as connection:
        connection.execute("""
            insert into samples_in_force (sample, status, data, first_date, last_date)
            values ('mine', 'sealed', 'own', '2009-01-01', '2010-12-31')
        """)
    sealed = Warehouse(tmp_path, tiny.data)
    inputs = ["input_own_signals", "input_own_returns", "input_own_panels"]
    models = ["signal_matches", "signal_stocks", "signal_values", "backtest_months"]
    result = sealed.dbt("run", "--select", *inputs, *models)
    assert result.returncode == 0, result.stdout[-3000:]

    valued = "signal_values join signal_stocks using (stock_row)"
    for date, rows in [
        ("known_on", "input.input_own_signals"),
        ("date", "input.input_own_panels"),
        ("month_end", "backtest_months"),
        ("month_end + 1", valued),
        *(
            (f"month_end + to_months({ahead})", f"{valued} where return_{ahead} is not null")
            for ahead in (0, 1, 2, 3, 6, 12)
        ),
    ]:
        query = f"select distinct year({date}) as year from {rows}"
        before, after = (set(warehouse.sql(query).year) for warehouse in (tiny, sealed))
        assert {2008, 2009, 2010, 2012} <= before, query
        assert after & {2008, 2009, 2010, 2012} == {2008, 2012}, query
