"""Putting a source on disk in a form that DuckDB scans."""

import io
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import IO

from anomaly_warehouse.readers.sources import Source, check_size

BLOCK_BYTES = 2**20
# Old programs end a file with Ctrl-Z.
BLANK_LINE = re.compile(r"\n[ \t,;|\x1a]+(?=\n|\Z)")
# A gzip file does not state its size, so the whole is judged by this much of it.
BYTES_TO_JUDGE = 2**28


def on_disk(source: Source, scratch: Path, *, is_text: bool) -> Path:
    """The file itself if it will do, or else a copy in `scratch`.

    DuckDB takes text with one kind of line end, and with blank lines only if they are empty.
    """
    if source.member is None and not source.is_gzip and (not is_text or _is_regular(source)):
        return source.path
    with source.open() as stream, scratch.open("wb") as target:
        for block in _regular_blocks(stream) if is_text else _blocks(stream):
            target.write(block)
            size = target.tell()
            if size > BYTES_TO_JUDGE and source.is_gzip and source.member is None:
                size = size * source.path.stat().st_size // stream.fileobj.tell()  # type: ignore[attr-defined]
            check_size(source.file_name, size)
    return scratch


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
