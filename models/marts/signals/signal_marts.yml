models:
  - name: signal_catalog
    description: >
      One row per own signal, with its settings in force and what it covers.
    config:
      meta: {full_sample: It describes the whole history.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [signal]}
      - anomaly_warehouse.finite
    columns:
      - {name: signal, data_type: varchar, description: "{{ doc('signal') }}"}
      - {name: characteristic, data_type: varchar, description: "Its label in portfolio_returns: the name, after signal: if a built-in characteristic has that name."}
      - {name: sign, data_type: integer, description: "1 if high values should earn more, else -1. As declared, never estimated."}
      - {name: n_trials, data_type: integer, description: "How many variants its author tried. Null if undeclared."}
      - {name: stale_after_months, data_type: integer, description: "For how many month ends a value is used, starting with that of its date."}
      - {name: bottom_leg_max, data_type: double, description: "The highest value in the bottom leg. Null unless the signal declares its own legs."}
      - {name: top_leg_min, data_type: double, description: "The lowest value in the top leg. Null unless the signal declares its own legs."}
      - {name: sample_start, data_type: date, description: "First day of the sample it was developed on. Null if undeclared."}
      - {name: sample_end, data_type: date, description: "Last day of that sample. Null if undeclared."}
      - {name: published_on, data_type: date, description: "When it was published or went live. Null if undeclared."}
      - {name: first_month_end, data_type: date, description: "First month in which a stock in the universe has a value."}
      - {name: last_month_end, data_type: date, description: "Last such month."}
      - {name: n_months, data_type: integer, description: "Number of such months."}
      - {name: mean_stocks, data_type: double, description: "Stocks with a value, on average over those months."}
      - {name: carried_share, data_type: double, description: "Share of its stock-months that use a value dated in an earlier month."}

  - name: signal_ranks
    description: >
      One row per own signal, stock in the universe and month in which it has a value. Known at the
      close of month_end.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [signal, security_id, month_end]}
      - anomaly_warehouse.finite
    columns:
      - {name: signal, data_type: varchar, description: "{{ doc('signal') }}"}
      - {name: security_id, data_type: varchar, description: "{{ doc('security_id') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: known_on, data_type: date, description: "The value's date in the file."}
      - {name: value, data_type: double, description: "The latest value that is not stale."}
      - {name: rank, data_type: double, description: "rank / (N + 1) among the N stocks with a value, ties averaged. Low values rank low, whatever the sign."}

  - name: signal_information_coefficients
    description: >
      One row per own signal and horizon: the monthly Spearman correlation across stocks between
      sign x signal and one month's return.
    config:
      meta: {full_sample: It describes the whole history.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [signal, horizon_months]}
      - anomaly_warehouse.finite
    columns:
      - {name: signal, data_type: varchar, description: "{{ doc('signal') }}"}
      - {name: horizon_months, data_type: integer, description: "Which single month's return: 1 is the next, and 0 the month that has just ended."}
      - {name: mean_ic, data_type: double, description: "Mean of the monthly correlations. Null without any."}
      - {name: ic_sd, data_type: double, description: "Their sample standard deviation."}
      - {name: t_stat, data_type: double, description: "Newey-West t-statistic of the mean. Null under 12 months, or if the correlation never varies."}
      - {name: positive_share, data_type: double, description: "Share of the months with a positive correlation."}
      - {name: n_months, data_type: integer, description: "Months with a correlation, which takes 10 stocks."}

  - name: signal_regressions
    description: >
      One row per own signal, model and term of a Fama-MacBeth regression of next month's return on
      ranks.
    config:
      meta: {full_sample: It describes the whole history.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [signal, model, term]}
      - anomaly_warehouse.finite
    columns:
      - {name: signal, data_type: varchar, description: "{{ doc('signal') }}"}
      - {name: model, data_type: varchar, description: "alone, or controlled for the characteristics in signal_controls."}
      - {name: term, data_type: varchar, description: "signal, whose rank is turned by its sign, or a control, whose rank is not."}
      - {name: slope, data_type: double, description: "Mean monthly slope: the decimal return gained from the lowest rank to the highest."}
      - {name: t_stat, data_type: double, description: "Newey-West t-statistic of that mean. Null under 12 months."}
      - {name: n_months, data_type: integer, description: "Months with a slope."}
      - {name: null_reason, data_type: varchar, description: "Why slope is null."}

  - name: signal_correlations
    description: >
      One row per own signal and each of the five built-in characteristics whose ranks are most like
      its own.
    config:
      meta: {full_sample: It describes the whole history.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [signal, characteristic]}
      - anomaly_warehouse.finite
    columns:
      - {name: signal, data_type: varchar, description: "{{ doc('signal') }}"}
      - {name: characteristic, data_type: varchar, description: "The built-in characteristic."}
      - {name: closeness, data_type: integer, description: "1 for the highest absolute correlation."}
      - {name: rank_correlation, data_type: double, description: "Mean monthly correlation of the two ranks, ignoring signs: a copy has 1 and a negated copy -1."}
      - {name: n_months, data_type: integer, description: "Months averaged, of at most 36 that are spread evenly over the history of the signal."}

  - name: signal_size_groups
    description: >
      One row per own signal and third of the stocks by market cap: its 30% tails there, equally
      weighted, and its information coefficient.
    config:
      meta: {full_sample: It describes the whole history.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [signal, size_group]}
      - anomaly_warehouse.finite
    columns:
      - {name: signal, data_type: varchar, description: "{{ doc('signal') }}"}
      - {name: size_group, data_type: integer, description: "1 holds the smallest stocks and 3 the largest."}
      - {name: n_months, data_type: integer, description: "Months with a long-short return."}
      - {name: annual_return, data_type: double, description: "Mean gross long-short return x 12."}
      - {name: net_annual_return, data_type: double, description: "The same after costs. Null if the source has no spreads."}
      - {name: sharpe, data_type: double, description: "Annual gross Sharpe ratio."}
      - {name: t_stat, data_type: double, description: "Plain t-statistic of the mean gross return."}
      - {name: turnover, data_type: double, description: "Mean monthly turnover over both legs."}
      - {name: mean_ic, data_type: double, description: "Mean rank correlation with next month's return within the group."}
      - {name: ic_t_stat, data_type: double, description: "Its Newey-West t-statistic."}

  - name: sort_monotonicity
    description: >
      One row per single sort, built-in or own, that has three or more portfolios and 24 months in
      which all have a return. Portfolios are ordered by sign.
    config:
      meta: {full_sample: It describes the whole history.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: n_portfolios, data_type: integer, description: "Portfolios compared."}
      - {name: n_months, data_type: integer, description: "Months in which all have a return."}
      - {name: rank_correlation, data_type: double, description: "Spearman correlation between the portfolios' order and their mean gross returns."}
      - {name: rising_share, data_type: double, description: "Share of the steps from one portfolio to the next in which the mean return rises."}
      - {name: p_value, data_type: double, description: "Patton and Timmermann's (2010) test of flat or falling returns against a rise at every step. Read it with rising_share."}
