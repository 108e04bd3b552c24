"""The command, and each vendor's files read back by that vendor's rules."""

import json

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

from anomaly_warehouse.cli import main
from anomaly_warehouse.errors import InputError
from anomaly_warehouse.simulation import write_market, writing
from anomaly_warehouse.simulation.formats import compustat, crsp_ciz, crsp_siz, sharadar


def simulate(folder, *options):
    small = ["--size", "tiny", "--securities", "20"]
    return CliRunner().invoke(main, ["simulate", str(folder), *small, *options])


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize("format", writing.FORMATS)
def test_a_seed_fixes_every_byte_and_the_manifest_lists_every_file(tmp_path, format):
    for name in ("a", "b"):
        assert simulate(tmp_path / name, "--format", format).exit_code == 0
    files = contents(tmp_path / "a")
    assert files == contents(tmp_path / "b")
    assert json.loads(files.pop("simulation.json"))["files"] == sorted(files)
    truth = pd.read_parquet(tmp_path / "a" / "truth" / "half_spreads.parquet")
    assert truth["ticker"].nunique() == 20


def test_a_new_simulation_replaces_the_old_one(tmp_path):
    simulate(tmp_path, "--format", "sharadar")
    before = contents(tmp_path)
    assert simulate(tmp_path, "--seed", "1").exit_code == 0
    after = contents(tmp_path)
    assert not any(name.startswith("sharadar") for name in after)
    assert after["truth/half_spreads.parquet"] != before["truth/half_spreads.parquet"]


@pytest.mark.parametrize("name", ["stocks/securities.csv", "simulation.json"])
def test_a_folder_of_the_users_is_left_alone(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("{}")
    result = simulate(tmp_path)
    assert result.exit_code == 1
    assert f"holds {name}, which no simulation wrote" in result.output
    assert contents(tmp_path) == {name: b"{}"}


def test_a_file_added_to_a_simulation_stops_its_replacement(tmp_path):
    simulate(tmp_path)
    (tmp_path / "stocks" / "mine.csv").write_text("ticker\n")
    before = contents(tmp_path)
    assert "holds stocks/mine.csv" in simulate(tmp_path, "--seed", "1").output
    assert contents(tmp_path) == before


def test_a_failed_run_keeps_the_earlier_simulation(tmp_path, monkeypatch):
    simulate(tmp_path)
    before = contents(tmp_path)
    monkeypatch.setitem(writing.FORMATS, "stocks", lambda batch: 1 / 0)
    assert isinstance(simulate(tmp_path, "--seed", "1").exception, ZeroDivisionError)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "setting", [{"size": "huge"}, {"format": "csv"}, {"securities": 0}, {"securities": 10**9}]
)
def test_bad_settings_are_refused_before_anything_is_written(tmp_path, setting):
    with pytest.raises(InputError, match=f"{next(iter(setting))} must be"):
        write_market(tmp_path / "new", **setting)
    assert not (tmp_path / "new").exists()


def test_sharadar_statements_have_its_units_signs_and_dimensions(batch):
    sf1 = sharadar.direct_tables(batch)["sharadar/fundamentals.csv.zip"]
    assert len(sf1.columns) == 112
    assert set(sf1["dimension"]) == {"ARQ", "ARY", "ART", "MRQ", "MRY", "MRT"}
    restated = sf1[sf1["dimension"].str.startswith("MR")]
    assert (restated["date"] == restated["reportperiod"]).all()
    years = sf1[sf1["dimension"] == "ARY"]
    true = batch.statements.loc[years.index]
    assert years["fxusd"].nunique() == 2
    for given, item in [
        (-years["capex"], "capital_expenditure"),
        (years["netinc"] + years["netincdis"], "earnings"),
    ]:
        np.testing.assert_allclose(
            given.astype(float) / years["fxusd"] / 1e6, true[item], atol=1e-5
        )


def test_compustat_cash_flows_are_year_to_date(batch):
    tables = compustat.tables(batch)
    years = tables["wrds/funda.csv.gz"].query("indfmt == 'INDL' and datafmt == 'STD'")
    fourth = tables["wrds/fundq.csv.gz"].query("fqtr == 4").dropna(subset="capxy")
    both = fourth.merge(years, on=["gvkey", "datadate"], validate="1:1")
    assert len(both) > 500
    np.testing.assert_allclose(both["capxy"], both["capx"], atol=1e-5)
    assert (both["fyearq"] == both["fyear"]).all()


def test_ciz_includes_the_payoff_that_the_legacy_format_keeps_apart(batch):
    ciz = crsp_ciz.tables(batch)["wrds/msf_v2.csv.gz"]
    legacy = crsp_siz.tables(batch)
    months = legacy["wrds/msf.csv.gz"]
    payoffs = legacy["wrds/msedelist.csv"].set_index("permno")["dlret"]
    is_included = ciz["mthdelflg"] == "A"
    assert is_included.sum() > 10
    payoff = pd.to_numeric(months["PERMNO"].map(payoffs).where(is_included, "0"))
    compounded = (1 + pd.to_numeric(months["RET"], errors="coerce")) * (1 + payoff) - 1
    np.testing.assert_allclose(ciz["mthret"], compounded, atol=2e-6)
    np.testing.assert_allclose(ciz["mthvol"].astype(float), 100 * months["VOL"], atol=50)
    days = legacy["wrds/dsf.csv.gz"]
    assert ((days["prc"] < 0) == (days["vol"] == 0)).all()
