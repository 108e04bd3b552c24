models:
  - name: decay_predictors
    description: >
      One row per dated strategy with 60 in-sample months, raw and hedged: the paper's 13
      predictors before standardising, from in-sample months only. Larger should mean more decay.
      Those that need holdings are null except for the sorts of decay_sort_spec.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, is_hedged]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: is_replicated, data_type: boolean, description: "{{ doc('decay_is_replicated') }}"}
      - {name: in_sample_sharpe, data_type: double, description: "{{ doc('decay_in_sample_sharpe') }}"}
      - {name: discount_ratio, data_type: double, description: "{{ doc('decay_discount_ratio') }}"}
      - {name: log_holding_period, data_type: double, description: "Log of equation 6's holding period, at 21 trading days a month."}
      - {name: log_market_cap_ratio, data_type: double, description: "Log of the median month's market cap in the two legs over the universe's mean."}
      - {name: log_short_market_cap_ratio, data_type: double, description: "The same for the short leg."}
      - {name: liquidity, data_type: double, description: "Minus the median month's Amihud illiquidity in the two legs over the universe's mean."}
      - {name: low_t_stat, data_type: integer, description: "1 if the in-sample t-statistic is under 3."}
      - {name: log_quantile_span, data_type: double, description: "Log of the standard deviation of the Sharpe ratio over legs of 5% to 35%, over the in-sample one. Null for discrete scores."}
      - {name: best_quantile_gain, data_type: double, description: "The best of those Sharpe ratios less the in-sample one."}
      - {name: many_accounting_items, data_type: integer, description: "1 if the formula has more than two accounting items. Built-in sorts only."}
      - {name: many_operations, data_type: integer, description: "1 if the formula has more than two operations. Built-in sorts only."}
      - {name: short_sample, data_type: double, description: "Minus the square root of the in-sample months with a return."}
      - {name: log_subset_sd, data_type: double, description: "Log of the standard deviation of the Sharpe ratio over random monthly drops of 10% of stocks."}
      - {name: top_contributions_loss, data_type: double, description: "The in-sample Sharpe ratio less trimmed_sharpe."}
      - {name: publication_year, data_type: double, description: "The year of publication, less a twelfth for each month before December."}
      - {name: holding_months, data_type: double, description: "Equation 6's holding period in months."}
      - {name: best_quantile, data_type: double, description: "The leg size with the best in-sample Sharpe ratio."}
      - {name: trimmed_sharpe, data_type: double, description: "In-sample Sharpe ratio without the top 0.1% of contributions: Figure 4."}

  - name: decay_predictor_statistics
    description: >
      One row per family and predictor that it has, over replicated strategies: the paper's Tables
      4 and 5.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family, is_hedged, predictor]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: predictor, data_type: varchar, description: "A column of decay_predictors."}
      - {name: predictor_group, data_type: varchar, description: "arbitrage (Table 4), overfitting (Table 5) or date."}
      - {name: n_strategies, data_type: integer, description: "Strategies with a value."}
      - {name: mean, data_type: double, description: "Mean across strategies."}
      - {name: median, data_type: double, description: "Median across strategies."}
      - {name: first_quartile, data_type: double, description: "First quartile, interpolated."}
      - {name: third_quartile, data_type: double, description: "Third quartile, interpolated."}
      - {name: is_in_vulnerability, data_type: boolean, description: "Whether it varies and most of the family has it, so that it enters its group's mean in Table 8."}

  - name: decay_predictor_correlations
    description: >
      One row per family and ordered pair of predictors that vary, over replicated strategies: the
      paper's Tables A3 and A4.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family, is_hedged, predictor, other_predictor]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: predictor, data_type: varchar, description: "A column of decay_predictors."}
      - {name: other_predictor, data_type: varchar, description: "Another, or the same."}
      - {name: n_strategies, data_type: integer, description: "Strategies with both."}
      - {name: correlation, data_type: double, description: "Pearson's correlation."}

  - name: decay_complexity
    description: >
      One row per replicated built-in sort in each of its families: the paper's Figure 3.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family, is_hedged, strategy_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: published_on, data_type: date, description: "Publication day."}
      - {name: n_accounting_items, data_type: integer, description: "Accounting items in the formula."}
      - {name: n_operations, data_type: integer, description: "Operations in the formula."}
      - {name: moving_accounting_items, data_type: double, description: "Mean items of this sort and up to four published before it."}
      - {name: moving_operations, data_type: double, description: "The same for operations."}

  - name: decay_regressions
    description: >
      One row per family, regression across its replicated strategies, and term: the paper's
      Tables 6, 7, 8 and A2 and the lines of Figures 1, 5 and A2. A regression that the family
      cannot support is absent.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family, is_hedged, exhibit, regression, term]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: exhibit, data_type: varchar, description: "The paper's table or figure, such as table_8."}
      - {name: regression, data_type: integer, description: "Its column, as in the seed decay_specifications."}
      - {name: term, data_type: varchar, description: "constant, or a regressor. The ending _score means standardised within the family."}
      - {name: outcome, data_type: varchar, description: "The dependent variable."}
      - {name: coefficient, data_type: double, description: "Least-squares coefficient."}
      - {name: standard_error, data_type: double, description: "Classical standard error, as in the paper. It treats strategies as independent."}
      - {name: t_stat, data_type: double, description: "Coefficient over its standard error."}
      - {name: p_value, data_type: double, description: "Two-sided, from Student's t."}
      - {name: n_strategies, data_type: integer, description: "Strategies with every variable."}
      - {name: r_squared, data_type: double, description: "Share of variance explained; uncentred without a constant."}
