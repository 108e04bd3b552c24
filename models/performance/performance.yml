models:
  - name: strategy_samples
    description: >
      One row per strategy, basis and period, with its months and returns as lists in matching
      order. A period whose dates are unknown has no row.
  - name: strategy_statistics
    description: One row per sample, with its mean, Sharpe ratio, t-statistics and drawdown.
  - name: strategy_regressions
    description: One row per sample and factor model that can be estimated.
  - name: coverage__performance
    description: One row per factor model, with the number of strategies that have an alpha.

unit_tests:
  - name: periods_split_at_the_sample_end_and_at_publication
    model: strategy_samples
    given:
      - input: ref('strategies')
        rows:
          - {strategy_id: dated, sample_start: 2000-01-01, sample_end: 2000-12-31, published_on: 2002-12-31}
          - {strategy_id: undated}
      - input: ref('strategy_returns')
        rows:
          - {strategy_id: dated, month_end: 1999-12-31, gross_return: 0.01}
          - {strategy_id: dated, month_end: 2000-01-31, gross_return: 0.01}
          - {strategy_id: dated, month_end: 2000-12-31, gross_return: 0.01}
          - {strategy_id: dated, month_end: 2001-01-31, gross_return: 0.01}
          - {strategy_id: dated, month_end: 2002-12-31, gross_return: 0.01}
          - {strategy_id: dated, month_end: 2003-01-31, gross_return: 0.01, net_return: 0}
          - {strategy_id: dated, month_end: 2003-02-28}
          - {strategy_id: undated, month_end: 2003-01-31, gross_return: 0.01}
    expect:
      rows:
        - {strategy_id: dated, basis: gross, period: full, first_month_end: 1999-12-31, n_months: 6}
        - {strategy_id: dated, basis: gross, period: in_sample, first_month_end: 2000-01-31, n_months: 2}
        - {strategy_id: dated, basis: gross, period: post_sample, first_month_end: 2001-01-31, n_months: 2}
        - {strategy_id: dated, basis: gross, period: post_publication, first_month_end: 2003-01-31, n_months: 1}
        - {strategy_id: dated, basis: net, period: full, first_month_end: 2003-01-31, n_months: 1}
        - {strategy_id: dated, basis: net, period: post_publication, first_month_end: 2003-01-31, n_months: 1}
        - {strategy_id: undated, basis: gross, period: full, first_month_end: 2003-01-31, n_months: 1}
