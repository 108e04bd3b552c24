"""A formation month's sample: its returns, and its features ranked within it month by month."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numba import njit
from numpy.typing import NDArray

from anomaly_warehouse.inference import Floats

Integers = NDArray[np.int32]


@dataclass(frozen=True)
class CrossSection:
    """A month's stocks, in the order of their numbers.

    `codes` has a row for each feature, in which the values are numbered from the lowest and ties
    share a number. So one sort serves every sample that the month belongs to.
    """

    numbers: Integers
    returns: Floats
    codes: Integers

    @classmethod
    def of(cls, numbers: Integers, returns: Floats, features: Floats) -> "CrossSection":
        """From stocks in any order. `features` has a row for each feature."""
        order = np.argsort(numbers)
        # In single precision, values that differ only by rounding error are ties.
        with np.errstate(over="ignore"):
            values = features.astype(np.float32).take(order, axis=1)
        return cls(numbers[order], returns[order], _codes(_sorted_keys(values)))


@dataclass(frozen=True)
class Window:
    """`returns` is (months, stocks), and `ranks` (months + 1, features, stocks).

    `ranks[s]` was known before `returns[s]` was earned, and `ranks[-1]` at formation. Each is
    rank / (stocks + 1) less a half, so it sums to zero.
    """

    returns: Floats
    ranks: Floats

    @classmethod
    def of(cls, months: Sequence[CrossSection], numbers: Integers, features: Integers) -> "Window":
        """The given stocks and features, which every one of the months must have."""
        returns = np.empty((len(months), len(numbers)))
        ranks = np.empty((len(months), len(features), len(numbers)))
        for position, month in enumerate(months):
            rows = np.searchsorted(month.numbers, numbers)
            returns[position] = month.returns[rows]
            _rank(month.codes, features, rows, ranks[position])
        return cls(returns[1:], ranks)

    @cached_property
    def first_products(self) -> Floats:
        return self.ranks[0] @ self.ranks[0].T


def _sorted_keys(values: NDArray[np.float32]) -> NDArray[np.int64]:
    """Each row's values above their positions, sorted, which is faster than an argsort."""
    bits = (values + np.float32(0)).view(np.int32)
    # With this flip, negative numbers order as their bits do.
    keys = (bits ^ ((bits >> 31) & 0x7FFFFFFF)).astype(np.int64) << 32
    keys |= np.arange(values.shape[1])
    keys.sort(axis=1)
    return keys


@njit(cache=True, nogil=True)
def _codes(keys: NDArray[np.int64]) -> Integers:
    codes = np.empty(keys.shape, np.int32)
    for row in range(keys.shape[0]):
        code, last = 0, keys[row, 0] >> 32
        for key in keys[row]:
            code += (key >> 32) != last
            codes[row, key & 0xFFFFFFFF], last = code, key >> 32
    return codes


@njit(cache=True, nogil=True)
def _rank(codes: Integers, features: Integers, rows: NDArray[np.intp], out: Floats) -> None:
    """Centred mid-ranks among `rows`, by counting. Unsigned indexes are twice as fast."""
    n, scale = len(rows), 0.5 / (len(rows) + 1)
    chosen = np.empty(n, np.uint32)
    counts = np.zeros(codes.shape[1], np.int32)
    ranks = np.empty(codes.shape[1])
    for place in range(len(features)):
        feature = codes[features[place]]
        for stock in range(n):
            chosen[stock] = feature[np.uint32(rows[stock])]
            counts[chosen[stock]] += 1
        n_below = 0
        for code in range(len(counts)):
            ranks[code] = (2 * n_below + counts[code] - n) * scale
            n_below += counts[code]
            counts[code] = 0
        for stock in range(n):
            out[place, stock] = ranks[chosen[stock]]
