"""Putting sources on disk in a form that DuckDB scans."""

import io
import re
import shutil
import tempfile
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import IO

from anomaly_warehouse.folders import warehouse_folder
from anomaly_warehouse.readers.headers import Header
from anomaly_warehouse.readers.sources import Source, check_size
from anomaly_warehouse.threads import one_ahead

BLOCK_BYTES = 2**20
PIECE_BYTES = 2**28
FILES_PER_SCAN = 500
# Old programs end a file with Ctrl-Z.
BLANK_LINE = re.compile(r"\n[ \t,;|\x1a]+(?=\n|\Z)")
# A gzip file does not state its size, so the whole is judged by this much of it.
BYTES_TO_JUDGE = 2**28


Batch = tuple[dict[Source, Header], list[Path]]
"""The files of one scan, and where the rows of each lie on disk."""


def unpacked(files: Mapping[Source, Header]) -> Generator[Batch, None, None]:
    """One batch after another. The next is unpacked meanwhile, and a used one is deleted."""
    _scratch_root().mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory(dir=_scratch_root()) as scratch,
        closing(one_ahead(_batches(files, Path(scratch)))) as batches,
    ):
        for batch, paths in batches:
            yield batch, paths
            for path in paths:
                if path.is_relative_to(scratch):
                    path.unlink()


def _batches(files: Mapping[Source, Header], scratch: Path) -> Iterator[Batch]:
    copies = (scratch / str(number) for number in count())
    batch, paths, size = {}, [], 0
    for source, header in files.items():
        for path in on_disk(source, copies, None if header.types else header.lines_above_data):
            batch[source] = header
            paths.append(path)
            size += path.stat().st_size
            if size >= PIECE_BYTES or len(paths) == FILES_PER_SCAN:
                yield batch, paths
                batch, paths, size = {}, [], 0
    if batch:
        yield batch, paths


def on_disk(source: Source, copies: Iterator[Path], lines_above: int | None) -> Iterator[Path]:
    """The file itself if it will do, or else a copy. `lines_above` its rows is None unless text.

    DuckDB takes text with one kind of line end, and with blank lines only if they are empty. A long
    text is copied in pieces, each with as many lines above its rows, so that the disk never holds
    the whole.
    """
    is_text = lines_above is not None
    if source.member is None and not source.is_gzip and (not is_text or _is_regular(source)):
        yield source.path
        return
    with source.open() as stream:
        read = _regular_blocks if is_text else _blocks
        blocks = _within_limit(read(stream), source, stream)
        start = b""
        for first in blocks:
            with (copy := next(copies)).open("wb") as target:
                target.write(start)
                n_quotes = 0
                for block in chain([first], blocks):
                    target.write(block)
                    n_quotes += b'"' in block and block.count(b'"')
                    is_between_rows = is_text and block.endswith(b"\n") and n_quotes % 2 == 0
                    if is_between_rows and target.tell() >= PIECE_BYTES:
                        break
            yield copy
            start = b"-\n" * (lines_above or 0)


def clear_scratch() -> None:
    """Removes what a killed build left unpacked."""
    shutil.rmtree(_scratch_root(), ignore_errors=True)


def _scratch_root() -> Path:
    return warehouse_folder() / "unpacked"


def _within_limit(blocks: Iterator[bytes], source: Source, stream: IO[bytes]) -> Iterator[bytes]:
    total = 0
    for block in blocks:
        size = total = total + len(block)
        if total > BYTES_TO_JUDGE and source.is_gzip and source.member is None:
            size = total * source.path.stat().st_size // stream.fileobj.tell()  # type: ignore[attr-defined]
        check_size(source.file_name, size)
        yield block


def _is_regular(source: Source) -> bool:
    with source.open() as stream:
        text = _as_text(stream)
        has_blank_line = any(map(BLANK_LINE.search, _whole_lines(text)))
        return not has_blank_line and not isinstance(text.newlines, tuple)


def _blocks(stream: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(stream.read, BLOCK_BYTES), b"")


def _regular_blocks(stream: IO[bytes]) -> Iterator[bytes]:
    for lines in _whole_lines(_as_text(stream)):
        yield BLANK_LINE.sub("\n", lines)[1:].encode("latin-1")


def _as_text(stream: IO[bytes]) -> io.TextIOWrapper:
    """Latin-1 leaves every byte as it is, so this only turns each line end into a line feed."""
    return io.TextIOWrapper(stream, "latin-1")


def _whole_lines(text: io.TextIOWrapper) -> Iterator[str]:
    """Blocks of lines, each with the line end before it."""
    while block := text.read(BLOCK_BYTES):
        yield f"\n{block}{text.readline(4 * BLOCK_BYTES)}"
