models:
  - name: decay_forecasts
    description: >
      One row per sort, published series and own strategy, dated or not: the annual Sharpe ratio
      to expect out of sample, unhedged and before costs. A published strategy's fit leaves out
      all strategies published in its year.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: in_sample_sharpe, data_type: double, description: "Annual Sharpe ratio over the declared sample; over all months if undated."}
      - {name: n_in_sample_months, data_type: integer, description: "Months behind it."}
      - {name: expected_sharpe, data_type: double, description: "The forecast."}
      - {name: lower_sharpe, data_type: double, description: "Lower end of the interval for the Sharpe ratio realised over horizon_months."}
      - {name: upper_sharpe, data_type: double, description: "Its upper end."}
      - {name: expected_discount_ratio, data_type: double, description: "expected_sharpe / in_sample_sharpe. Null if the method is observed."}
      - {name: interval_level, data_type: double, description: "The coverage that the interval aims at."}
      - {name: horizon_months, data_type: integer, description: "The span that the interval is for."}
      - {name: method, data_type: varchar, description: "median_haircut, regression or regression_with_holdings, whichever won; paper_median with too few strategies to fit; observed if the data is mostly after publication and takes no haircut."}
      - {name: trained_on, data_type: varchar, description: "The family fitted. Null for paper_median and observed."}
      - {name: n_training_strategies, data_type: integer, description: "Its replicated strategies with a discount ratio."}
      - {name: interval_coverage, data_type: double, description: "{{ doc('decay_interval_coverage') }}"}
      - {name: is_extrapolated, data_type: boolean, description: "Whether the backtest is unlike those fitted: under 60 months, or a Sharpe ratio of at most 0.3 or above all of theirs."}
      - {name: null_reason, data_type: varchar, description: "Why there is no forecast."}

  - name: decay_forecast_scores
    description: >
      One row per family that is large enough to fit, and forecasting method, scored by leaving
      out one publication year at a time.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family, method]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: method, data_type: varchar, description: "median_haircut, regression or regression_with_holdings."}
      - {name: is_chosen, data_type: boolean, description: "Whether it has the family's lowest rmse."}
      - {name: n_strategies, data_type: integer, description: "Replicated strategies with a discount ratio."}
      - {name: rmse, data_type: double, description: "Root mean squared error of the post-publication Sharpe ratio."}
      - {name: mean_absolute_error, data_type: double, description: "Mean size of that error."}
      - {name: mean_error, data_type: double, description: "Mean outcome less forecast."}
      - {name: interval_level, data_type: double, description: "The coverage that the interval aims at."}
      - {name: interval_coverage, data_type: double, description: "{{ doc('decay_interval_coverage') }}"}
      - {name: later_half_rmse, data_type: double, description: "rmse on the later half of publications, fitted on the earlier half. Null if a half is under ten."}
      - {name: later_half_coverage, data_type: double, description: "Coverage in that test."}
