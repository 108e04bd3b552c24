"""The Hamilton filter for two AR(1) regimes, with the gradient of its log-likelihood.

A point is eight unconstrained numbers: for each regime its intercept, its slope, the log of its
standard deviation, and an angle whose squared sine is the probability of leaving it. With an
angle, a probability of zero or one is an ordinary optimum; a logit would only approach it.
"""

import math

import numpy as np
from numba import njit
from numpy.typing import ArrayLike

from anomaly_warehouse.inference import Floats

# Transition probabilities stay this far from 0 and 1, so that the chain has one stationary law.
PROBABILITY_MARGIN = 1e-8
_RESCALE = 1e60
_EXP_SERIES = tuple(1 / math.factorial(power) for power in range(11, -1, -1))

# Sums may be reordered, which lets them vectorise. Infinities and NaN keep their meaning.
compiled = njit(
    cache=True, nogil=True, error_model="numpy", fastmath={"reassoc", "contract", "nsz"}
)


def to_points(parameters: ArrayLike) -> Floats:
    """Points from (intercept, slope, standard deviation, stay probability) of both regimes."""
    points = np.array(parameters, dtype=np.float64)
    points[..., 2::4] = np.log(points[..., 2::4])
    leave = (1 - points[..., 3::4] - PROBABILITY_MARGIN) / (1 - 2 * PROBABILITY_MARGIN)
    points[..., 3::4] = np.arcsin(np.sqrt(leave.clip(0, 1)))
    return points


def workspace(n_months: int) -> Floats:
    """Scratch rows for `log_likelihood`, two each: densities, forward and backward messages."""
    return np.empty((6, n_months + 1))


@compiled
def leave_probability(angle: float) -> float:
    return PROBABILITY_MARGIN + (1 - 2 * PROBABILITY_MARGIN) * math.sin(angle) ** 2


@compiled
def _scaled_densities(series: Floats, point: Floats, work: Floats) -> float:
    """Store each month's two densities over the larger one; return the log of what was removed."""
    mean_0, slope_0, log_sd_0 = point[0], point[1], point[2]
    mean_1, slope_1, log_sd_1 = point[4], point[5], point[6]
    precision_0, precision_1 = math.exp(-2 * log_sd_0), math.exp(-2 * log_sd_1)
    n = len(series) - 1
    removed = 0.0
    for t in range(n):
        error_0 = series[t + 1] - mean_0 - slope_0 * series[t]
        error_1 = series[t + 1] - mean_1 - slope_1 * series[t]
        log_0 = -0.5 * precision_0 * error_0 * error_0 - log_sd_0
        log_1 = -0.5 * precision_1 * error_1 * error_1 - log_sd_1
        removed += log_0 if log_0 > log_1 else log_1
        # exp(-gap) as a series to the 128th power, good to 1e-11: math.exp does not vectorise.
        gap = abs(log_0 - log_1)
        small = (gap if gap < 48.0 else 48.0) * (-1 / 128)
        ratio = 0.0
        for coefficient in _EXP_SERIES:
            ratio = ratio * small + coefficient
        for _ in range(7):
            ratio *= ratio
        work[0, t] = 1.0 if log_0 > log_1 else ratio
        work[1, t] = ratio if log_0 > log_1 else 1.0
    return removed - 0.5 * n * math.log(2 * math.pi)


@compiled
def _pass_messages(leave_0: float, leave_1: float, work: Floats) -> float:
    """Run the forward and backward recursions, and return the log of the scaled likelihood.

    Column t of rows 2-3 is proportional to the filtered probabilities before modelled month t,
    and of rows 4-5 to the density of months t onwards given the regime in t. Neither is
    normalised, as a division in the recursion would take most of the time.
    """
    n = work.shape[1] - 1
    stay_0, stay_1 = 1 - leave_0, 1 - leave_1
    forward_0, forward_1 = leave_1 / (leave_0 + leave_1), leave_0 / (leave_0 + leave_1)
    backward_0 = backward_1 = 1.0
    n_rescales = 0
    for t in range(n):
        work[2, t], work[3, t] = forward_0, forward_1
        forward_0, forward_1 = (
            work[0, t] * (stay_0 * forward_0 + leave_1 * forward_1),
            work[1, t] * (leave_0 * forward_0 + stay_1 * forward_1),
        )
        back = np.uint64(n - 1 - t)
        later_0, later_1 = work[0, back] * backward_0, work[1, back] * backward_1
        work[4, back], work[5, back] = later_0, later_1
        backward_0 = stay_0 * later_0 + leave_0 * later_1
        backward_1 = leave_1 * later_0 + stay_1 * later_1
        if t % 4 == 0:
            if forward_0 + forward_1 < 1 / _RESCALE:
                forward_0, forward_1 = forward_0 * _RESCALE, forward_1 * _RESCALE
                n_rescales += 1
            if backward_0 + backward_1 < 1 / _RESCALE:
                backward_0, backward_1 = backward_0 * _RESCALE, backward_1 * _RESCALE
    work[2, n], work[3, n] = forward_0, forward_1
    return math.log(forward_0 + forward_1) - n_rescales * math.log(_RESCALE)


@compiled
def log_likelihood(series: Floats, point: Floats, gradient: Floats, work: Floats) -> float:
    """The log-likelihood given the first month, from stationary initial probabilities.

    Fills `gradient` with the expected complete-data score, which equals the gradient.
    """
    leave_0, leave_1 = leave_probability(point[3]), leave_probability(point[7])
    stay_0, stay_1 = 1 - leave_0, 1 - leave_1
    value = _scaled_densities(series, point, work) + _pass_messages(leave_0, leave_1, work)

    mean_0, slope_0, mean_1, slope_1 = point[0], point[1], point[4], point[5]
    n_00 = n_01 = n_10 = n_11 = 0.0
    sum_0 = cross_0 = square_0 = sum_1 = cross_1 = square_1 = 0.0
    for t in range(len(series) - 1):
        move_00, move_01 = work[2, t] * stay_0 * work[4, t], work[2, t] * leave_0 * work[5, t]
        move_10, move_11 = work[3, t] * leave_1 * work[4, t], work[3, t] * stay_1 * work[5, t]
        scale = 1 / (move_00 + move_01 + move_10 + move_11)
        n_00 += move_00 * scale
        n_01 += move_01 * scale
        n_10 += move_10 * scale
        n_11 += move_11 * scale
        error_0 = series[t + 1] - mean_0 - slope_0 * series[t]
        error_1 = series[t + 1] - mean_1 - slope_1 * series[t]
        weighted_0 = (move_00 + move_10) * scale * error_0
        weighted_1 = (move_01 + move_11) * scale * error_1
        sum_0 += weighted_0
        sum_1 += weighted_1
        cross_0 += weighted_0 * series[t]
        cross_1 += weighted_1 * series[t]
        square_0 += weighted_0 * error_0
        square_1 += weighted_1 * error_1

    precision_0, precision_1 = math.exp(-2 * point[2]), math.exp(-2 * point[6])
    gradient[0], gradient[4] = sum_0 * precision_0, sum_1 * precision_1
    gradient[1], gradient[5] = cross_0 * precision_0, cross_1 * precision_1
    gradient[2] = square_0 * precision_0 - n_00 - n_10
    gradient[6] = square_1 * precision_1 - n_11 - n_01

    # The stationary start depends on the transition probabilities too.
    first_0 = work[2, 0] * (stay_0 * work[4, 0] + leave_0 * work[5, 0])
    first_1 = work[3, 0] * (leave_1 * work[4, 0] + stay_1 * work[5, 0])
    share_0 = first_0 / (first_0 + first_1)
    by_leave_0 = (n_01 + 1 - share_0) / leave_0 - n_00 / stay_0 - 1 / (leave_0 + leave_1)
    by_leave_1 = (n_10 + share_0) / leave_1 - n_11 / stay_1 - 1 / (leave_0 + leave_1)
    gradient[3] = by_leave_0 * (1 - 2 * PROBABILITY_MARGIN) * math.sin(2 * point[3])
    gradient[7] = by_leave_1 * (1 - 2 * PROBABILITY_MARGIN) * math.sin(2 * point[7])
    return value


def first_regime_probabilities(series: Floats, point: Floats) -> tuple[Floats, Floats]:
    """Filtered and smoothed probabilities of the point's first regime, from the second month."""
    work = workspace(len(series) - 1)
    log_likelihood(series, point, np.empty(8), work)
    filtered = work[2:4, 1:]
    smoothed = filtered / filtered.sum(axis=0) * (work[4:6, :-1] / work[0:2, :-1])
    return filtered[0] / filtered.sum(axis=0), smoothed[0] / smoothed.sum(axis=0)
