models:
  - name: strategy_performance
    description: >
      One row per strategy, basis and period in which it has a return. Computed over the whole
      period, so known only at its end.
    config:
      meta: {full_sample: Each figure sums up a whole period.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, basis, period]}
      - anomaly_warehouse.finite
      - anomaly_warehouse.holds:
          name: strategy_performance_is_coherent
          arguments:
            claims: [max_drawdown between 0 and 1, sharpe * annual_return >= 0]
    columns:
      - &strategy_id {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - &basis {name: basis, data_type: varchar, description: "gross, or net of costs over the months whose cost is known."}
      - &period {name: period, data_type: varchar, description: "full; in_sample (the original study's sample); post_sample (after that sample, up to publication); or post_publication."}
      - {name: first_month_end, data_type: date, description: The period's first month with a return.}
      - {name: last_month_end, data_type: date, description: The period's last month with a return.}
      - {name: n_months, data_type: integer, description: Months with a return.}
      - {name: annual_return, data_type: double, description: "Mean monthly return x 12, as a decimal."}
      - {name: annual_volatility, data_type: double, description: Sample standard deviation x the square root of 12. Null for one month.}
      - {name: sharpe, data_type: double, description: "annual_return over annual_volatility. No risk-free rate is subtracted from a long-short return. Null if the return never varies."}
      - {name: t_stat, data_type: double, description: "The mean over its classical standard error, which treats months as independent."}
      - {name: newey_west_t_stat, data_type: double, description: "The mean over its Newey-West standard error, which allows for autocorrelation."}
      - &lags {name: newey_west_lags, data_type: integer, description: "floor(4 (n_months / 100) ^ (2 / 9)) calendar months, with Bartlett weights and no small-sample correction."}
      - {name: max_drawdown, data_type: double, description: "Largest fall of compounded wealth from a peak or the start, from 0 to 1."}

  - name: strategy_alphas
    description: >
      One row per strategy, basis, period and factor model with at least 24 months in common.
      Computed over the whole period, so known only at its end.
    config:
      meta: {full_sample: Each regression spans a whole period.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, basis, period, factor_model]}
      - anomaly_warehouse.finite
    columns:
      - *strategy_id
      - *basis
      - *period
      - {name: factor_model, data_type: varchar, description: "capm, ff3, ff5 or ff5_umd."}
      - {name: factor_set, data_type: varchar, description: "Whose factors: french or universe."}
      - {name: n_months, data_type: integer, description: Months with a return and every factor of the model.}
      - *lags
      - {name: alpha, data_type: double, description: "The regression's intercept, as a decimal a month."}
      - {name: alpha_t_stat, data_type: double, description: Newey-West t-statistic of alpha. Null if the factors fit exactly.}
      - {name: mkt_rf_loading, data_type: double, description: "Loading on the market's excess return."}
      - {name: mkt_rf_t_stat, data_type: double, description: Newey-West t-statistic of mkt_rf_loading.}
      - {name: smb_loading, data_type: double, description: "Loading on small minus big; null if the model lacks it."}
      - {name: smb_t_stat, data_type: double, description: Newey-West t-statistic of smb_loading.}
      - {name: hml_loading, data_type: double, description: "Loading on high minus low book-to-market; null if the model lacks it."}
      - {name: hml_t_stat, data_type: double, description: Newey-West t-statistic of hml_loading.}
      - {name: rmw_loading, data_type: double, description: "Loading on robust minus weak profitability; null if the model lacks it."}
      - {name: rmw_t_stat, data_type: double, description: Newey-West t-statistic of rmw_loading.}
      - {name: cma_loading, data_type: double, description: "Loading on conservative minus aggressive investment; null if the model lacks it."}
      - {name: cma_t_stat, data_type: double, description: Newey-West t-statistic of cma_loading.}
      - {name: umd_loading, data_type: double, description: "Loading on momentum; null if the model lacks it."}
      - {name: umd_t_stat, data_type: double, description: Newey-West t-statistic of umd_loading.}
      - {name: r_squared, data_type: double, description: "Share of the return's variance that the factors explain, unadjusted."}
