"""Tables as people and their programs save them."""

import csv
import datetime as dt
import gzip
import io
import zipfile

import pandas as pd

DATE_SPELLINGS = [
    *("%Y-%m-%d", "%Y%m%d", "%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%m-%Y %H:%M"),
    *("%d%b%Y", "%d-%b-%Y", "%B %d, %Y", "%Y-%m-%d 23:00:00-05:00", "%Y-%m-%dT00:00:00.000Z"),
]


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


def saved_at_random(frame, draw):
    """A file's ending and content. The frame needs a day above 12 among its dates."""
    ending = draw.choice([".csv", ".CSV", ".txt", ".csv.gz", ".zip", ".xlsx", ".parquet"])
    frame = frame[draw.sample(list(frame), len(frame.columns))]
    if ending == ".xlsx":
        return ending, workbook(table=frame)
    if ending == ".parquet":
        return ending, frame.to_parquet()
    content = _random_text(frame, draw).encode(draw.choice(["utf-8", "utf-8-sig"]))
    if ending == ".zip":
        return ending, zipped(**{"folder/table.csv": content})
    return ending, gzip.compress(content) if ending == ".csv.gz" else content


def _random_text(frame, draw):
    separator, mark, form = draw.choice(",;\t|"), draw.choice(".,"), draw.choice(DATE_SPELLINGS)
    quoting, padding = draw.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), [""] * draw.randint(0, 2)

    def cell(value):
        if pd.isna(value):
            return ""
        if isinstance(value, float):
            return repr(value).replace(".", mark)
        return value.strftime(form) if isinstance(value, dt.date) else value

    def line(values):
        text = io.StringIO()
        writer = csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="")
        writer.writerow([*map(cell, values), *padding])
        return text.getvalue()

    blanks = ["", "  ", separator, separator * (len(frame.columns) - 1)]
    titles = ['Exporté: 5" chart', f"sep={separator}", "Source, as of 2024-01-05", *blanks]
    lines = [*draw.sample(titles, draw.randint(0, 3)), line(frame.columns)]
    for row in frame.itertuples(index=False):
        lines += [line(row), *draw.sample(blanks, draw.random() < 0.3)]
    ends = draw.choice([["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]])
    text = "".join(line + draw.choice(ends) for line in lines)
    return draw.choice([text, text.rstrip("\r\n"), text + "\x1a"])
