"""Telling a new look at the data from a rerun or an extension of an earlier one."""

import json
import math
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from anomaly_warehouse.evidence import ledger as ledger_file
from anomaly_warehouse.evidence.samples import Sample

Row = dict[str, Any]
ANALYSIS = ("study", "settings", "first_date")


class Checksums:
    """A number that stands for a subject's results over any span, to rounding.

    `results` has subject, date and value. Each value is weighted by its date, so that neither
    new months nor another order of summing change the checksum of an earlier span.
    """

    def __init__(self, results: pd.DataFrame) -> None:
        days = results["date"].to_numpy("datetime64[D]")
        terms = results["value"].to_numpy(float) * np.sin(days.astype(float))
        self.series = {
            subject: (days[rows], terms[rows])
            for subject, rows in results.groupby("subject").indices.items()
        }

    def of(self, subject: str, first_date: str, last_date: str) -> float:
        if subject not in self.series:
            return 0.0
        days, terms = self.series[subject]
        is_inside = (days >= np.datetime64(first_date)) & (days <= np.datetime64(last_date))
        return float(np.nansum(terms[is_inside]))


def record(
    ledger: sqlite3.Connection,
    examinations: Iterable[Mapping[str, Any]],
    checksums: Checksums,
    samples: Sequence[Sample],
) -> None:
    """Append each examination that is not a rerun.

    An examination has study, subject, settings, data, is_simulated, first_date and last_date.
    """
    history: dict[tuple[str, bool], list[Row]] = defaultdict(list)
    n_looks = 0
    for entry in ledger_file.rows(ledger, "examinations"):
        history[entry["subject"], bool(entry["is_simulated"])].append(entry)
        n_looks = max(n_looks, entry["look"])
    for now in examinations:
        subject, first, last = now["subject"], now["first_date"], now["last_date"]
        earlier = history[subject, now["is_simulated"]]
        same = [
            entry
            for entry in earlier
            if all(entry[key] == now[key] for key in ANALYSIS)
            and entry["last_date"] <= last
            and math.isclose(
                entry["checksum"], checksums.of(subject, first, entry["last_date"]), abs_tol=1e-7
            )
        ]
        if any(entry["last_date"] == last for entry in same):
            continue
        n_looks += not same
        look = same[-1]["look"] if same else n_looks
        others = {
            entry["look"]
            for entry in earlier
            if entry["first_date"] <= last and first <= entry["last_date"]
        }
        touched = [sample for sample in samples if sample.overlaps(now["data"], first, last)]
        details = {
            "look": look,
            "n_earlier_looks": len(others - {look}),
            "checksum": checksums.of(subject, first, last),
            "samples": json.dumps({s.sample: s.status for s in touched if s.status != "sealed"}),
            "withheld": json.dumps(
                [[s.first_date, s.last_date] for s in touched if s.status == "sealed"]
            ),
        }
        earlier.append(ledger_file.append(ledger, "examinations", {**now, **details}))
