# The vendor-neutral layer. macros/input/contracts.sql fixes each table's columns and types.
# Dated rows are cut at the horizon, and sealed periods are withheld. A column that a source lacks
# is null.
models:
  - name: horizon
    description: One row, with the last day that this build may know of.
    columns:
      - {name: last_date, description: "The var as_of, or a day far in the future."}
      - {name: last_month_end, description: The end of the last month whose last weekday has closed by then.}

  - name: input_security_history
    description: One row per security and change in its description, valid until its next row.
    columns:
      - &security_id {name: security_id, description: "{{ doc('security_id') }}"}
      - &valid_from {name: valid_from, description: The first day on which the row holds.}
      - {name: ticker, description: "The symbol, as the source gives it."}
      - {name: name, description: The company's or security's name.}
      - {name: company_id, description: Groups the share classes of a firm.}
      - {name: exchange, description: "NYSE, AMEX, NASDAQ or another name."}
      - {name: sic_code, description: Standard Industrial Classification.}
      - {name: industry, description: The source's name for the industry.}
      - {name: country, description: Two-letter country code.}
      - {name: is_common_stock, description: Whether its type admits it to the universe.}

  - name: input_daily_prices
    description: One row per security and day with a price. Known at that day's close.
    columns:
      - *security_id
      - {name: date, description: The trading day.}
      - {name: adjusted_close, description: "Dollars, adjusted for splits and any dividends. Its ratios give returns where total_return is null."}
      - {name: open, description: "Dollars, on the basis of close."}
      - {name: high, description: "Dollars, on the basis of close."}
      - {name: low, description: "Dollars, on the basis of close."}
      - {name: is_close_ex_dividend, description: Whether changes in close are known to leave out dividends.}
      - &close {name: close, description: "Dollars, on one split basis throughout. Its level reveals later splits, so use it in ratios only."}
      - &traded_price {name: traded_price, description: "The close as traded, in dollars. Null if unknown."}
      - &volume {name: volume, description: "Millions of shares traded, on the basis of close."}
      - &dollar_volume {name: dollar_volume, description: Millions of dollars traded.}
      - &market_cap {name: market_cap, description: "Millions of dollars, this share class."}
      - &bid {name: bid, description: "The closing bid in dollars, on the basis of close."}
      - &ask {name: ask, description: "The closing ask in dollars, on the basis of close."}
      - &total_return {name: total_return, description: "The vendor's decimal return, with dividends and without any exit payoff."}

  - name: input_monthly_prices
    description: One row per security and month in a vendor's monthly file. Known at the close of month_end.
    columns:
      - *security_id
      - &month_end {name: month_end, description: "{{ doc('month_end') }}"}
      - {name: price_date, description: The day of the month's last price.}
      - {name: price_return, description: total_return without dividends.}
      - *close
      - *traded_price
      - *volume
      - *dollar_volume
      - *market_cap
      - *bid
      - *ask
      - *total_return

  - name: input_exits
    description: One row per security and dated piece of evidence that it was delisted.
    columns:
      - *security_id
      - {name: evidence_on, description: The day on which the exit became known.}
      - {name: source, description: "The connector, by which the exit_payoffs seed may differ."}
      - {name: exit_class, description: "distressed, non_distressed or ambiguous."}
      - {name: delisting_return, description: "Decimal return from the last price. Null if unknown, and then assumed."}

  - name: input_fundamentals
    description: >
      One row per company, frequency, period and filing, with a column for each item of
      macros/input/accounting_items.sql. Balances and flows are in millions of dollars with payments
      positive, and a quarter's flow covers that quarter alone. Share counts (millions) and per-share
      items (dollars) are as reported at the time.
    columns:
      - &company_id {name: company_id, description: The key of the company's filings.}
      - {name: frequency, description: annual or quarterly.}
      - {name: period_end, description: The fiscal period's last day.}
      - {name: filed_on, description: The day on which this version was filed. Null if unknown.}

  - name: input_company_links
    description: One row per security and spell in which a company's filings are its own.
    columns:
      - *security_id
      - *valid_from
      - &valid_to {name: valid_to, description: The last day on which the row holds. Null if it still does.}
      - *company_id

  - name: input_analysts
    description: One row per security and consensus date, for the nearest fiscal year forecast.
    columns:
      - *security_id
      - {name: date, description: The day on which the consensus was known.}
      - {name: fiscal_period_end, description: The end of the year forecast.}
      - {name: analyst_count, description: Analysts in the consensus.}
      - {name: mean_forecast, description: "Mean earnings forecast, in dollars per share as traded."}
      - {name: forecast_sd, description: "Standard deviation of the forecasts, in the same units."}

  - name: input_pools
    description: One row per pool, such as an index, security and spell of membership.
    columns:
      - {name: pool, description: The pool's name.}
      - *security_id
      - *valid_from
      - *valid_to

  - name: input_library_returns
    description: One row per series and date in Kenneth French's files.
    columns:
      - {name: dataset, description: The library's name for the data set.}
      - &frequency {name: frequency, description: "The span of a return, such as daily or monthly."}
      - {name: weighting, description: How the table weights stocks.}
      - {name: series, description: The column's name in the file.}
      - {name: series_position, description: The column's place in the file.}
      - &period_end {name: date, description: The last day of the return's span.}
      - &return {name: value, description: Decimal return.}

  - name: input_library_factors
    description: One row per factor file, frequency, date and factor, from French's US files.
    columns:
      - {name: factor_model, description: "The file: ff3, ff5 or umd."}
      - *frequency
      - *period_end
      - {name: factor, description: "mkt_rf, smb, hml, rmw, cma, umd or rf."}
      - *return

  - name: input_macro
    description: One row per macro series and date.
    columns:
      - {name: series, description: "vix, recession, liquidity_level, liquidity_innovation or liquidity_traded."}
      - {name: date, description: "The day, or the month's end for a monthly series."}
      - {name: value, description: "The VIX in points, a recession as 1 or 0, and liquidity in decimals."}

  - name: input_published_strategies
    description: One row per OSAP or JKP long-short series. It is not cut at the horizon.
    columns:
      - &strategy_id {name: strategy_id, description: "{{ doc('strategy_id') }}"}
      - {name: source, description: osap or jkp.}
      - {name: name, description: The publisher's name for the predictor.}
      - {name: sort_spec, description: "Null, as these are not our sorts."}
      - {name: anomaly_group, description: The publisher's category or theme.}
      - {name: region, description: "The market, such as usa."}
      - {name: factor_set, description: "french for a US series, else null."}
      - &sample_start {name: sample_start, description: First day of the original sample. Null if unknown.}
      - &sample_end {name: sample_end, description: Last day of the original sample. Null if unknown.}
      - &published_on {name: published_on, description: "Publication date; 31 December where only the year is known."}

  - name: input_published_returns
    description: One row per OSAP or JKP series and month. Known at the close of month_end.
    columns:
      - *strategy_id
      - *month_end
      - {name: gross_return, description: "Decimal long-short return, signed by the publisher."}
      - {name: turnover, description: "Null, as the publishers give none."}
      - {name: cost, description: "Null, as the publishers give none."}
      - {name: null_reason, description: Why gross_return is null.}

  - name: input_published_markets
    description: One row per JKP market and month. Known at the close of month_end.
    columns:
      - {name: market, description: "jkp, the region and the weighting, such as jkp:jpn:vw."}
      - *month_end
      - {name: excess_return, description: Decimal return over the risk-free rate.}

  - name: input_published_counts
    description: One row per JKP series and month. Known at the close of month_end.
    columns:
      - {name: strategy_id, description: As in input_published_strategies.}
      - *month_end
      - {name: name, description: "The factor, which is the same in every region."}
      - {name: region, description: "The country or region, such as usa."}
      - {name: weighting, description: "As the publisher names it, such as vw_cap."}
      - {name: n_stocks, description: The stocks behind the month's return. Null if not given.}

  - name: input_own_signals
    description: One row per own signal, identifier and date, before it is matched to a security.
    columns:
      - {name: signal, description: The column's name in the user's file.}
      - {name: identifier, description: The security as the file names it.}
      - {name: known_on, description: The day on which the value was known.}
      - {name: identifier_kind, description: security_id or ticker.}
      - {name: value, description: In the user's units.}
      - {name: file_name, description: The file that it came from.}

  - name: input_own_returns
    description: One row per own backtest and day or month.
    columns:
      - {name: name, description: The column's name in the user's file.}
      - {name: file_stem, description: The file's name without its ending.}
      - *period_end
      - *frequency
      - *return

  - name: input_own_panels
    description: One row per own panel, asset and day.
    columns:
      - {name: panel, description: The file's name without its ending.}
      - {name: asset, description: The column's name in that file.}
      - {name: date, description: The trading day.}
      - *return
      - {name: half_spread, description: "The latest half-spread, as a fraction of the price. Null without one."}

  - name: input_own_metadata
    description: One row per own signal or backtest, with what the user declared. It is not cut at the horizon.
    columns:
      - {name: name, description: The signal or backtest.}
      - {name: sign, description: -1 if a signal's low values should earn more.}
      - {name: n_trials, description: How many variants were tried.}
      - {name: stale_after_months, description: For how many month ends a signal's value is used.}
      - {name: bottom_leg_max, description: "For a score, the highest value of the bottom leg."}
      - {name: top_leg_min, description: "For a score, the lowest value of the top leg."}
      - *sample_start
      - *sample_end
      - *published_on
