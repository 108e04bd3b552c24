"""What each fault leaves. That the next build equals a clean one is in test_deleted_future."""

import json

import pytest

from support.mishaps import MISHAPS


@pytest.fixture
def outcomes(cut):
    return json.loads((cut.folder / "mishaps.json").read_text())


@pytest.mark.parametrize("mishap", MISHAPS)
def test_the_published_copy_and_the_ledger_stay_whole(outcomes, mishap):
    assert outcomes[mishap]["is_copy_whole"]
    assert outcomes[mishap]["is_ledger_whole"]


@pytest.mark.parametrize(
    ("mishap", "message"),
    [
        ("two at once, then killed in the panel", "Conflicting lock is held"),
        ("full disk", "File too large"),
        ("truncated zip", "stocks/prices/download.zip: the file is truncated"),
    ],
)
def test_the_message_names_the_cause(outcomes, mishap, message):
    assert message in outcomes[mishap]["log"]


def test_the_next_build_clears_what_they_left(cut):
    assert not (cut.folder / ".draft").exists()
    assert not any((cut.folder / "unpacked").glob("*"))
