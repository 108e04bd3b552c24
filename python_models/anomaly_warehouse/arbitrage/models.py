"""The rows of the arbitrage_models seed."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from anomaly_warehouse.errors import InputError

CHOICES = {
    "role": ("strategy", "comparison", "candidate"),
    "family": ("linear", "mean_trees", "panel_trees"),
    "universe": ("all", "nyse"),
    "variant": ("A", "B"),
}
BOUNDS = {"n_eigenvectors": (0, 60), "volatility_target": (0.001, 1)}
TREE_BOUNDS = {
    "max_depth": (1, 12),
    "n_rounds": (1, 5000),
    "learning_rate": (0.001, 1),
    "min_leaf_share": (0, 0.5),
    "n_bins": (2, 256),
}


@dataclass(frozen=True)
class Profile:
    """The hyperparameters of boosted trees."""

    max_depth: int
    n_rounds: int
    learning_rate: float
    min_leaf_share: float
    n_bins: int


@dataclass(frozen=True)
class Model:
    name: str
    family: str = "linear"
    universe: str = "all"
    variant: str = "A"
    n_eigenvectors: int = 6
    profile: Profile | None = None


def read_models(rows: Iterable[Mapping[str, Any]]) -> list[Model]:
    models: dict[str, Model] = {}
    for row in rows:
        name, has_trees = row["model"], row["family"] != "linear"
        place = f"arbitrage_models.csv, model {name}"
        if not re.fullmatch(r"\w+", name or "") or name in (*models, *CHOICES["family"]):
            raise InputError(
                f"{place}: a name takes letters, digits and underscores, and is neither a "
                "family's nor another row's"
            )
        for column, choices in CHOICES.items():
            if row[column] not in choices:
                raise InputError(f"{place}: {column} is {' or '.join(choices)}, not {row[column]}")
        for column, (least, most) in (BOUNDS | TREE_BOUNDS if has_trees else BOUNDS).items():
            if row[column] is None or not least <= row[column] <= most:
                raise InputError(f"{place}: {column} is from {least} to {most}, not {row[column]}")
        profile = Profile(**{column: row[column] for column in TREE_BOUNDS}) if has_trees else None
        models[name] = Model(
            name, row["family"], row["universe"], row["variant"], row["n_eigenvectors"], profile
        )
    return list(models.values())
