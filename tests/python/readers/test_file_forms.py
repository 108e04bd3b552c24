"""However a table is saved, it gives the same rows or a message that names the cause."""

import csv
import datetime as dt
import gzip
import io
import os
import random
from pathlib import Path

import pandas as pd
import pytest

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers import headers, inventory, sources, unpacking
from anomaly_warehouse.readers.own import RETURNS
from support.saving import DATE_SPELLINGS, workbook, zipped

pytestmark = pytest.mark.filterwarnings("error::DeprecationWarning")

CLEAN = "ticker,date,close\nNA,2020-01-02,1.5\n0001,2020-01-13,1200\nTRUE,2020-02-03,\n"
ROWS = [("NA", "2020-01-02", 1.5), ("0001", "2020-01-13", 1200), ("TRUE", "2020-02-03", None)]
BLANKS = ", \t"
FRAME = pd.DataFrame(ROWS, columns=["ticker", "date", "close"]).astype({"date": "datetime64[s]"})


FORMS = {
    "byte-order mark.csv": "\ufeff" + CLEAN,
    "windows.CSV": CLEAN.replace("\n", "\r\n"),
    "old mac.csv": CLEAN.replace("\n", "\r"),
    "mixed line ends.csv": CLEAN.replace("\n", "\r\n", 2),
    "lines of spaces.csv": CLEAN.replace("\n", "\n \t\n"),
    "dollars.csv": CLEAN.replace("1.5", "$1.50").replace("1200", '"$1,200.00"'),
    "no-break spaces.csv": CLEAN.replace("NA", "NA\xa0").replace("1200", "1\xa0200"),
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
    "wrapped.xlsx": workbook(a=FRAME.rename(columns={"date": "Trade\nDate"})),
    "book.xlsx": workbook(notes=pd.DataFrame({"Source": ["a vendor"]}), prices=FRAME),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_rows(read_prices, name):
    assert read_prices(FORMS[name], name) == sorted(ROWS)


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
    "'43861' is .* serial number": CLEAN.replace("2020-02-03", "43861"),
    "line 5, column '.*': the header is repeated": CLEAN + CLEAN,
    "line 3.* no date with the day first": "ticker,date,close\nA,13/01/2020,1\nA,01/14/2020,1\n",
    "line 4: 2 cells where the header has 3": CLEAN[:-2],
    "line 3: 4 cells where the header has 3": CLEAN.replace("1200", "1,200"),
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


@pytest.mark.parametrize("name", ["p.csv.gz", "p.zip"])
def test_a_large_archive_that_is_cut_or_spoilt_anywhere_is_named(read_prices, name):
    draw = random.Random(0)
    text = CLEAN + "".join(f"A,2020-01-02,{draw.random()}\n" for _ in range(10_000))
    whole = zipped(**{"p.csv": text}) if name == "p.zip" else gzip.compress(text.encode())
    for place in draw.sample(range(50_000, len(whole) - 200), 5):
        for content in (whole[:place], whole[:place] + bytes(9) + whole[place + 9 :]):
            with pytest.raises(InputError, match=f"^stocks/{name}.*truncated or damaged"):
                read_prices(content, name)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("p.csv.crdownload", CLEAN, "the download is unfinished"),
        ("p.zip", zipped(), "the zip is empty"),
        ("p.xlsx", workbook(a=FRAME.assign(close="#DIV/0!")), "line 4, column 'close': '#DIV/0!'"),
    ],
    ids=["unfinished", "empty zip", "error in a worksheet"],
)
def test_what_would_silently_lose_rows_is_refused(read_prices, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read_prices(content, name)


@pytest.mark.parametrize("seed", range(20))
def test_blank_lines_and_line_ends_are_tidied_wherever_a_block_ends(tmp_path, monkeypatch, seed):
    draw = random.Random(seed)
    monkeypatch.setattr(unpacking, "BLOCK_BYTES", draw.randint(3, 20))
    lines = draw.choices(["a,,", ",,é", " 1 ", " ", ",,", "\t"], k=40)
    path = tmp_path / "p.csv"
    path.write_bytes("".join(x + draw.choice(["\n", "\r\n", "\r"]) for x in lines).encode())
    [tidy] = unpacking.on_disk(sources.Source(path, "p.csv"), iter([tmp_path / "tidy"]), 0)
    assert tidy.read_bytes().decode() == "".join(f"{x * bool(x.strip(BLANKS))}\n" for x in lines)


@pytest.mark.parametrize("seed", range(8))
def test_a_file_unpacked_in_pieces_gives_every_row_once(read, read_prices, monkeypatch, seed):
    draw = random.Random(seed)
    monkeypatch.setattr(unpacking, "BLOCK_BYTES", draw.randint(3, 20))
    monkeypatch.setattr(unpacking, "PIECE_BYTES", draw.randint(60, 120))
    days = [f"2020-01-{day:02}" for day in range(1, 21)]
    title, end = draw.choice(["", "Prices\n\n"]), draw.choice(["", "\n", "\n" * 130])
    notes = ["", "plain", '"two\nlines, and\n""more"""']
    rows = "\n".join(f"A,{day},{i},{draw.choice(notes)}" for i, day in enumerate(days))
    packed = zipped(**{"a.csv": f"{title}ticker,date,close,note\n{rows}{end}"})
    assert read_prices(packed, "p.zip") == [("A", day, i) for i, day in enumerate(days)]

    rows = "\n".join(f"{day},{i}" for i, day in enumerate(days))
    packed = zipped(**{"a.csv": f"{title}date,mine\n{rows}{end}"})
    found = read({"strategies/p.zip": packed}, RETURNS, "date::varchar, value")
    assert found == [(day, i) for i, day in enumerate(days)]


def test_a_fault_deep_in_a_zip_member_is_found_and_nothing_stays_unpacked(read_prices, monkeypatch):
    monkeypatch.setattr(unpacking, "BLOCK_BYTES", 10_000)
    monkeypatch.setattr(unpacking, "PIECE_BYTES", 30_000)
    long = CLEAN + "A,2020-01-02,1\n" * 5000 + "A,2020-01-02,x\n"
    with pytest.raises(InputError, match=r"stocks/p.zip/b.csv, line 5005, column 'close'"):
        read_prices(zipped(**{"a.csv": CLEAN, "b.csv": long}), "p.zip")
    assert not list(Path(os.environ["ANOMALY_WAREHOUSE"], "unpacked").iterdir())


def test_limits_are_refused(read_prices, monkeypatch):
    extra = ",".join(f"x{i}" for i in range(headers.MAX_COLUMNS))
    with pytest.raises(InputError, match="50,003 columns, over the limit"):
        read_prices(f"ticker,date,close,{extra}\n")
    with pytest.raises(InputError, match="line 105: longer than the limit"):
        read_prices(CLEAN + "A,2020-01-02,1\n" * 100 + "1," * sources.MAX_LINE_BYTES)
    monkeypatch.setattr(inventory, "MAX_FILES", 2)
    with pytest.raises(InputError, match=r"p\.zip: over the limit of 2 files"):
        read_prices(zipped(a=CLEAN, b=CLEAN, c=CLEAN), "p.zip")
    monkeypatch.setattr(sources, "MAX_WORKBOOK_BYTES", 20)
    monkeypatch.setattr(sources, "MAX_UNPACKED_BYTES", 20)
    for name in ("[usa].zip", "year=1/packed.csv.gz", "book.xlsx"):
        with pytest.raises(InputError, match="unpacks to more than the limit"):
            read_prices(FORMS[name], name)


def test_a_gzip_over_the_limit_is_refused_long_before_that_much_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "BYTES_TO_JUDGE", 2**20)
    monkeypatch.setattr(sources, "MAX_UNPACKED_BYTES", 2**24)
    path = tmp_path / "p.csv.gz"
    path.write_bytes(gzip.compress(random.Random(0).randbytes(2**19), 1) * 64)
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        next(unpacking.on_disk(sources.Source(path, path.name), iter([tmp_path / "part"]), None))
    assert (tmp_path / "part").stat().st_size < 2**22


@pytest.mark.parametrize("seed", range(3 * len(DATE_SPELLINGS)))
def test_random_tables_come_back_as_written_or_are_refused_as_ambiguous(read_prices, seed):
    draw = random.Random(seed)
    spelling, separator = DATE_SPELLINGS[seed % len(DATE_SPELLINGS)], draw.choice(",;\t|")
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
        assert read_prices(text.getvalue()) == sorted((t, d.isoformat(), x) for t, d, x in rows)


def test_each_file_has_its_own_order_of_day_and_month(read_prices):
    european = "ticker,date,close\nA,01/02/2020,1\nA,13/02/2020,1\n"
    american = "ticker,date,close\nB,01/02/2020,1\nB,01/13/2020,1\n"
    rows = read_prices(zipped(**{"a.csv": european, "b.csv": american}), "p.zip")
    assert [date[5:] for _, date, _ in sorted(rows)] == ["02-01", "02-13", "01-02", "01-13"]
