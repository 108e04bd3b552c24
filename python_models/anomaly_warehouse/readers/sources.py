"""Files, zip members and worksheets, each as one stream of bytes."""

import csv
import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import IO, cast

from python_calamine import CalamineError, CalamineWorkbook

from anomaly_warehouse.errors import InputError

MAX_UNPACKED_BYTES = 64 * 2**30
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls")
DAMAGE = (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, CalamineError)


@dataclass(frozen=True)
class Source:
    """A file, or one member of it. `file_name` is how messages and marts name it."""

    path: Path
    file_name: str
    member: str | None = None

    @property
    def is_sheet(self) -> bool:
        return self.path.suffix.lower() in WORKBOOK_SUFFIXES

    @property
    def own_name(self) -> PurePosixPath:
        return PurePosixPath(self.path.name if self.is_sheet else self.member or self.path.name)

    @property
    def is_gzip(self) -> bool:
        return self.own_name.suffix.lower() == ".gz"

    @property
    def suffix(self) -> str:
        """The ending that tells the format, in lower case, under any `.gz`."""
        name = self.own_name.with_suffix("") if self.is_gzip else self.own_name
        return name.suffix.lower()

    @property
    def stem(self) -> str:
        """The name without folders and endings."""
        return (self.own_name.with_suffix("") if self.is_gzip else self.own_name).stem

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The unpacked bytes. A worksheet reads as CSV."""
        with _naming_damage(self.file_name), ExitStack() as stack:
            stream: IO[bytes]
            if self.member is None:
                stream = stack.enter_context(self.path.open("rb"))
            elif self.is_sheet:
                stream = io.BytesIO(_sheet_as_csv(self.path, _version(self.path), self.member))
            else:
                archive = _archive(self.path, _version(self.path))
                stream = stack.enter_context(archive.open(self.member))
            if self.is_gzip:
                stream = cast(IO[bytes], stack.enter_context(gzip.open(stream)))
            yield stream

    def on_disk(self, scratch: Path) -> Path:
        """A plain file with these bytes, which is written to `scratch` if they are packed."""
        if self.member is None and not self.is_gzip:
            return self.path
        with self.open() as stream, scratch.open("wb") as target:
            while block := stream.read(2**20):
                target.write(block)
                _check_size(self.file_name, target.tell())
        return scratch


def is_hidden(name: str) -> bool:
    """Whether a file or folder is one that systems and office programs leave behind."""
    return name.startswith((".", "~$", "__MACOSX")) or name.lower() in ("thumbs.db", "desktop.ini")


def sources_in(path: Path, file_name: str) -> list[Source]:
    """The file itself, or the members of a zip, or the sheets of a workbook."""
    with _naming_damage(file_name):
        if path.suffix.lower() == ".zip":
            entries = _archive(path, _version(path)).infolist()
            _check_size(file_name, sum(entry.file_size for entry in entries))
            if any(entry.flag_bits & 1 for entry in entries):
                raise InputError(f"{file_name}: the zip has a password. Unpack it first.")
            members = sorted(
                entry.filename
                for entry in entries
                if not entry.is_dir() and not any(map(is_hidden, Path(entry.filename).parts))
            )
        elif path.suffix.lower() in WORKBOOK_SUFFIXES:
            members = CalamineWorkbook.from_path(path).sheet_names
            if len(members) == 1:
                return [Source(path, file_name, members[0])]
        else:
            return [Source(path, file_name)]
    return [Source(path, f"{file_name}/{member}", member) for member in members]


@contextmanager
def _naming_damage(file_name: str) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise InputError(
            f"{file_name}: the file is truncated or damaged ({error}). Download or save it again."
        ) from None
    except (FileNotFoundError, PermissionError, NotImplementedError) as error:
        raise InputError(f"{file_name}: the file cannot be read ({error}).") from None


def _check_size(file_name: str, size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            f"{file_name}: unpacks to more than the limit of {MAX_UNPACKED_BYTES / 2**30:g} GiB. "
            "Split it into several files."
        )


def _version(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=1)
def _archive(path: Path, version: tuple[int, int]) -> zipfile.ZipFile:
    """Kept open, as listing a zip again for each of its 15,000 members takes quadratic time."""
    return zipfile.ZipFile(path)


@lru_cache(maxsize=1)
def _sheet_as_csv(path: Path, version: tuple[int, int], sheet: str) -> bytes:
    workbook = CalamineWorkbook.from_path(path)
    rows = workbook.get_sheet_by_name(sheet, load_merged_cells=False).to_python(False)
    text = io.StringIO()
    # Spreadsheets hold whole numbers as floats, and the identifier 10001 is not "10001.0".
    csv.writer(text).writerows(
        [int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode()
