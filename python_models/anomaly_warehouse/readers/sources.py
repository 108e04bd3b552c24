"""Files, zip members and worksheets, each as one stream of bytes."""

import csv
import gzip
import io
import threading
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import IO, cast

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum

from anomaly_warehouse.errors import InputError

MAX_UNPACKED_BYTES = 256 * 2**30
MAX_WORKBOOK_BYTES = 2**30  # a worksheet is read in memory
MAX_LINE_BYTES = 2_000_000
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls")
DAMAGE = (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, CalamineError)
# Two models may read sheets of one open workbook, which takes one reader at a time.
_WORKBOOK_LOCK = threading.Lock()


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

    def lines(self) -> Iterator[str]:
        """The text, in which a byte that is not UTF-8 is a surrogate."""
        with self.open() as stream:
            text = io.TextIOWrapper(stream, "utf-8-sig", "surrogateescape")
            for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_BYTES), ""), start=1):
                if len(line) == MAX_LINE_BYTES:
                    raise InputError(
                        f"{self.file_name}, line {number}: longer than the limit of "
                        f"{MAX_LINE_BYTES:,} characters. Split the columns over several files."
                    )
                yield line


def is_hidden(name: str) -> bool:
    """Whether a file or folder is one that systems and office programs leave behind."""
    is_marked = name.startswith((".", "~$", "__MACOSX")) or name.endswith("~")
    return is_marked or name.lower() in ("thumbs.db", "desktop.ini")


def sources_in(path: Path, file_name: str) -> list[Source]:
    """The file itself, or the members of a zip, or the sheets of a workbook."""
    with _naming_damage(file_name):
        if path.suffix.lower() == ".zip":
            entries = _archive(path, _version(path)).infolist()
            if not entries:
                raise InputError(f"{file_name}: the zip is empty. Download it again or remove it.")
            check_size(file_name, sum(entry.file_size for entry in entries))
            if any(entry.flag_bits & 1 for entry in entries):
                raise InputError(f"{file_name}: the zip has a password. Unpack it first.")
            members = sorted(
                entry.filename
                for entry in entries
                if not entry.is_dir() and not any(map(is_hidden, Path(entry.filename).parts))
            )
        elif path.suffix.lower() in WORKBOOK_SUFFIXES:
            if zipfile.is_zipfile(path):
                with zipfile.ZipFile(path) as parts:
                    size = sum(entry.file_size for entry in parts.infolist())
                check_size(file_name, size, is_workbook=True)
            with _WORKBOOK_LOCK:
                sheets = _workbook(path, _version(path)).sheets_metadata
            members = [sheet.name for sheet in sheets if sheet.typ == SheetTypeEnum.WorkSheet]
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
    except NotImplementedError as error:  # Windows packs large files with Deflate64
        raise InputError(f"{file_name}: {error}. Unpack the zip first.") from None
    except (FileNotFoundError, PermissionError) as error:
        raise InputError(f"{file_name}: the file cannot be read ({error}).") from None


def check_size(file_name: str, size: int, *, is_workbook: bool = False) -> None:
    limit = MAX_WORKBOOK_BYTES if is_workbook else MAX_UNPACKED_BYTES
    if size > limit:
        raise InputError(
            f"{file_name}: unpacks to more than the limit of {limit / 2**30:g} GiB. "
            + ("Save it as CSV." if is_workbook else "Split it into several files.")
        )


def _version(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=1)
def _archive(path: Path, version: tuple[int, int]) -> zipfile.ZipFile:
    """Kept open, as listing a zip again for each of its 15,000 members takes quadratic time."""
    return zipfile.ZipFile(path)


@lru_cache(maxsize=1)
def _workbook(path: Path, version: tuple[int, int]) -> CalamineWorkbook:
    return CalamineWorkbook.from_path(path)


@lru_cache(maxsize=1)
def _sheet_as_csv(path: Path, version: tuple[int, int], name: str) -> bytes:
    with _WORKBOOK_LOCK:
        sheet = _workbook(path, version).get_sheet_by_name(name, load_merged_cells=False)
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_shown, row) for row in rows)
    return text.getvalue().encode()


def _as_shown(cell: object) -> object:
    if isinstance(cell, float):  # whole numbers are held as floats too
        return int(cell) if cell.is_integer() else cell
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, str):  # a heading may be wrapped over two lines
        return " ".join(cell.splitlines())
    return cell.value if isinstance(cell, CellError) else cell
