"""One address to one file, with progress and retries."""

import sys
from pathlib import Path
from time import sleep

import requests
from tqdm import tqdm

ATTEMPTS = 4
TIMEOUT_SECONDS = (15, 60)  # to connect, and between bytes
MAX_WAIT_SECONDS = 60
MAX_BYTES = 2**30
PASSING_STATUSES = (408, 429, 500, 502, 503, 504)


class DownloadError(Exception):
    """A file could not be had. The message gives the cause."""


def fetch(url: str, target: Path) -> str | None:
    """Writes the whole body to `target`, and returns when the server says it last changed."""
    attempt = 1
    while True:
        try:
            return _fetch_once(url, target)
        except requests.RequestException as error:
            answer = error.response
            if answer is None:
                cause, asked = f"the connection failed ({type(error).__name__})", ""
            else:
                cause = f"the server answered {answer.status_code} {answer.reason}"
                asked = answer.headers.get("Retry-After", "")
                if answer.status_code not in PASSING_STATUSES:
                    raise DownloadError(cause) from None
            if attempt == ATTEMPTS:
                raise DownloadError(f"{cause}, {ATTEMPTS} times") from None
        wait = min(int(asked), MAX_WAIT_SECONDS) if asked.isdecimal() else 2 ** (attempt - 1)
        print(f"  {target.name}: {cause}; trying again in {wait} s", file=sys.stderr)
        sleep(wait)
        attempt += 1


def _fetch_once(url: str, target: Path) -> str | None:
    with requests.get(url, stream=True, timeout=TIMEOUT_SECONDS) as response:
        response.raise_for_status()
        length = response.headers.get("Content-Length", "")
        total = int(length) if length.isdecimal() else 0
        _check_size(total)
        with (
            target.open("wb") as file,
            tqdm(
                desc=target.name, total=total, unit="B", unit_scale=True, leave=False, disable=None
            ) as progress,
        ):
            for chunk in response.iter_content(2**16):
                progress.update(file.write(chunk))
                _check_size(file.tell())
        return response.headers.get("Last-Modified")


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise DownloadError(f"it is over the limit of {MAX_BYTES:,} bytes")
