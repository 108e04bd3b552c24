models:
  - name: regime_portfolio_weights
    description: >
      One row per regime portfolio, month and series held. Known at the close of month_end, and held
      over the month after.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, month_end, member_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: member_id, data_type: varchar, description: "The meta-anomaly or own series held."}
      - {name: weight, data_type: double, description: "Share of capital. Each leg sums to one, negative if short."}

  - name: regime_portfolio_returns
    description: >
      One row per regime portfolio and month held, from its first holding. Known at the close of
      month_end.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, month_end]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: n_long, data_type: integer, description: "Series held long. Zero in a month spent in cash."}
      - {name: n_short, data_type: integer, description: "Series held short."}
      - {name: gross_return, data_type: double, description: "Decimal return before costs. Zero in cash."}
      - {name: turnover, data_type: double, description: "Stock trades over capital: the members' own and the switches. Null if holdings are unknown."}
      - {name: cost, data_type: double, description: "Half-spreads on those trades, switching_cost included. Null if unknown."}
      - {name: switching_turnover, data_type: double, description: "Capital moved into and out of members: the sum of |target - drifted weight|."}
      - {name: switching_cost, data_type: double, description: "Half-spreads on both legs of the members moved. Null if unknown."}

  - name: regime_portfolio_performance
    description: >
      One row per regime portfolio, over all its months, those in cash too: the paper's Tables 4 and
      5, with the benchmark and factor momentum beside them. Figures are monthly decimals, before
      costs unless named net.
    config:
      meta: {full_sample: It summarises every month.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: family, data_type: varchar, description: "{{ doc('regime_family') }}"}
      - {name: portfolio, data_type: varchar, description: "prof, unprof, prof_minus_unprof, benchmark, or by 12-month return: winners, losers, winners_minus_losers."}
      - {name: probability_threshold, data_type: double, description: "The least probability of the likelier regime. Null if the model is not used."}
      - {name: significance_level, data_type: double, description: "The two-sided level at which its intercept must be positive."}
      - {name: is_paper_comparable, data_type: boolean, description: "Whether anomalies are held before their publication, as in the paper. That is hindsight."}
      - {name: first_month_end, data_type: date, description: "End of the first month used."}
      - {name: last_month_end, data_type: date, description: "End of the last month used."}
      - {name: n_months, data_type: integer, description: "Months from the first holding."}
      - {name: n_invested_months, data_type: integer, description: "Those not spent in cash."}
      - {name: mean_return, data_type: double, description: "Mean return."}
      - {name: bootstrap_t_stat, data_type: double, description: "{{ doc('regime_bootstrap_t_stat') }}"}
      - {name: volatility, data_type: double, description: "Standard deviation of returns."}
      - {name: mean_invested_return, data_type: double, description: "Mean return of the months not in cash."}
      - {name: mean_switching_turnover, data_type: double, description: "Mean share of capital moved between members."}
      - {name: mean_switching_cost, data_type: double, description: "Mean cost of those moves. Null if unknown."}
      - {name: mean_net_return, data_type: double, description: "Mean return after all costs. Null if unknown."}
      - {name: ff5_alpha, data_type: double, description: "Five-factor alpha. Null if no factors apply."}
      - {name: ff5_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: mkt_rf_loading, data_type: double, description: "Loading on mkt_rf."}
      - {name: mkt_rf_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: smb_loading, data_type: double, description: "Loading on smb."}
      - {name: smb_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: hml_loading, data_type: double, description: "Loading on hml."}
      - {name: hml_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: rmw_loading, data_type: double, description: "Loading on rmw."}
      - {name: rmw_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: cma_loading, data_type: double, description: "Loading on cma."}
      - {name: cma_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: r_squared, data_type: double, description: "Of the five-factor regression."}
      - {name: net_ff5_alpha, data_type: double, description: "Five-factor alpha after all costs."}
      - {name: net_ff5_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: gain_over_benchmark, data_type: double, description: "Mean return less the benchmark's in the same months. Null for long-short portfolios."}
      - {name: gain_over_benchmark_t_stat, data_type: double, description: "Its paired t-statistic."}
      - {name: gain_over_momentum, data_type: double, description: "Mean return less that of its factor momentum counterpart: winners for prof, losers for unprof, their difference for prof_minus_unprof."}
      - {name: gain_over_momentum_t_stat, data_type: double, description: "Its paired t-statistic."}
