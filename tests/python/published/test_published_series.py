import zipfile

import pandas as pd
import pytest

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers import jkp, macro, osap

JKP = "location,name,freq,weighting,direction,date,ret\n"
LONG = "signalname,port,date,ret\n"
DOC = "Acronym,Year,SampleStartYear,SampleEndYear,T-Stat\n"


def used(rows):
    kept = rows[rows["left_out"].isna()]
    values = {(x.series, f"{x.date:%Y-%m-%d}"): x.value for x in kept.itertuples()}
    assert len(values) == len(kept)
    return values


def test_osap_is_percent_on_trading_days_wide_or_long(read):
    rows = read(
        osap.read_returns,
        {
            "osap/wide.csv": "date,BM,it's\n2020-02-28,1.5,NA\n2020-05-29,NA,-2\n",
            "osap/long.csv": LONG + "Size,01,2020-02-28,9\n" + "Size,LS,2020-02-28,3\n" * 2,
            "osap/PredictorAltPorts_DecilesVW.csv": LONG + "BM,LS,2020-02-28,4\n",
        },
    )
    assert used(rows) == {
        ("osap:BM", "2020-02-29"): 0.015,
        ("osap:it's", "2020-05-31"): -0.02,
        ("osap:Size", "2020-02-29"): 0.03,
        ("osap:DecilesVW:BM", "2020-02-29"): 0.04,
    }
    assert sorted(rows["left_out"].dropna()) == ["duplicate row", "not a long-short portfolio"]


def test_releases_are_not_spliced(read):
    rows = read(
        osap.read_returns,
        {
            "osap/new.csv": "date,BM\n2020-02-28,2\n2020-03-31,3\n",
            "osap/old.csv": "date,BM\n2020-01-31,7\n2020-02-28,8\n",
        },
    )
    assert used(rows) == {("osap:BM", "2020-02-29"): 0.02, ("osap:BM", "2020-03-31"): 0.03}


def test_jkp_series_are_distinct_and_never_signed_again(read, data):
    (data / "jkp").mkdir()
    with zipfile.ZipFile(data / "jkp" / "[usa]_[all_factors].zip", "w") as archive:
        archive.writestr(
            "[usa]_[all_factors].csv", JKP + "usa,age,monthly,vw_cap,-1,2020-01-31,.01"
        )
    rows = read(
        jkp.read_returns,
        {
            "jkp/more.csv": JKP + "usa,age,monthly,ew,-1,2020-01-31,.02\n"
            "jpn,age,monthly,vw_cap,-1,2020-01-31,.03\njpn,age,monthly,vw_cap,-1,2020-02-29,na\n"
            "usa,age,daily,vw_cap,-1,2020-03-31,.04\n",
            "jkp/legs.csv": "location,name,pf,freq,weighting,date,ret\n"
            "usa,age,1,monthly,vw_cap,2020-03-31,.05\n",
        },
    )
    assert used(rows) == {
        ("jkp:age", "2020-01-31"): 0.01,
        ("jkp:usa:ew:age", "2020-01-31"): 0.02,
        ("jkp:jpn:vw_cap:age", "2020-01-31"): 0.03,
    }


def test_jkp_years_come_out_of_text(read):
    rows = read(
        jkp.read_factors,
        {
            "jkp/details.csv": "abr_jkp,cite,in-sample period\nage,Ann et al. (2005),1965 -2001\n"
            "new,,\n,Bo (1990),1960-1980\n",
            "jkp/labels.csv": "characteristic,cluster\nage,Size\nonly,Value\n",
        },
    ).set_index("name")
    assert sorted(rows.index) == ["age", "new", "only"]
    columns = ["year", "sample_start_year", "sample_end_year", "cluster"]
    assert rows.loc["age", columns].tolist() == [2005, 1965, 2001, "Size"]
    assert rows.loc["new", columns].isna().all()


def test_macro_files_in_their_publishers_layouts(read):
    rows = read(
        macro.read_series,
        {
            "macro/a.csv": "DATE,OPEN,HIGH,LOW,CLOSE\n01/31/2020,1,2,3,18.84\n",
            "macro/b.csv": "observation_date,USREC\n2020-03-01,1\n",
            "macro/c.txt": "% Column 1: Month\n% Month\tAgg Liq.\tInnov Liq (eq8)\tTraded Liq\n"
            "196208\t -0.01\t  0.02\t-99\n",
        },
    )
    assert used(rows) == {
        ("vix", "2020-01-31"): 18.84,
        ("recession", "2020-03-31"): 1,
        ("liquidity_level", "1962-08-31"): -0.01,
        ("liquidity_innovation", "1962-08-31"): 0.02,
    }


def monthly(row):
    return "".join(row.format(day) for day in pd.date_range("2000", periods=24, freq="ME").date)


@pytest.mark.parametrize(
    ("reader", "name", "text", "cause"),
    [
        (osap.read_returns, "osap", "date,BM\n" + monthly("{},0.02\n"), "are percentages"),
        (jkp.read_returns, "jkp", JKP + monthly("usa,a,monthly,ew,1,{},2\n"), "are decimals"),
        (osap.read_returns, "osap", "date,BM\n2020-01-30,1\n2020-01-31,2\n", "several values"),
        (osap.read_signals, "osap", DOC + "BM,92,1963,1990,3\n", "no four-digit year"),
        (osap.read_signals, "osap", DOC + "BM,1992,,,3\nBM,1985,,,3\n", "two rows that differ"),
        (macro.read_series, "macro", "Date,Close\n2020-01-31,3225\n", "cannot be a value of vix"),
    ],
)
def test_wrong_content_is_refused_by_name(read, reader, name, text, cause):
    with pytest.raises(InputError, match=f"{name}/x.csv.*{cause}"):
        read(reader, {f"{name}/x.csv": text})
