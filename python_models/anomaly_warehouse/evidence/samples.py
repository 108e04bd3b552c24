"""Declared samples, and seals that hold until they are opened on purpose."""

import calendar
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from anomaly_warehouse.errors import InputError
from anomaly_warehouse.evidence import ledger as ledger_file

STATUSES = ("discovery", "holdout", "sealed")
DATA_KINDS = ("all", "stocks", "library", "published", "own")


@dataclass(frozen=True)
class Sample:
    """Whole months of one kind of data. Dates are ISO text, which sorts as dates do."""

    sample: str
    status: str
    data: str
    first_date: str
    last_date: str

    def overlaps(self, data: str, first_date: str, last_date: str) -> bool:
        return (
            self.data in ("all", data)
            and self.first_date <= last_date
            and first_date <= self.last_date
        )


def declared(
    name: str | None, status: str | None, data: str | None, first: date | None, last: date | None
) -> Sample:
    """A row of the samples seed, checked and widened to whole months."""
    first, last = first or date(1900, 1, 1), last or date(9999, 12, 31)
    sample = Sample(
        (name or "").strip(),
        (status or "").strip().lower(),
        (data or "all").strip().lower(),
        first.replace(day=1).isoformat(),
        last.replace(day=calendar.monthrange(last.year, last.month)[1]).isoformat(),
    )
    rules = {
        "needs a name": bool(sample.sample),
        f"needs a status among {', '.join(STATUSES)}": sample.status in STATUSES,
        f"needs data among {', '.join(DATA_KINDS)}": sample.data in DATA_KINDS,
        "ends before it starts": first <= last,
    }
    for rule, is_met in rules.items():
        if not is_met:
            raise InputError(f"samples.csv: sample {sample.sample!r} {rule}.")
    return sample


def seals(ledger: sqlite3.Connection) -> dict[str, Sample]:
    """Every sample ever sealed. One that has been opened is a holdout."""
    return {
        row["sample"]: Sample(
            row["sample"],
            "sealed" if row["action"] == "sealed" else "holdout",
            row["data"],
            row["first_date"],
            row["last_date"],
        )
        for row in ledger_file.rows(ledger, "seals")
    }


def in_force(ledger: sqlite3.Connection, samples: Iterable[Sample]) -> list[Sample]:
    """The declared samples, recording new seals. Deleting or editing a row opens nothing."""
    sealed = seals(ledger)
    current: dict[str, Sample] = {}
    for sample in samples:
        if sample.sample in current:
            raise InputError(f"samples.csv: sample {sample.sample!r} is declared twice.")
        current[sample.sample] = sample
        seal = sealed.get(sample.sample)
        if seal is None and sample.status == "sealed":
            record(ledger, sample, "sealed")
        elif seal and (replace(sample, status=seal.status) != seal):
            raise InputError(
                f"samples.csv: {seal.sample!r} was sealed for {seal.data} data from"
                f" {seal.first_date} to {seal.last_date}, which cannot change. Restore the row, and"
                " give another period another name."
            )
        elif seal and seal.status == "sealed" and sample.status != "sealed":
            raise InputError(
                f"samples.csv: {seal.sample!r} is sealed. To open it for good, run"
                " `anomalies unseal` with its name."
            )
    return list((current | sealed).values())


def unseal(ledger: sqlite3.Connection, name: str) -> Sample:
    sealed = {key: seal for key, seal in seals(ledger).items() if seal.status == "sealed"}
    if name not in sealed:
        raise InputError(f"{name!r} is not sealed. Sealed now: {', '.join(sealed) or 'nothing'}.")
    record(ledger, sealed[name], "opened")
    return sealed[name]


def record(ledger: sqlite3.Connection, sample: Sample, action: str) -> None:
    row = {key: value for key, value in vars(sample).items() if key != "status"}
    ledger_file.append(ledger, "seals", row | {"action": action})
