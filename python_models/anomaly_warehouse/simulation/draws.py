"""Random processes shared by the parts of the simulation."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
Dates = NDArray[np.datetime64]
Array = NDArray[Any]


def persistent_normal(
    rng: np.random.Generator, shape: tuple[int, ...], persistence: float
) -> Floats:
    """A stationary standard normal AR(1) along the first axis."""
    values = rng.standard_normal(shape)
    values[1:] *= np.sqrt(1 - persistence**2)
    for step in range(1, shape[0]):
        values[step] += persistence * values[step - 1]
    return values


def persistent_uniform(
    rng: np.random.Generator, shape: tuple[int, ...], low: float, high: float, persistence: float
) -> Floats:
    """Uniform between the bounds at every step, and slow to move along the first axis."""
    return low + (high - low) * ndtr(persistent_normal(rng, shape, persistence))


def fat_tailed_variance(rng: np.random.Generator, size: int, degrees: int) -> Floats:
    """Variance multipliers of mean one that turn normal shocks into Student's t."""
    return (degrees - 2) / rng.chisquare(degrees, size)


def run_positions(lengths: Integers) -> tuple[Integers, Integers, Integers]:
    """For runs laid end to end: each run's start, and each element's run and place in it."""
    starts = np.cumsum(lengths) - lengths
    run = np.repeat(np.arange(len(lengths)), lengths)
    return starts, run, np.arange(len(run)) - starts[run]


def running_sum(values: Floats, starts: Integers, run: Integers) -> Floats:
    """A cumulative sum that starts afresh with each run."""
    total = np.cumsum(values)
    return total - (total[starts] - values[starts])[run]
