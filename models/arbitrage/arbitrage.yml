models:
  - name: arbitrage_settings
    description: One row, of the study's vars.

  - name: arbitrage_histories
    description: >
      One row per stock and month in the universe: whether it has a full estimation window, and the
      set of features that it has throughout. Known at month_end.

  - name: arbitrage_screens
    description: >
      One row per stock and month in the universe, with the first screen that it fails and the
      study's universes that it is in. Known at month_end.

  - name: arbitrage_months
    description: >
      One row per month from the first formation on, with its selection window and features.

  - name: arbitrage_inputs
    description: One row per stock and month in the universe, with its return and every feature.

  - name: arbitrage_stocks
    description: >
      One row per stock and formation month in either universe: what trading it costs then, and what
      holding it earns afterwards.

  - name: arbitrage_early_fits
    description: >
      One row per model and month before the holdout. The weights have an annual volatility of one,
      and follow the order of the universe's stock numbers.

  - name: arbitrage_candidate_results
    description: >
      One row per candidate and formation month before the holdout, traded without cap or band.

  - name: arbitrage_representatives
    description: >
      One row per candidate, once the validation window has ended, marking each family's choice.

  - name: arbitrage_holdout_fits
    description: >
      As arbitrage_early_fits, for the holdout. Of the candidates, only those selected are fitted.

  - name: arbitrage_trials
    description: One row per representative and combination of levers.

  - name: arbitrage_trial_results
    description: One row per trial and formation month before the holdout.

  - name: arbitrage_trial_ranks
    description: One row per trial, with its Sharpe ratios, marking each family's choice.

  - name: arbitrage_books
    description: >
      One row per book to evaluate: each strategy as executed, and its target path.

  - name: arbitrage_book_results
    description: >
      One row per book and formation month, with its trade, its holdings as lists, and the next
      month's return.

  - name: arbitrage_holdings
    description: One row per strategy, formation month and stock that it wants, holds or closes.

  - name: arbitrage_samples
    description: >
      One row per book, candidate or trial, basis and period, in the shape of strategy_samples.

  - name: arbitrage_statistics
    description: As strategy_statistics, for arbitrage_samples.

  - name: arbitrage_alphas
    description: As strategy_regressions, for arbitrage_samples.

  - name: arbitrage_figures
    description: One row per sample, with its statistics and its two headline regressions.

  - name: arbitrage_strategies
    description: The study's rows of strategies.

  - name: arbitrage_returns
    description: The study's rows of strategy_returns.

  - name: coverage__arbitrage
    description: What the study could compute, and why not the rest.

  - name: examinations__arbitrage
    description: The study's looks at the data, for the evidence ledger.
