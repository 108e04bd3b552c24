"""What one sort's holdings say: its predictors of decay, and its Sharpe ratios in a pool."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from anomaly_warehouse.decay import predictors
from anomaly_warehouse.decay.hedging import hedged
from anomaly_warehouse.decay.holdings import Flags, Stocks, long_short, sides_of
from anomaly_warehouse.decay.subsamples import limit_sharpe, monthly_drops, smaller_pools
from anomaly_warehouse.inference import Floats, sharpe_ratio
from anomaly_warehouse.result_tables import Row, schema

Portfolios = NDArray[np.uint8]

PREDICTORS = schema(
    text="strategy_id",
    flags="is_hedged",
    figures="""holding_months illiquidity_ratio market_cap_ratio short_market_cap_ratio
    quantile_sharpe_sd best_quantile best_quantile_sharpe subset_sharpe_sd trimmed_sharpe""",
)
POOL_SHARPES = schema(
    text="strategy_id pool period",
    flags="is_hedged",
    counts="n_months",
    figures="n_stocks sharpe limit_sharpe",
)


@dataclass(frozen=True)
class Sort:
    """Dates are month indexes of returns: the last in sample, and the last before publication."""

    strategy_id: str
    sign: int
    n_portfolios: int
    is_discrete: bool
    first_in_sample: int
    last_in_sample: int
    last_unpublished: int

    def periods(self, month_indexes: range) -> dict[str, Flags]:
        months = np.array(month_indexes)
        return {
            "in_sample": (months >= self.first_in_sample) & (months <= self.last_in_sample),
            "post_publication": months > self.last_unpublished,
            "full": np.ones(len(months), dtype=bool),
        }


@dataclass(frozen=True)
class Universe:
    stocks: Stocks
    market: Floats
    min_leg_stocks: int

    def raw_and_hedged(self, returns: Floats) -> tuple[tuple[bool, Floats], ...]:
        """Every variant of a portfolio is hedged with its own beta."""
        return (False, returns), (True, hedged(returns, self.market))


class PredictorStudy:
    """Every sort meets the same random drops, so they are drawn once."""

    def __init__(self, universe: Universe, n_draws: int) -> None:
        self.universe, stocks = universe, universe.stocks
        self.drops = monthly_drops(stocks, n_draws)
        self.mean_cap = predictors.universe_mean(stocks, stocks.market_cap)
        self.mean_illiquidity = predictors.universe_mean(stocks, stocks.illiquidity)

    def rows(self, sort: Sort, portfolios: Portfolios, twentieths: Portfolios) -> Iterator[Row]:
        stocks, min_stocks = self.universe.stocks, self.universe.min_leg_stocks
        sides = sides_of(portfolios, sort.n_portfolios, sort.sign)
        is_held = np.isfinite(long_short(stocks, sides, min_stocks)[0])
        is_in_sample = sort.periods(stocks.month_indexes)["in_sample"] & is_held
        weights = predictors.target_weights(stocks, sides)
        caps = predictors.relative_levels(
            stocks, sides, stocks.market_cap, self.mean_cap, is_in_sample
        )
        illiquidity, _ = predictors.relative_levels(
            stocks, sides, stocks.illiquidity, self.mean_illiquidity, is_in_sample
        )
        holding_months = predictors.holding_months(stocks, weights, is_in_sample)

        trimmed = predictors.without_top_contributions(stocks, weights, is_in_sample)
        # A 5% leg may be thin where the sort's own is not. The scan keeps the sort's months.
        scan = predictors.quantile_scan(stocks, twentieths, sort.sign, 1)
        variants = np.vstack(
            [
                long_short(stocks, sides, min_stocks, returns=trimmed),
                np.where(is_held & (not sort.is_discrete), scan, np.nan),
                long_short(stocks, sides, min_stocks, self.drops),
            ]
        )
        for is_hedged, returns in self.universe.raw_and_hedged(variants):
            sharpes = sharpe_ratio(returns[:, is_in_sample])
            yield {
                "strategy_id": sort.strategy_id,
                "is_hedged": is_hedged,
                "holding_months": holding_months,
                "illiquidity_ratio": illiquidity,
                "market_cap_ratio": caps[0],
                "short_market_cap_ratio": caps[1],
                "trimmed_sharpe": sharpes[0],
                **_scan_summary(sharpes[1 : 1 + len(scan)]),
                "subset_sharpe_sd": sharpes[1 + len(scan) :].std(ddof=1),
            }


class PoolStudy:
    """Every sort and pool meets the same subsamples of firms."""

    def __init__(self, universe: Universe, n_draws: int) -> None:
        self.universe = universe
        self.subsamples = smaller_pools(universe.stocks, n_draws)

    def rows(self, sort: Sort, pool: str, portfolios: Portfolios) -> Iterator[Row]:
        stocks = self.universe.stocks
        sides = sides_of(portfolios, sort.n_portfolios, sort.sign)
        variants = long_short(stocks, sides, self.universe.min_leg_stocks, self.subsamples)
        n_ranked = np.bincount(stocks.month[portfolios > 0], minlength=len(stocks.month_indexes))
        for is_hedged, returns in self.universe.raw_and_hedged(variants):
            for period, is_inside in sort.periods(stocks.month_indexes).items():
                months = is_inside & np.isfinite(returns[0])
                if months.any():
                    sharpes = sharpe_ratio(returns[:, months])
                    yield {
                        "strategy_id": sort.strategy_id,
                        "pool": pool,
                        "period": period,
                        "is_hedged": is_hedged,
                        "n_months": months.sum(),
                        "n_stocks": n_ranked[months].mean(),
                        "sharpe": sharpes[0],
                        "limit_sharpe": limit_sharpe(sharpes),
                    }


def _scan_summary(sharpes: Floats) -> Row:
    """Ties can leave a quantile without a leg. The scan then covers the others."""
    if np.isfinite(sharpes).sum() < 2:
        return {}
    best = int(np.nanargmax(sharpes))
    return {
        "quantile_sharpe_sd": np.nanstd(sharpes),
        "best_quantile": predictors.SCAN_DEPTHS[best] / predictors.SCAN_PORTFOLIOS,
        "best_quantile_sharpe": sharpes[best],
    }
