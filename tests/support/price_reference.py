"""The price characteristics of one stock in one month, straight from their definitions."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import statsmodels.api as sm

FF3 = ["mkt_rf", "smb", "hml"]
MARKET_LAGS = ["mkt_rf", "lag_1", "lag_2", "lag_3", "lag_4"]


def enough(values, needed):
    """The values that exist, or nothing but a NaN if there are too few."""
    present = values.dropna()
    return present if len(present) >= needed else pd.Series([np.nan])


def ols(frame, response, regressors, needed):
    """Coefficients by name, residuals and R squared, or None if there is no unique fit."""
    rows = np.column_stack([frame[name] for name in [response, *regressors]])
    is_complete = np.isfinite(rows).all(axis=1)
    values, design = rows[is_complete, 0], rows[is_complete]
    design[:, 0] = 1
    if len(values) < needed or np.linalg.matrix_rank(design) <= len(regressors):
        return None
    fit = sm.OLS(values, design, hasconst=True).fit()
    return SimpleNamespace(
        params=pd.Series(fit.params, ["const", *regressors]),
        resid=pd.Series(fit.resid, frame.index[is_complete]),
        rsquared=fit.rsquared,
    )


def from_months(months, t):
    """`months` has a row for every calendar month, with NaN where the stock has none."""

    def span(first_lag, last_lag=0):
        return months.reindex(range(t - first_lag, t - last_lag + 1))

    def compound(first_lag, last_lag):
        returns = months.total_return.reindex(range(t - first_lag, t - last_lag + 1))
        return np.prod(1 + returns.to_numpy()) - 1

    def mean_return(years_back):
        return months.total_return.reindex([t + 1 - j for j in years_back]).to_numpy().mean()

    def at(lag):
        return span(lag, lag).iloc[0]

    def variation(values):
        return enough(values, 24).std() / values.mean()

    now, year, before, five_years = at(0), span(11), span(36, 1), span(59)
    payout = (year.total_return - year.price_return).mask(lambda part: part <= 0.0005, 0)
    yields = [
        payout.to_numpy() @ span(12, 1)[level].to_numpy() / now[level]
        for level in ("market_cap", "close")
    ]
    values = {
        "momentum_12_2": compound(11, 1),
        "momentum_6_2": compound(5, 1),
        "momentum_12_7": compound(11, 6),
        "volatility_scaled_momentum": compound(11, 1) / span(11, 1).total_return.std(),
        "reversal_1m": now.total_return,
        "reversal_36_13": compound(35, 12),
        "reversal_60_13": compound(59, 12),
        "same_month_return_year_1": mean_return([12]),
        "same_month_return_years_2_5": mean_return(range(24, 61, 12)),
        "same_month_return_years_6_10": mean_return(range(72, 121, 12)),
        "other_month_return_years_2_5": mean_return([j for j in range(13, 60) if j % 12]),
        "value_at_risk": -enough(five_years.total_return, 24).quantile(0.05),
        "market_equity": now.market_cap,
        "share_price": now.traded_price,
        "firm_age": t - months.close.first_valid_index(),
        "dividend_yield": yields[1] if np.isnan(yields[0]) else yields[0],
        "composite_equity_issuance": np.log(now.market_cap / at(60).market_cap)
        - np.log(1 + compound(59, 0)),
        "share_turnover_1m": now.volume / now.shares_outstanding,
        "dollar_volume_to_market_12m": enough(year.dollar_volume, 10).mean() / now.market_cap,
        "dollar_volume_variation": variation(before.dollar_volume),
        "share_turnover_variation": variation(before.volume / before.shares_outstanding),
    }
    if pd.notna(now.price_return + at(12).price_return):
        values["share_issuance_12m"] = now.shares_outstanding / at(12).shares_outstanding - 1
    if at(1).dollar_volume > 0:
        values["dollar_volume"] = np.log(at(1).dollar_volume)
    if fit := ols(five_years.assign(month=np.arange(60)), "volume", ["month"], 30):
        values["volume_trend"] = fit.params.month / five_years.volume.mean()
    if fit := ols(five_years, "excess", ["mkt_rf"], 36):
        market = five_years.mkt_rf[fit.resid.index]
        squares = (market - market.mean()) ** 2
        scale = np.sqrt((fit.resid**2).mean()) * squares.mean()
        values["market_beta_60m"] = fit.params.mkt_rf
        values["coskewness"] = (fit.resid * squares).mean() / scale
    if fit := ols(span(35), "excess", FF3, 36):
        recent = fit.resid.loc[t - 11 : t - 1]
        values["residual_momentum"] = recent.mean() / recent.std()
    series = "built_innovation" if pd.isna(now.published_innovation) else "published_innovation"
    if fit := ols(five_years, "excess", [series, *FF3], 36):
        values["liquidity_beta"] = fit.params[series]
    return values


def from_daily_returns(days, t):
    """`days` has a row for every trading day through month t."""
    days = days.assign(
        stock=np.log1p(days.excess),
        market=np.log1p(days.mkt_rf),
        **{f"lag_{k}": days.mkt_rf.shift(k) for k in range(1, 5)},
    )
    month, year = days[days.month_index == t], days[days.month_index > t - 12]
    returns, year_returns = enough(month.total_return, 15), enough(year.total_return, 120)
    n_worst = int(np.sum(np.arange(len(year_returns)) <= (len(year_returns) - 1) / 20))
    values = {
        "total_volatility_1m": enough(month.excess, 15).std(),
        "maximum_daily_return": returns.max(),
        "minimum_daily_return": returns.min(),
        "total_skewness": returns.skew() if returns.nunique() > 1 else np.nan,
        "expected_shortfall": -year_returns.nsmallest(n_worst).mean(),
        "reversal_1w": np.prod(1 + month.total_return.to_numpy()[-5:]) - 1,
    }
    if fit := ols(month, "excess", FF3, 15):
        values["idiosyncratic_volatility_ff3_1m"] = fit.resid.std()
        values["idiosyncratic_skewness"] = fit.resid.skew() if fit.resid.std() > 1e-12 else np.nan
    if fit := ols(year, "excess", ["mkt_rf"], 120):
        values["idiosyncratic_volatility_capm_12m"] = fit.resid.std()
    if fit := ols(month, "excess", MARKET_LAGS[:2], 15):
        values["dimson_beta_1m"] = fit.params.mkt_rf + fit.params.lag_1
    if fit := ols(month, "excess", ["mkt_rf", "vix_change"], 15):
        values["vix_beta"] = fit.params.vix_change
    if fit := ols(year[year.mkt_rf < year.mkt_rf.mean()], "excess", ["mkt_rf"], 50):
        values["downside_beta"] = fit.params.mkt_rf
    if fit := ols(year, "total_return", MARKET_LAGS, 120):
        plain = ols(year.loc[fit.resid.index], "total_return", ["mkt_rf"], 120)
        values["price_delay"] = 1 - plain.rsquared / fit.rsquared
    logs = year[["stock", "market"]].dropna()
    sums = days[["stock", "market"]].rolling(3).sum()[days.month_index > t - 60].dropna()
    if len(logs) >= 120 and len(sums) >= 750:
        volatility_ratio = logs.stock.std() / logs.market.std()
        values["frazzini_pedersen_beta"] = sums.stock.corr(sums.market) * volatility_ratio
    return values


def from_daily_trading(days, now, t):
    days = days.assign(
        turnover=days.volume / days.shares_outstanding,
        gain=days.total_return.clip(lower=0),
        loss=(-days.total_return).clip(lower=0),
    )
    month, year = days[days.month_index == t], days[days.month_index > t - 12]
    traded, turnover = year[year.dollar_volume > 0], enough(year.turnover, 120)
    high_low = enough(month.corwin_schultz, 12).clip(lower=0).mean()
    quoted = 2 * enough(month.quoted_half_spread, 15).mean()
    abnormal = days.turnover - days.market_turnover
    values = {
        "amihud_illiquidity": enough(traded.total_return.abs() / traded.dollar_volume, 120).mean(),
        "zero_trading_days_12m": ((turnover == 0).sum() + 1 / (11000 * turnover.to_numpy().sum()))
        * (252 / len(turnover)),
        "high_low_spread": high_low,
        "quoted_spread": high_low if np.isnan(quoted) else quoted,
        "daily_turnover_volatility": enough(month.turnover, 15).std(),
        "daily_volume_volatility": enough(month.volume * now.close / now.traded_price, 15).std(),
        "detrended_turnover": enough(abnormal[month.index], 15).mean()
        - enough(abnormal[days.month_index.between(t - 9, t - 1)], 90).median(),
    }
    if fit := ols(days[days.month_index == t - 1], "volume", ["gain", "loss"], 15):
        expected = fit.params.const + fit.params.gain * month.gain + fit.params.loss * month.loss
        values["unexplained_volume"] = enough(month.volume - expected, 15).mean() / fit.resid.std()
    return values


def from_price_path(days, now, t):
    long_average = enough(days.close.iloc[-200:], 150).mean()
    values = {
        "price_to_moving_average_200d": now.close / long_average,
        "moving_average_ratio_50d_200d": enough(days.close.iloc[-50:], 40).mean() / long_average,
        "moving_average_ratio_21d_200d": enough(days.close.iloc[-21:], 15).mean() / long_average,
    }
    year = days.close[days.month_index > t - 12].dropna()
    if len(year) >= 120:
        values["price_to_52_week_high"] = now.close / year.max()
        high_date = year.index[year == year.max()][-1]
        values["recency_of_52_week_high"] = 1 - (now.price_date - high_date).days / 365
    return values


def price_characteristics(connection, points, days_table, months_table):
    """A row for each (security_id, month_index) of `points`."""

    def read(query):
        return connection.sql(query).df()

    all_days = read(f"""
        select
            security_id, date, month_index, total_return, close, volume, dollar_volume,
            corwin_schultz, quoted_half_spread
        from {days_table}
    """)
    all_months = read(f"from {months_table}")
    factors = read("select date, month_index, frequency, mkt_rf, smb, hml, rf from applied_factors")
    vix = read("from input.input_macro where series = 'vix'").set_index("date").value
    all_days = all_days.merge(
        all_months[["security_id", "month_index", "shares_outstanding", "is_in_universe"]].assign(
            weight=all_months.market_cap
        )
    )
    held = all_days[all_days.is_in_universe].dropna(subset=["volume", "shares_outstanding"])
    traded = (held.weight * held.volume / held.shares_outstanding).groupby(held.date).sum()
    calendar = read("from trading_days order by date").set_index("date")[["month_index"]]
    calendar = calendar.join(factors.query("frequency == 'daily'").set_index("date")[[*FF3, "rf"]])
    calendar["vix_change"] = vix.reindex(calendar.index).diff()
    calendar["market_turnover"] = traded / held.weight.groupby(held.date).sum()
    month_factors = factors.query("frequency == 'monthly'").set_index("month_index")[[*FF3, "rf"]]
    month_factors = (
        read("from liquidity_innovations").set_index("month_index").sort_index().join(month_factors)
    )

    rows = {}
    for security, chosen in points.groupby("security_id").month_index:
        own_days = all_days[all_days.security_id == security].set_index("date")
        days = calendar.join(
            own_days.drop(columns=["security_id", "month_index", "is_in_universe"])
        )
        months = month_factors.join(
            all_months[all_months.security_id == security]
            .set_index("month_index")
            .select_dtypes(["number", "datetime"])
        )
        for frame in (days, months):
            frame["excess"] = frame.total_return - frame.rf
        for t in chosen:
            past = days[days.month_index.between(t - 60, t)]
            rows[security, t] = (
                from_months(months, t)
                | from_daily_returns(past, t)
                | from_daily_trading(past, months.loc[t], t)
                | from_price_path(past, months.loc[t], t)
            )
    return pd.DataFrame.from_dict(rows, orient="index")
