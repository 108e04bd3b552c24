"""Small markets as arrays, for the decay study's numerics."""

import numpy as np

from anomaly_warehouse.decay.holdings import Stocks


def stocks_of(returns, **columns):
    """Stocks from arrays shaped (stock, month). A NaN return is a month outside the universe."""
    is_listed = np.isfinite(returns)
    security, month = np.nonzero(is_listed)
    defaults = {"weight": 1.0, "late_return": np.nan, "market_cap": 1.0, "illiquidity": 1.0}
    columns = defaults | {"late_month": np.arange(returns.shape[1])} | columns
    return Stocks(
        month_indexes=range(24000, 24000 + returns.shape[1]),
        security_ids=[f"S{stock}" for stock in range(len(returns))],
        security=security.copy(),
        month=month.copy(),
        next_return=returns[is_listed],
        **{
            name: np.broadcast_to(values, returns.shape)[is_listed]
            for name, values in columns.items()
        },
    )


def portfolios_of(signal, n_portfolios):
    """Equal groups by rank within each month, flat in the order of `stocks_of`."""
    ranks = signal.argsort(axis=0).argsort(axis=0)
    return (ranks * n_portfolios // len(signal) + 1).astype(np.uint8).ravel()
