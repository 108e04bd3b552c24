"""The lineage graph reads left to right."""

from pathlib import PurePath

import pytest

from support.rerunning import nodes_of

# A stage reads its own and earlier ones. Series of every origin meet in `strategies`, from which
# some studies also start, so that folder stands with the studies.
STAGES = [
    {"staging"},
    {"input", "inputs"},
    {"panel"},
    {"factors"},
    {"characteristics"},
    {"portfolios", "own", "signals"},
    {"strategies", "performance", "decay", "leaderboard", "regimes", "arbitrage"},
    {"scorecard"},
    {"evidence", "build"},
]
STAGE_OF = {area: number for number, areas in enumerate(STAGES) for area in areas}
# The seals are settled before any data is read.
FIRST = "samples_in_force"


def stage(node):
    folders = PurePath(node["original_file_path"]).parent.parts
    area = next(name for name in folders if name not in ("python_models", "models", "marts"))
    return 0 if node["name"] == FIRST else STAGE_OF[area]


@pytest.fixture(scope="module")
def edges(tiny):
    """(parent, child) among models. Reports on the data may read any stage, and feed no result."""
    models = {n["unique_id"]: n for n in nodes_of(tiny).values() if n["resource_type"] == "model"}
    return [
        (models[key], child)
        for child in models.values()
        for key in child["depends_on"]["nodes"]
        if key in models and not is_report(child)
    ]


def is_report(node):
    return node["name"].startswith(("coverage", "quality__", "data_quality"))


def test_no_model_reads_a_later_stage(edges):
    assert len(edges) > 500
    assert [(a["name"], b["name"]) for a, b in edges if stage(a) > stage(b)] == []


def test_no_result_rests_on_a_report(edges):
    assert [(a["name"], b["name"]) for a, b in edges if is_report(a)] == []


def test_data_leaves_staging_through_the_input_layer_where_as_of_and_seals_apply(edges):
    bypasses = {
        (a["name"], b["name"])
        for a, b in edges
        if stage(a) == 0 and stage(b) > 1 and a["name"] not in (FIRST, "source_files")
    }
    assert bypasses == set()
