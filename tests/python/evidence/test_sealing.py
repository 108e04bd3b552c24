"""A seal, through dbt: withheld, kept when its row is deleted, and opened on purpose."""

import pandas as pd
from click.testing import CliRunner

from anomaly_warehouse.cli import main
from support.building import build, copy_project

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
    assert held_returns("samples+,+formations") == {2: 1, 6: 1, 7: 1}
    opening = CliRunner(env={"ANOMALY_WAREHOUSE": str(tmp_path / "out")})
    assert opening.invoke(main, ["unseal", "spring", "--yes"]).exit_code == 0
    assert held_returns("samples+,+formations") == dict.fromkeys(range(2, 8), 1)
