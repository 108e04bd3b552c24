"""Multi-start quasi-Newton search for the two-regime likelihood of a standardised series."""

import math

import numpy as np

from anomaly_warehouse.inference import Floats
from anomaly_warehouse.regimes.likelihood import (
    compiled,
    leave_probability,
    log_likelihood,
    to_points,
    workspace,
)

# The likelihood is unbounded where a regime shrinks onto a few months, and has spurious peaks
# nearby, where some months happen to lie on a line. So a regime's standard deviation must be at
# least 5% of the series', and at least 25% unless the regime is expected to cover 24 months.
_COLLAPSED_LOG_SD = math.log(0.05)
_NARROW_LOG_SD = math.log(0.25)
_MIN_NARROW_MONTHS = 24
_MAX_STEPS = 300
_MAX_MOVE = 0.5
_TOLERANCE = 1e-9

STARTS = to_points(
    [
        (0.0, 0.0, 0.7, 0.95, 0.0, 0.0, 1.5, 0.90),  # calm and turbulent spells
        (0.0, 0.0, 0.7, 0.995, 0.0, 0.0, 1.3, 0.995),  # a lasting break
        (0.0, 0.0, 0.8, 0.95, 0.0, 0.0, 2.5, 0.50),  # brief storms
        (0.4, 0.0, 0.9, 0.95, -0.4, 0.0, 0.9, 0.95),  # on and off
        (0.0, 0.5, 0.8, 0.70, 0.0, -0.4, 0.8, 0.70),  # trending and reverting
        (0.2, 0.0, 0.8, 0.85, -1.2, 0.0, 0.9, 0.30),  # crashes
        (-0.2, 0.0, 0.8, 0.85, 1.2, 0.0, 0.9, 0.30),  # windfalls
        (0.0, 0.0, 0.5, 0.30, 0.0, 0.0, 1.2, 0.50),  # fat tails without memory
    ]
)


@compiled
def _expected_months(point: Floats, first: int, n_months: int) -> float:
    """Of the regime whose four numbers begin at `first`."""
    leave, enter = leave_probability(point[first + 3]), leave_probability(point[7 - first])
    return n_months * enter / (leave + enter)


@compiled
def _reset_curvature(point: Floats, n_months: int, inverse: Floats) -> None:
    """Invert the information that known regimes would give: the first step is then like EM's."""
    for i in range(8):
        for j in range(8):
            inverse[i, j] = 0.0
    for first in range(0, 8, 4):
        months = 1 + _expected_months(point, first, n_months)
        variance = math.exp(2 * point[first + 2])
        inverse[first, first] = inverse[first + 1, first + 1] = variance / months
        inverse[first + 2, first + 2] = 0.5 / months
        inverse[first + 3, first + 3] = 0.25 / months


@compiled
def _climb(series: Floats, point: Floats, work: Floats, scratch: Floats, inverse: Floats) -> float:
    """Move `point` to a local maximum by BFGS. Minus infinity if it collapses or never settles."""
    gradient, trial, trial_gradient = scratch[0], scratch[1], scratch[2]
    direction, bent = scratch[3], scratch[4]
    value = log_likelihood(series, point, gradient, work)
    _reset_curvature(point, len(series), inverse)
    for _ in range(_MAX_STEPS):
        promise = longest = 0.0
        for i in range(8):
            move = 0.0
            for j in range(8):
                move += inverse[i, j] * gradient[j]
            direction[i] = move
            promise += move * gradient[i]
            longest = abs(move) if abs(move) > longest else longest
        if promise < _TOLERANCE:
            for first in range(0, 8, 4):
                is_rare = _expected_months(point, first, len(series)) < _MIN_NARROW_MONTHS
                if is_rare and point[first + 2] < _NARROW_LOG_SD:
                    return -math.inf
            return value

        step = _MAX_MOVE / longest if longest > _MAX_MOVE else 1.0
        while True:
            for i in range(8):
                trial[i] = point[i] + step * direction[i]
            trial_value = log_likelihood(series, trial, trial_gradient, work)
            if trial_value >= value + 1e-4 * step * promise - _TOLERANCE:
                break
            step *= 0.3
            if not step > 1e-12:
                return -math.inf
        if trial[2] < _COLLAPSED_LOG_SD or trial[6] < _COLLAPSED_LOG_SD:
            return -math.inf

        curvature = bent_curvature = 0.0
        for i in range(8):
            bend = 0.0
            for j in range(8):
                bend += inverse[i, j] * (gradient[j] - trial_gradient[j])
            bent[i] = bend
            curvature += step * direction[i] * (gradient[i] - trial_gradient[i])
            bent_curvature += bend * (gradient[i] - trial_gradient[i])
        for i in range(8):
            point[i], gradient[i] = trial[i], trial_gradient[i]
            for j in range(8):
                outer = step * step * direction[i] * direction[j]
                if curvature > 0:
                    mixed = step * (direction[i] * bent[j] + bent[i] * direction[j])
                    inverse[i, j] += (outer * (1 + bent_curvature / curvature) - mixed) / curvature
                else:
                    # The slope steepened, so go twice as far this way next time.
                    inverse[i, j] += direction[i] * direction[j] / promise
        value = trial_value
    return -math.inf


def maximise(series: Floats, starts: Floats = STARTS) -> tuple[float, Floats]:
    """The highest admissible local maximum and its point; minus infinity if there is none."""
    points = starts.copy()
    work, scratch, inverse = workspace(len(series) - 1), np.empty((5, 8)), np.empty((8, 8))
    values = [_climb(series, point, work, scratch, inverse) for point in points]
    best = int(np.argmax(values))
    return values[best], points[best]
