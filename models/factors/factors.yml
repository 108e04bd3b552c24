models:
  - name: library_factors
    description: One row per source model, frequency, date and factor of French's files.
  - name: factor_holdings
    description: >
      One row per stock and formation month. It carries the next month's return, so it looks ahead.
  - name: universe_factors
    description: One row per source model, frequency, date and factor, from the user's stocks.
  - name: factor_values
    description: One row per factor set, frequency and date with a market return.
  - name: market_factor_set
    description: One row, naming the factor set that applies to the user's stocks.
  - name: applied_factors
    description: One row per frequency and date, with the factors that characteristics use.
  - name: factor_days
    description: One row per trading day, with the regressors of the daily characteristics.
  - name: liquidity_innovations
    description: >
      One row per month. The built innovation is known at the month's end; the published one comes
      from a regression over its authors' whole sample.
  - name: coverage__factors
    description: One row per factor model or choice, saying what was used or what is missing.
