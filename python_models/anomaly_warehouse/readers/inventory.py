"""Listing the data folder: which reader takes each file."""

import importlib
import importlib.util
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from types import ModuleType

import pyarrow as pa

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.headers import (
    find_header,
    first_lines,
    looks_like_table,
    refuse_unrecognised,
)
from anomaly_warehouse.readers.sources import WORKBOOK_SUFFIXES, Source, is_hidden, sources_in

VENDOR_FOLDERS = ("french", "osap", "jkp", "macro", "sharadar", "wrds", "stocks")
OWN_FOLDERS = ("signals", "strategies", "panels")
MAX_FILES = 200_000

TABLE_SUFFIXES = (".csv", ".tsv", ".parquet", ".pq", *WORKBOOK_SUFFIXES)
NOTE_SUFFIXES = (
    *(".md", ".rst", ".pdf", ".doc", ".docx", ".html", ".json", ".yml", ".yaml", ".log"),
    *(".py", ".r", ".sql", ".ipynb", ".png", ".jpg", ".sha256"),
)
UNREAD_SUFFIXES = (
    *(".7z", ".rar", ".tar", ".tgz", ".bz2", ".xz", ".zst", ".zip", ".ods", ".xlsb", ".dta"),
    *(".sas7bdat", ".rds", ".rdata", ".feather", ".arrow", ".pkl", ".pickle", ".h5", ".mat"),
)
UNFINISHED_SUFFIXES = (".crdownload", ".part", ".partial", ".download")
NOTE_NAMES = re.compile(r"read_?me|(data_)?licen[cs]e|notes|copying|changelog", re.IGNORECASE)

SCHEMA = pa.schema(
    {
        "folder": pa.string(),
        "file_name": pa.string(),
        "layout": pa.string(),
        "columns": pa.list_(pa.string()),
        "is_used": pa.bool_(),
        "is_simulated": pa.bool_(),
        "path": pa.string(),
        "member": pa.string(),
        "size_bytes": pa.int64(),
    }
)


@dataclass(frozen=True)
class Entry:
    """A file and its layout, which is None for a note."""

    folder: str
    source: Source
    layout: str | None = None
    columns: tuple[str, ...] = ()


def files_under(root: Path) -> dict[str, list[Path]]:
    """Visible files by top folder, in lower case; those in the root come under ''."""
    found: dict[str, list[Path]] = {}
    for count, path in enumerate(_walk(root), start=1):
        _check_count(str(root), count)
        top, *below = path.relative_to(root).parts
        found.setdefault(top.lower() if below else "", []).append(path)
    return found


def recognise_files(root: Path, folder: str, paths: Sequence[Path]) -> list[Entry]:
    """An entry for each file or member. A table that no reader takes is an error."""
    entries: list[Entry] = []
    for path in paths:
        name = path.relative_to(root).as_posix()
        sources = sources_in(path, name)
        _check_count(name, len(entries) + len(sources))
        found = [_recognise(folder, source) for source in sources]
        # A workbook may have sheets of notes and workings beside its table.
        sheets = [entry for entry in found if entry.layout and entry.source.is_sheet]
        for entry in found:
            if not entry.layout and not sheets and _is_table(entry.source):
                _refuse(entry)
        if len(sheets) == 1:  # the table then goes by the workbook's name
            source = replace(sheets[0].source, file_name=name)
            found[found.index(sheets[0])] = replace(sheets[0], source=source)
        entries += found
    return entries


def as_table(
    entries: Sequence[Entry], *, unused: Sequence[str] = (), is_simulated: bool = False
) -> pa.Table:
    rows = [
        {
            "folder": entry.folder,
            "file_name": entry.source.file_name,
            "layout": entry.layout,
            "columns": entry.columns,
            "is_used": entry.layout is not None and entry.folder not in unused,
            "is_simulated": is_simulated,
            "path": str(entry.source.path),
            "member": entry.source.member,
            "size_bytes": entry.source.path.stat().st_size,
        }
        for entry in entries
    ]
    return pa.Table.from_pylist(rows, SCHEMA)


def _check_count(place: str, count: int) -> None:
    if count > MAX_FILES:
        raise InputError(f"{place}: over the limit of {MAX_FILES:,} files. Use long files.")


def _walk(root: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(root, followlinks=True, onerror=_refuse_folder):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        yield from (Path(parent, name) for name in sorted(names) if not is_hidden(name))


def _refuse_folder(error: OSError) -> None:
    raise InputError(f"{error.filename}: the folder cannot be read ({error.strerror}).")


@cache
def _reader(folder: str) -> ModuleType | None:
    name = f"{__package__}.{folder}"
    is_known = folder in (*VENDOR_FOLDERS, *OWN_FOLDERS) and importlib.util.find_spec(name)
    return importlib.import_module(name) if is_known else None


def _recognise(folder: str, source: Source) -> Entry:
    reader = _reader(folder)
    if source.suffix in UNFINISHED_SUFFIXES:
        raise InputError(f"{source.file_name}: the download is unfinished. Finish or remove it.")
    if source.suffix in UNREAD_SUFFIXES or (
        source.suffix in WORKBOOK_SUFFIXES and not source.is_sheet
    ):
        raise InputError(
            f"{source.file_name}: this format, or this way of packing it, is not read. "
            "Unpack it, or save it as CSV, Parquet or xlsx."
        )
    if reader is None or _is_note(source):
        return Entry(folder, source)
    if hasattr(reader, "recognise") and (layout := reader.recognise(source)):
        return Entry(folder, source, layout)
    if header := find_header(source, getattr(reader, "LAYOUTS", ())):
        return Entry(folder, source, header.layout.name, (*header.layout.positions(header.names),))
    return Entry(folder, source)


def _is_note(source: Source) -> bool:
    is_named_so = source.suffix not in TABLE_SUFFIXES and NOTE_NAMES.fullmatch(source.stem)
    return source.suffix in NOTE_SUFFIXES or bool(is_named_so)


def _is_table(source: Source) -> bool:
    if source.is_sheet:
        return bool(first_lines(source))
    return not _is_note(source) and (source.suffix in TABLE_SUFFIXES or looks_like_table(source))


def _refuse(entry: Entry) -> None:
    reader = _reader(entry.folder)
    if reader is None:
        raise InputError(
            f"{entry.source.file_name}: no reader looks here. Move the file into one of the "
            f"folders {', '.join((*VENDOR_FOLDERS, *OWN_FOLDERS))}, or out of the data folder."
        )
    refuse_unrecognised(entry.source, getattr(reader, "LAYOUTS", ()))
