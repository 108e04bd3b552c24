models:
  - name: regimes_settings
    description: One row, with the study's settings.
  - name: meta_memberships
    description: One row per anomaly in a meta-anomaly, with the day after which it may be held.
  - name: meta_returns
    description: >
      One row per meta-anomaly and month: the equal-weighted return of the members that were
      published before the month began and have a return in it.
  - name: meta_strategies
    description: One row per meta-anomaly that has returns.
  - name: regime_sample
    description: One row per stock and month held that passes the 30% sorts' screens.
  - name: regime_subjects
    description: One row per series to fit.
  - name: regime_series
    description: >
      One row per series to fit and month with a return, with the length of the unbroken run up to
      it and whether a walk-forward window ends there. Known at the close of month_end.
  - name: regime_window_fits
    description: One row per walk-forward window, failed ones too. Known at the close of month_end.
  - name: regime_sample_fits
    description: One row per series with a return, fitted on its latest unbroken run.
  - name: regime_sample_probabilities
    description: One row per fitted series and month of that run but the first.
  - name: regime_rules
    description: One row per portfolio that a family can form.
  - name: regime_returns
    description: One row per regime portfolio and month, for strategy_returns.
  - name: regime_strategies
    description: One row per regime portfolio that ever held anything.
  - name: regime_tested_returns
    description: One row per month of each series whose mean is tested.
  - name: regime_mean_tests
    description: One row per such series, with the bootstrap t-statistic of its mean.
  - name: regime_series_statistics
    description: One row per such series, with its mean and CAPM alpha.
  - name: coverage__regimes
    description: One row per part of the study, with what was computed or why not.
  - name: examinations__regimes
    description: One row per fit, walk-forward and portfolio that the study looked at.
  - name: regime_bootstrap_tests
    description: One row per fitted meta-anomaly, with the p-value of one regime against two.
