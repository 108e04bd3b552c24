"""However a table is saved, it gives the same rows or a message that names the cause."""

import csv
import datetime as dt
import gzip
import io
import os
import random
import zipfile
from pathlib import Path

import pandas as pd
import pytest

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers import headers, sources

CLEAN = "ticker,date,close\nNA,2020-01-02,1.5\n0001,2020-01-13,1200\nTRUE,2020-02-03,\n"
ROWS = [("NA", "2020-01-02", 1.5), ("0001", "2020-01-13", 1200), ("TRUE", "2020-02-03", None)]
FRAME = pd.DataFrame(ROWS, columns=["ticker", "date", "close"]).astype({"date": "datetime64[s]"})


def zipped(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def workbook(**sheets):
    buffer = io.BytesIO()
    with pd.ExcelWriter(buffer) as writer:
        for name, frame in sheets.items():
            frame.to_excel(writer, sheet_name=name, index=False, startrow=2, startcol=1)
    return buffer.getvalue()


FORMS = {
    "byte-order mark.csv": "\ufeff" + CLEAN,
    "windows.CSV": CLEAN.replace("\n", "\r\n"),
    "old mac.csv": CLEAN.replace("\n", "\r"),
    "no last line end.csv": CLEAN.strip(),
    "tabs.txt": CLEAN.replace(",", "\t"),
    "no ending": CLEAN.replace(",", "|"),
    "european.csv": CLEAN.replace(",", ";").replace(".", ","),
    "quoted decimal comma.csv": CLEAN.replace("1.5", '"1,5"'),
    "thousands.csv": CLEAN.replace("1200", '"1,200"'),
    "european thousands.csv": CLEAN.replace(",", ";").replace(".", ",").replace("1200", "1.200"),
    "padded.csv": CLEAN.replace(",", " , "),
    "aliases.csv": CLEAN.replace("ticker,date,close", "Symbol,DATE,<Close>"),
    "title.csv": 'Prices, "daily"\n\n,,\n' + CLEAN,
    "empty rows.csv": CLEAN.replace("\n", "\n\n,,\n"),
    "missing code.csv": CLEAN.replace("03,", "03,#N/A"),
    """it's "[a]*?" é.csv""": CLEAN,
    "year=1/packed.csv.gz": gzip.compress(CLEAN.encode()),
    "[usa].zip": zipped(**{"a/[b].csv": CLEAN, "__MACOSX/._b.csv": "x", "README": "1,2"}),
    "dates.parquet": FRAME.to_parquet(),
    "tokyo.parquet": FRAME.assign(date=FRAME["date"].dt.tz_localize("Asia/Tokyo")).to_parquet(),
    "offset.parquet": FRAME.assign(date=FRAME["date"].dt.tz_localize("+05:30")).to_parquet(),
    "indexed.parquet": FRAME.set_index(["date", "ticker"]).to_parquet(),
    "parquet.zip": zipped(**{"a.parquet": FRAME.to_parquet()}),
    "book.xlsx": workbook(notes=pd.DataFrame({"Source": ["a vendor"]}), prices=FRAME),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_rows(read_prices, name):
    assert read_prices(FORMS[name], name) == ROWS


FAULTS = {
    "line 3, column 'close': 'abc' is not a finite number": CLEAN.replace("1200", "abc"),
    "line 3, column 'close': 'inf' is not a finite number": CLEAN.replace("1200", "inf"),
    "line 2, column 'close': '1,200' has a thousands": "ticker;date;close\nA;20200102;1,200",
    "'1,5' has .* an unclear decimal mark": FORMS["european.csv"].replace("1200", "12.5"),
    "'12%' has a percent sign": CLEAN.replace("1200", "12%"),
    "line 3, column 'ticker': the cell is empty": CLEAN.replace("0001", ""),
    "line 4, column 'date': '2020-02-30' is not a date": CLEAN.replace("02-03", "02-30"),
    "'03/02/20' is not a date with a four-digit year": CLEAN.replace("2020-02-03", "03/02/20"),
    "line 2.* whether the day or the month": "ticker,date,close\nA,01/02/2020,1\n",
    "whether the day or the month": "ticker,date,close\nA,13/01/2020,1\nA,01/14/2020,1\n",
    "line 4: 2 cells where the header has 3": CLEAN[:-2],
    "line 3: 4 cells where the header has 3": CLEAN.replace("1200", "1,200"),
    "line 3: Windows and Unix line ends": CLEAN.replace("\n", "\r\n", 2),
    "a quotation mark": CLEAN.replace("0001", '"0001'),
    "line 3: not UTF-8": CLEAN.replace("0001", "é").encode("latin-1"),
    "not UTF-8": CLEAN.encode("utf-16"),
    "names column 'close' twice": "ticker,date,close,Close\nA,2020-01-02,1,2\n",
    "it needs: close": CLEAN.replace("close", "value"),
    "no reader recognises the header .'No data'": "No data",
    "the file is empty": "",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named_with_its_file_and_place(read_prices, cause):
    with pytest.raises(InputError, match=f"^stocks/prices.csv.*{cause}"):
        read_prices(FAULTS[cause])


@pytest.mark.parametrize(
    "name", ["[usa].zip", "year=1/packed.csv.gz", "dates.parquet", "book.xlsx"]
)
def test_a_truncated_file_is_named(read_prices, name):
    with pytest.raises(InputError, match="truncated or damaged") as error:
        read_prices(FORMS[name][:-30], name)
    assert name in str(error.value)


def test_a_fault_deep_in_a_zip_member_is_found_and_nothing_stays_unpacked(read_prices):
    long = CLEAN + "A,2020-01-02,1\n" * 5000 + "A,2020-01-02,x\n"
    with pytest.raises(InputError, match=r"stocks/p.zip/b.csv, line 5005, column 'close'"):
        read_prices(zipped(**{"a.csv": CLEAN, "b.csv": long}), "p.zip")
    assert not list(Path(os.environ["ANOMALY_WAREHOUSE"], "unpacked").iterdir())


def test_limits_are_refused(read_prices, monkeypatch):
    extra = ",".join(f"x{i}" for i in range(headers.MAX_COLUMNS))
    with pytest.raises(InputError, match="10,003 columns, over the limit"):
        read_prices(f"ticker,date,close,{extra}\n")
    monkeypatch.setattr(sources, "MAX_UNPACKED_BYTES", 20)
    for name in ("[usa].zip", "year=1/packed.csv.gz"):
        with pytest.raises(InputError, match="unpacks to more than the limit"):
            read_prices(FORMS[name], name)


SPELLINGS = [
    *("%Y-%m-%d", "%Y%m%d", "%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%m-%Y %H:%M"),
    *("%d%b%Y", "%d-%b-%Y", "%B %d, %Y", "%Y-%m-%d 23:00:00-05:00", "%Y-%m-%dT00:00:00.000Z"),
]


@pytest.mark.parametrize("seed", range(3 * len(SPELLINGS)))
def test_random_tables_come_back_as_written_or_are_refused_as_ambiguous(read_prices, seed):
    draw = random.Random(seed)
    spelling, separator = SPELLINGS[seed % len(SPELLINGS)], draw.choice(",;\t|")
    mark = draw.choice(".,")
    rows = [
        (
            "".join(draw.choices("A0é'\",;%\\<=", k=4)),
            dt.date(draw.randint(1926, 2030), draw.randint(1, 12), draw.randint(1, 14)),
            round(draw.lognormvariate(0, 4), 5) + 2**-10,
        )
        for _ in range(draw.randint(1, 9))
    ]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=draw.choice([0, csv.QUOTE_ALL]))
    writer.writerow(["ticker", "date", "close"])
    writer.writerows((t, d.strftime(spelling), repr(x).replace(".", mark)) for t, d, x in rows)

    is_year_last = "%m" in spelling and not spelling.startswith("%Y")
    if is_year_last and all(date.day <= 12 for _, date, _ in rows):
        with pytest.raises(InputError, match="whether the day or the month"):
            read_prices(text.getvalue())
    else:
        assert read_prices(text.getvalue()) == [(t, d.isoformat(), x) for t, d, x in rows]


def test_each_file_has_its_own_order_of_day_and_month(read_prices):
    european = "ticker,date,close\nA,01/02/2020,1\nA,13/02/2020,1\n"
    american = "ticker,date,close\nB,01/02/2020,1\nB,01/13/2020,1\n"
    rows = read_prices(zipped(**{"a.csv": european, "b.csv": american}), "p.zip")
    assert [date[5:] for _, date, _ in sorted(rows)] == ["02-01", "02-13", "01-02", "01-13"]
