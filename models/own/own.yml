models:
  - name: signal_settings
    description: One row of validated settings.
  - name: signal_stocks
    description: >
      One row per stock in the universe and month, numbered from 0, with its size group (0 without a
      market cap), its controls' ranks and its return in that month and later ones. It looks ahead.
  - name: own_signals
    description: One row per own signal, with its number, its batches and its settings in force.
  - name: signal_matches
    description: One row per identifier and day in signals/, with its security or why it has none.
  - name: signal_values
    description: One row per signal and row of signal_stocks that has a value, with its rank.
  - name: signal_columns
    description: One row per batch of signals and row of signal_stocks, with a column for each slot.
  - name: signal_sorts
    description: One row per signal's number, sort spec, portfolio and month held.
  - name: signal_portfolios
    description: The rows of signal_sorts under the seed's specs, with each signal's label.
  - name: signal_returns
    description: One row per signal, sort spec and month held, with the long-short return.
  - name: backtest_months
    description: One row per own backtest and month. Daily returns are compounded.
  - name: own_returns
    description: One row per sort of an own signal, or own backtest, and month.
  - name: own_strategies
    description: One row per sort of an own signal, or own backtest.
  - name: signal_means
    description: One row per signal and monthly cross-sectional statistic, with its mean over time.
  - name: signal_likenesses
    description: One row per signal and built-in characteristic, with their mean rank correlation.
  - name: signal_monotonicity
    description: One row per own signal and sort spec, with how steadily its portfolios' returns rise.
  - name: characteristic_monotonicity
    description: The same for the built-in characteristics.
  - name: quality__own_series
    description: One row per own file and reason why values reach no stock or no month.
  - name: coverage__own
    description: One row each for signals and backtests, and one for a signal that lacks returns.
