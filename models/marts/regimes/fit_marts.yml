models:
  - name: regime_fits
    description: >
      One row per base strategy and meta-anomaly: the two-regime fit to its latest unbroken run of
      gross monthly returns, the paper's Table 3. Regime 1 has the higher t-statistic on its
      intercept. Standard errors come from the observed information. Estimates are null unless the
      status is ok.
    config:
      meta: {full_sample: Each fit uses the whole run.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: status, data_type: varchar, description: "ok, short, constant or failed."}
      - {name: status_detail, data_type: varchar, description: "Why there is no fit."}
      - {name: first_month_end, data_type: date, description: "End of the first month used."}
      - {name: last_month_end, data_type: date, description: "End of the last month used."}
      - {name: n_months, data_type: integer, description: "Months in the run. The first serves only as a lag."}
      - {name: log_likelihood, data_type: double, description: "Of decimal returns, from stationary initial probabilities."}
      - {name: intercept_1, data_type: double, description: "Regime 1's intercept (mu), a monthly decimal return."}
      - {name: intercept_se_1, data_type: double, description: "Standard error of intercept_1."}
      - {name: slope_1, data_type: double, description: "Regime 1's slope (b) on last month's return."}
      - {name: slope_se_1, data_type: double, description: "Standard error of slope_1."}
      - {name: volatility_1, data_type: double, description: "Regime 1's monthly error standard deviation."}
      - {name: volatility_se_1, data_type: double, description: "Standard error of volatility_1."}
      - {name: stay_probability_1, data_type: double, description: "Regime 1's probability of lasting another month."}
      - {name: stay_probability_se_1, data_type: double, description: "Standard error of stay_probability_1. Null at a probability of zero or one."}
      - {name: long_run_return_1, data_type: double, description: "Regime 1's E(R), intercept / (1 - slope). Null unless the slope is within (-1, 1)."}
      - {name: long_run_return_se_1, data_type: double, description: "Standard error of long_run_return_1."}
      - {name: intercept_t_stat_1, data_type: double, description: "intercept_1 over its standard error."}
      - {name: slope_t_stat_1, data_type: double, description: "slope_1 over its standard error."}
      - {name: long_run_return_t_stat_1, data_type: double, description: "long_run_return_1 over its standard error."}
      - {name: intercept_2, data_type: double, description: "Regime 2's intercept (mu), a monthly decimal return."}
      - {name: intercept_se_2, data_type: double, description: "Standard error of intercept_2."}
      - {name: slope_2, data_type: double, description: "Regime 2's slope (b) on last month's return."}
      - {name: slope_se_2, data_type: double, description: "Standard error of slope_2."}
      - {name: volatility_2, data_type: double, description: "Regime 2's monthly error standard deviation."}
      - {name: volatility_se_2, data_type: double, description: "Standard error of volatility_2."}
      - {name: stay_probability_2, data_type: double, description: "Regime 2's probability of lasting another month."}
      - {name: stay_probability_se_2, data_type: double, description: "Standard error of stay_probability_2. Null at a probability of zero or one."}
      - {name: long_run_return_2, data_type: double, description: "Regime 2's E(R), intercept / (1 - slope). Null unless the slope is within (-1, 1)."}
      - {name: long_run_return_se_2, data_type: double, description: "Standard error of long_run_return_2."}
      - {name: intercept_t_stat_2, data_type: double, description: "intercept_2 over its standard error."}
      - {name: slope_t_stat_2, data_type: double, description: "slope_2 over its standard error."}
      - {name: long_run_return_t_stat_2, data_type: double, description: "long_run_return_2 over its standard error."}
      - {name: single_regime_log_likelihood, data_type: double, description: "Of one AR(1) on the same months."}
      - {name: likelihood_ratio, data_type: double, description: "Twice the difference: the paper's LM statistic."}
      - {name: bootstrap_p_value, data_type: double, description: "The test to use, of one regime against two, by residual bootstrap. Meta-anomalies only. Changing volatility is enough to reject."}
      - {name: n_bootstrap_draws, data_type: integer, description: "Draws that had a fit."}
      - {name: paper_chi_square_p_value, data_type: double, description: "The paper's test, on five degrees of freedom. It is not valid, and rejects far too often."}
      - {name: lag_order_aic, data_type: integer, description: "The single-regime AR order, 0 to 6, that the Akaike criterion picks."}
      - {name: lag_order_bic, data_type: integer, description: "The single-regime AR order, 0 to 6, that the Schwarz criterion picks."}
      - {name: lag_order_hqic, data_type: integer, description: "The single-regime AR order, 0 to 6, that the Hannan-Quinn criterion picks."}

  - name: regime_probabilities
    description: >
      One row per fitted strategy and month, from the second of its run: the paper's Figure 2. Not
      for backtests, as the parameters come from the whole run; use regime_forecasts.
    config:
      meta: {full_sample: The parameters are those of the full-sample fit.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, month_end]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: month_end, data_type: date, description: "The calendar month's last day."}
      - {name: filtered_regime_1_probability, data_type: double, description: "Of regime 1 in this month, given returns up to it."}
      - {name: next_regime_1_probability, data_type: double, description: "Of regime 1 in the next month, given returns up to this one."}
      - {name: hindsight_smoothed_regime_1_probability, data_type: double, description: "Of regime 1 in this month, given all returns, later ones too."}

  - name: regime_outlook
    description: >
      One row per fitted strategy: what is on now, which is the forecast for the month after its
      last return.
    config:
      meta: {full_sample: It describes the end of the data.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: source, data_type: varchar, description: "As in `strategies`."}
      - {name: family, data_type: varchar, description: "The family that trades it, for meta-anomalies and own series."}
      - {name: month_end, data_type: date, description: "End of its last month with a return."}
      - {name: is_current, data_type: boolean, description: "False if the series stopped before others of its family, or of its source and region."}
      - {name: is_switching, data_type: boolean, description: "Whether there is evidence that its mean switches: two regimes beat one by BIC, each is likelier to stay than to end, and their intercepts differ at 5%."}
      - {name: is_on, data_type: boolean, description: "Whether the likelier regime's intercept is positive and significant at 5%. Null, for no call, unless is_switching."}
      - {name: regime_1_probability, data_type: double, description: "Probability that next month is in regime 1, the one whose intercept has the higher t-statistic in this fit. From filtered probabilities only."}
      - {name: expected_return, data_type: double, description: "Next month's forecast return: each regime's intercept plus slope times this month's return, weighted by its probability."}
      - {name: likely_regime, data_type: integer, description: "The likelier regime next month, 1 or 2."}
      - {name: likely_regime_probability, data_type: double, description: "Its probability, at least one half."}
      - {name: likely_regime_t_stat, data_type: double, description: "The t-statistic of its intercept."}

  - name: regime_forecasts
    description: >
      One row per series walked forward and month whose window has a fit. Known at the close of
      month_end, and about the month after.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, month_end]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: family, data_type: varchar, description: "{{ doc('regime_family') }}"}
      - {name: n_months, data_type: integer, description: "Months in the window: the unbroken run that ends at month_end."}
      - {name: regime_1_probability, data_type: double, description: "Probability that next month is in regime 1, the one whose intercept has the higher t-statistic in this fit. From filtered probabilities only."}
      - {name: expected_return, data_type: double, description: "Next month's forecast return: each regime's intercept plus slope times this month's return, weighted by its probability."}
      - {name: historical_mean, data_type: double, description: "The window's mean return, the forecast to beat."}
      - {name: likely_regime, data_type: integer, description: "The likelier regime next month, 1 or 2."}
      - {name: likely_regime_probability, data_type: double, description: "Its probability, at least one half."}
      - {name: likely_regime_t_stat, data_type: double, description: "The t-statistic of its intercept."}
      - {name: log_likelihood, data_type: double, description: "Of the window's fit, on decimal returns."}

  - name: regime_forecast_scores
    description: >
      One row per series walked forward, and one per family that pools its series: the return
      forecasts against the historical mean.
    config:
      meta: {full_sample: It summarises every month.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [subject]}
      - anomaly_warehouse.finite
    columns:
      - {name: subject, data_type: varchar, description: "The strategy_id, or the family if pooled."}
      - {name: family, data_type: varchar, description: "{{ doc('regime_family') }}"}
      - {name: is_pooled, data_type: boolean, description: "Whether the row covers a whole family."}
      - {name: first_month_end, data_type: date, description: "End of the first month used."}
      - {name: last_month_end, data_type: date, description: "End of the last month used."}
      - {name: n_forecasts, data_type: integer, description: "Forecasts whose outcome is known."}
      - {name: out_of_sample_r_squared, data_type: double, description: "One less the ratio of squared errors. Negative if the historical mean did better."}
      - {name: diebold_mariano_t_stat, data_type: double, description: "Of the monthly gain in squared error. Positive favours the model."}
      - {name: clark_west_t_stat, data_type: double, description: "The same after adding back the model's estimation noise: it tests for information, not for usable accuracy."}
      - {name: hit_rate, data_type: double, description: "Share of forecasts with the right sign."}
      - {name: historical_mean_hit_rate, data_type: double, description: "The same for the historical mean."}
