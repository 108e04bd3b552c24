"""The accounting and analyst characteristics of a month, by looking up each stock's filings."""

from functools import cache

import numpy as np
import pandas as pd

from support import statement_formulas as formulas
from support.statement_formulas import MNEMONICS, N_PERIODS, pos

LIMITS = {"annual": (18, 335, 395), "quarterly": (9, 70, 125)}


def month_number(dates):
    return dates.dt.year * 12 + dates.dt.month - 1


def ranks(values):
    return values.rank() / (values.count() + 1)


class Reference:
    def __init__(self, fundamentals, trading_days, months, analysts):
        filings = fundamentals.sort_values(["period_end", "filed_on"], ascending=False)
        following = np.searchsorted(trading_days, filings["filed_on"], side="right")
        usable_on = pd.Series(trading_days).reindex(following).set_axis(filings.index)
        undated = filings["period_end"] + pd.DateOffset(months=4)
        filings = filings.assign(
            known_in=month_number(usable_on.where(filings["filed_on"].notna(), undated)),
            end_month=month_number(filings["period_end"]),
            end_day=(filings["period_end"] - pd.Timestamp(0)).dt.days,
        )
        columns = ["known_in", "end_month", "end_day", *MNEMONICS.values()]
        self.filings = {
            key: rows[columns].to_numpy(float)
            for key, rows in filings.groupby(["company_id", "frequency"])
        }
        self.months = months.assign(month=month_number(months["month_end"]))
        self.stocks = {(row.security_id, row.month): row for row in self.months.itertuples()}
        by_size = self.months.sort_values(
            ["is_in_universe", "market_cap", "security_id"], ascending=[True, True, False]
        )
        self.largest = {(row.statement_company_id, row.month): row for row in by_size.itertuples()}
        self.analysts = analysts.sort_values("date").assign(month=month_number(analysts["date"]))
        self.history = cache(self._history)

    def _history(self, company, frequency, month):
        """End months and items of the consecutive periods known in a month, newest first."""
        shelf_life, shortest, longest = LIMITS[frequency]
        ends, rows = [], []
        last_day = None
        for row in self.filings.get((company, frequency), []):
            known_in, end_month, end_day = row[:3]
            if not known_in <= month or end_day == last_day:
                continue
            if last_day is None and month > end_month + shelf_life:
                break
            if last_day is not None and not shortest <= last_day - end_day <= longest:
                break
            last_day = end_day
            ends.append(int(end_month))
            rows.append(row[3:])
        return ends, np.reshape(rows, (-1, len(MNEMONICS)))

    def items(self, stock, frequency="annual"):
        return formulas.items(self.history(stock.statement_company_id, frequency, stock.month)[1])

    def growth(self, security, last_month, n_months):
        rows = (self.stocks.get((security, last_month - k)) for k in range(n_months))
        return pos(np.prod([1 + row.total_return if row else np.nan for row in rows]))

    def earnings_returns(self, stock, ends, earnings):
        caps, returns = np.full((2, N_PERIODS), np.nan)
        for year, end in enumerate(ends[:N_PERIODS]):
            if largest := self.largest.get((stock.statement_company_id, end)):
                caps[year] = largest.company_market_cap
                returns[year] = np.round(self.growth(largest.security_id, end + 3, 15) - 1, 12)
        skip = int(bool(ends) and stock.month < ends[0] + 3)
        return formulas.earnings_returns(earnings[skip:], caps[skip:], returns[skip:])

    def cash_flow_variance(self, stock):
        earnings, net_income, depreciation = map(list(MNEMONICS).index, ("ib", "ni", "dp"))
        ratios = []
        for month in range(stock.month - 59, stock.month + 1):
            if then := self.stocks.get((stock.security_id, month)):
                for row in self.history(then.statement_company_id, "annual", month)[1][:1]:
                    income = row[net_income] if np.isnan(row[earnings]) else row[earnings]
                    ratios.append((income + row[depreciation]) / then.company_market_cap)
        return np.nanvar(ratios, ddof=1) if np.isfinite(ratios).sum() >= 24 else np.nan

    def one_stock(self, stock):
        ends, _ = self.history(stock.statement_company_id, "annual", stock.month)
        items, old = self.items(stock), self.stocks.get((stock.security_id, stock.month - 60))
        fiscal_year = ends[0] // 12 - (ends[0] % 12 < 5) if ends else 0
        return {
            **formulas.annual(items, stock.company_market_cap, fiscal_year),
            **formulas.quarterly(self.items(stock, "quarterly")),
            **self.earnings_returns(stock, ends, items.ib),
            "cash_flow_to_price_variance": self.cash_flow_variance(stock),
            "_capex": formulas.g2(items.capx)[0],
            "_return": np.log(self.growth(stock.security_id, stock.month, 60)),
            "_old": np.log(pos(self.items(old).be[0]) / old.company_market_cap) if old else np.nan,
        }

    def universe(self, month):
        return self.months[(self.months["month"] == month) & self.months["is_in_universe"]]

    def concentration(self, month):
        column, indices = list(MNEMONICS).index("sale"), []
        for then in range(month - 35, month + 1):
            industries = {}
            for stock in self.universe(then).itertuples():
                rows = self.history(stock.statement_company_id, "annual", then)[1]
                if len(rows) and rows[0, column] > 0:
                    sales = industries.setdefault(stock.sic_code // 10, {})
                    sales[stock.statement_company_id] = rows[0, column]
            totals = {code: np.array([*sales.values()]) for code, sales in industries.items()}
            indices.append({code: ((x / x.sum()) ** 2).sum() for code, x in totals.items()})
        indices = pd.DataFrame(indices)
        return indices.mean()[indices.count() >= 12]

    def forecasts(self, month, stocks):
        def consensus(lag):
            rows = self.analysts[self.analysts["month"] == month - lag]
            rows = rows.drop_duplicates("security_id", keep="last").set_index("security_id")
            uncovered = 0 if len(rows) else np.nan
            counts = rows["analyst_count"].astype(float).reindex(stocks.index, fill_value=uncovered)
            return rows.reindex(stocks.index).assign(analyst_count=counts)

        def panel(lag):
            rows = self.months[self.months["month"] == month - lag]
            return rows.set_index("security_id").reindex(stocks.index)

        def is_unsplit(lag):
            after, before = panel(lag), panel(lag + 1)
            traded = after["traded_price"] / before["traded_price"]
            return np.log(traded / (after["close"] / before["close"])).abs() < 0.04

        now, last, earlier = consensus(0), consensus(1), consensus(3)["analyst_count"]
        is_comparable = now["fiscal_period_end"] == last["fiscal_period_end"]
        revision = (now["mean_forecast"] - last["mean_forecast"]) / pos(last["mean_forecast"].abs())
        dispersion = now["forecast_sd"] / pos(now["mean_forecast"].abs())
        return {
            "analyst_count": now["analyst_count"],
            "analyst_count_change": (now["analyst_count"] - earlier).where(
                (earlier > 0) & panel(3)["month"].notna()
            ),
            "forecast_dispersion": dispersion.where(now["analyst_count"] >= 2),
            "forecast_revision": revision.where(is_comparable & is_unsplit(0) & is_unsplit(1)),
            "forecast_earnings_to_price": (now["mean_forecast"] / stocks["traded_price"]).where(
                is_unsplit(0)
            ),
        }

    def cross_section(self, month, volatility):
        """Every stock of the month's universe. `volatility` is a price characteristic."""
        universe = self.universe(month)
        stocks = universe.set_index("security_id")
        values = pd.DataFrame(map(self.one_stock, universe.itertuples()), stocks.index, dtype=float)

        def adjusted(name):
            peers = values[name].groupby(stocks["sic_code"] // 100)
            return (values[name] - peers.transform("mean")).where(peers.transform("count") >= 3)

        value = values["book_to_market"]
        book_return = np.log(value) - values["_old"] + values["_return"]
        known = values.assign(one=1, book=book_return)[["_return", "one", "_old", "book"]].dropna()
        y, x = known["_return"], known.iloc[:, 1:].to_numpy()
        surprises = ranks(values["earnings_surprise"]) + ranks(values["revenue_surprise"])
        return values.filter(regex="^[a-z]").assign(
            industry_adjusted_book_to_market=adjusted("book_to_market"),
            industry_adjusted_cash_flow_to_price=adjusted("cash_flow_to_price"),
            industry_adjusted_profit_margin=adjusted("operating_profit_margin"),
            industry_adjusted_sales_to_assets=adjusted("sales_to_assets"),
            industry_adjusted_capex_growth=adjusted("_capex"),
            book_to_market_among_high_volatility=value.where(ranks(volatility) > 0.8),
            book_to_market_among_low_price=value.where(ranks(stocks["traded_price"]) <= 0.2),
            earnings_and_revenue_surprise=surprises / 2,
            intangible_return=y - x @ np.linalg.lstsq(x, y)[0] if len(y) >= 30 else np.nan,
            industry_concentration=(stocks["sic_code"] // 10).map(self.concentration(month)),
            **self.forecasts(month, stocks),
        )
