"""Putting a downloaded file in the data folder: checked first, then moved in whole."""

import hashlib
import json
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from anomaly_warehouse.downloads.publishers import TERMS, Offer
from anomaly_warehouse.downloads.transfer import DownloadError, fetch
from anomaly_warehouse.errors import InputError
from anomaly_warehouse.readers.french_datasets import vintage_of
from anomaly_warehouse.readers.headers import first_lines
from anomaly_warehouse.readers.inventory import recognise_files

# A build passes over JSON files, and over hidden folders such as the draft's.
RECORD = "downloads.json"


def save(offer: Offer, folder: Path) -> dict[str, Any]:
    """Fetches the file into a publisher's folder, and returns its entry in the record there."""
    folder.mkdir(parents=True, exist_ok=True)
    files = _recorded_files(folder)
    with tempfile.TemporaryDirectory(prefix=".download-", dir=folder) as scratch:
        draft = Path(scratch, offer.name)
        last_modified = fetch(offer.url, draft)
        stated_vintage = _check(draft, folder.name)
        with draft.open("rb") as content:
            checksum = hashlib.file_digest(content, "sha256").hexdigest()
        files[offer.name] = {
            "url": offer.url,
            "sha256": checksum,
            "size_bytes": draft.stat().st_size,
            "vintage": stated_vintage or offer.release or last_modified,
            "downloaded_at": datetime.now(UTC).isoformat(timespec="seconds"),
        }
        record = Path(scratch, RECORD)
        record.write_text(json.dumps({"terms": TERMS[folder.name], "files": files}, indent=2))
        draft.replace(folder / offer.name)
        record.replace(folder / RECORD)
    return files[offer.name]


def _recorded_files(folder: Path) -> dict[str, dict[str, Any]]:
    try:
        return dict(json.loads((folder / RECORD).read_bytes())["files"])
    except FileNotFoundError:
        return {}
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{folder / RECORD}: damaged. Delete it, and download again.") from None


def _check(draft: Path, folder: str) -> str | None:
    """The vintage that the file states, once the build's own readers have recognised it.

    Servers send error and sign-in pages as if they were the file.
    """
    try:
        tables = [x.source for x in recognise_files(draft.parent, folder, [draft]) if x.layout]
        for source in tables:
            with source.open() as stream:
                while stream.read(2**20):  # a zip's checksum is tested at its end
                    pass
    except InputError as error:
        raise DownloadError(f"the server sent something else ({error})") from None
    if not tables:
        raise DownloadError("the server sent something else (it holds no table)")
    return vintage_of(" ".join(first_lines(tables[0])))
