models:
  - name: arbitrage_paths
    description: >
      One row per strategy and month held: the data of every figure. Returns are decimals in excess
      of cash, and exposures, turnover and costs are shares of net asset value. Known at the close
      of month_end.
    config:
      meta: {known_on: month_end, hindsight_columns: [is_recession]}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, month_end]}
      - anomaly_warehouse.finite
      - anomaly_warehouse.holds:
          name: arbitrage_paths_are_coherent
          arguments:
            claims:
              - turnover >= 0
              - cost >= 0
              - abs(net_exposure) <= gross_exposure + 1e-9
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: role, data_type: varchar, description: "strategy (frictionless, fixed in advance) or selected (in its final holdout)."}
      - {name: stage, data_type: varchar, description: "{{ doc('arbitrage_stage') }}"}
      - {name: target_return, data_type: double, description: "Return of the capped target book, before band and costs."}
      - {name: gross_return, data_type: double, description: "Return of the executed book, before costs."}
      - {name: net_return, data_type: double, description: "gross_return less cost. Null if that is unknown."}
      - {name: cost, data_type: double, description: "spread_cost plus impact_cost plus borrow_cost. Null if any is unknown."}
      - {name: spread_cost, data_type: double, description: "Half-spreads on the trade that opened the month. Null if the source has no spreads."}
      - {name: impact_cost, data_type: double, description: "Square-root market impact of that trade. Zero unless arbitrage_fund_size is set, and then null without daily volatility and volume."}
      - {name: borrow_cost, data_type: double, description: "The month's fee on the shorts. Zero unless arbitrage_borrow_fee is set."}
      - {name: target_turnover, data_type: double, description: "Buys plus sells that holding the target book exactly would take."}
      - {name: turnover, data_type: double, description: "Buys plus sells executed."}
      - {name: target_gross_exposure, data_type: double, description: "Longs plus shorts of the target book."}
      - {name: gross_exposure, data_type: double, description: "Longs plus shorts of the executed book. Skipped trades can take it past the cap."}
      - {name: net_exposure, data_type: double, description: "Longs less shorts of the executed book. Skipped trades move it from zero."}
      - {name: n_long, data_type: integer, description: "Stocks held long."}
      - {name: n_short, data_type: integer, description: "Stocks held short."}
      - {name: cash_reason, data_type: varchar, description: "Why the month had no target book. Its returns are then null, unless it closed positions or bore a late exit payoff."}
      - {name: market_return, data_type: double, description: "The market's excess return."}
      - {name: is_recession, data_type: boolean, description: "Whether the NBER later dated the month as a recession. Null without its file."}
      - {name: cumulative_log_target_return, data_type: double, description: "Sum of ln(1 + target_return) so far. Null where that is null, and after a total loss."}
      - {name: cumulative_log_gross_return, data_type: double, description: "Sum of ln(1 + gross_return) so far. Null where that is null, and after a total loss."}
      - {name: cumulative_log_net_return, data_type: double, description: "Sum of ln(1 + net_return) so far. Null where that is null, and after a total loss."}
      - {name: cumulative_log_market_return, data_type: double, description: "Sum of ln(1 + market_return) so far. Null where that is null, and after a total loss."}

  - name: arbitrage_performance
    description: >
      One row per strategy, basis and period: the paper's Table 1 (role strategy) and Table 2 (role
      selected; basis target is Panel A and net Panel B). Known only at the period's end.
    config:
      meta: {full_sample: Each figure sums up a whole period.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, basis, period]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('arbitrage_strategy_id') }}"}
      - {name: basis, data_type: varchar, description: "target: the capped target book, before band and costs. gross: the executed book before costs. net: the executed book after costs, over the months whose cost is known."}
      - {name: period, data_type: varchar, description: "full; through_2018 and after_2018, split where the article's sample ends; or holdout."}
      - {name: role, data_type: varchar, description: "strategy (frictionless, fixed in advance), comparison (the same, but not in strategies) or selected (in its final holdout)."}
      - {name: model, data_type: varchar, description: "{{ doc('arbitrage_model') }}"}
      - {name: volatility_target, data_type: double, description: "The annual volatility of each target book in its window, before the cap."}
      - {name: gross_cap, data_type: double, description: "The most gross exposure that a target book may have. Null if there is no cap."}
      - {name: band, data_type: double, description: "Trades under this share of net asset value are skipped."}
      - {name: relative_band, data_type: double, description: "Trades under this share of the target position are skipped."}
      - {name: factor_set, data_type: varchar, description: "Whose factors: french or universe."}
      - {name: first_month_end, data_type: date, description: "The period's first month with a return."}
      - {name: last_month_end, data_type: date, description: "The period's last month with a return."}
      - {name: n_months, data_type: integer, description: "Months with a return."}
      - {name: annual_return, data_type: double, description: "Mean monthly return x 12, as a decimal."}
      - {name: annual_volatility, data_type: double, description: "Sample standard deviation x the square root of 12."}
      - {name: sharpe, data_type: double, description: "annual_return over annual_volatility. Null if the return never varies."}
      - {name: max_drawdown, data_type: double, description: "Largest fall of compounded wealth from a peak or the start, from 0 to 1."}
      - {name: capm_alpha, data_type: double, description: "Monthly CAPM alpha. Null with under 24 months of factors."}
      - {name: capm_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: ff5_umd_alpha, data_type: double, description: "Monthly alpha on five factors and momentum. Null with under 24 months of them."}
      - {name: ff5_umd_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: mean_turnover, data_type: double, description: "Mean monthly buys plus sells over net asset value."}
      - {name: median_turnover, data_type: double, description: "Its median."}
      - {name: max_turnover, data_type: double, description: "Its largest month."}
      - {name: capm_beta, data_type: double, description: "Market beta in the CAPM regression."}
      - {name: capm_beta_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: ff5_umd_beta, data_type: double, description: "Market beta beside the other four factors and momentum."}
      - {name: ff5_umd_beta_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: mean_gross_exposure, data_type: double, description: "Mean of longs plus shorts over net asset value."}
      - {name: mean_net_exposure, data_type: double, description: "Mean of longs less shorts over net asset value."}
      - {name: mean_holdings, data_type: double, description: "Mean number of stocks held."}
      - {name: mean_cost, data_type: double, description: "The cost drag: mean monthly cost over net asset value. Null if unknown."}
      - {name: median_gross_exposure, data_type: double, description: "Median of longs plus shorts over net asset value."}
      - {name: max_gross_exposure, data_type: double, description: "Its largest month."}
      - {name: break_even_cost, data_type: double, description: "The cost per dollar traded that would use up the mean return before costs. Negative if the book lost money anyway, and null if it never traded."}

  - name: arbitrage_eigenvectors
    description: >
      One row per model that differs from arbitrage:frictionless in its number of eigenvectors, and
      one for itself, over all months and before costs. Known only at the end.
    config:
      meta: {full_sample: Each figure sums up a whole period.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('arbitrage_strategy_id') }}"}
      - {name: n_eigenvectors, data_type: integer, description: "Eigenvectors hedged."}
      - {name: n_months, data_type: integer, description: "Months with a return."}
      - {name: annual_return, data_type: double, description: "Mean monthly return x 12, as a decimal."}
      - {name: annual_volatility, data_type: double, description: "Sample standard deviation x the square root of 12."}
      - {name: sharpe, data_type: double, description: "annual_return over annual_volatility. Null if the return never varies."}
      - {name: max_drawdown, data_type: double, description: "Largest fall of compounded wealth from a peak or the start, from 0 to 1."}
      - {name: capm_alpha, data_type: double, description: "Monthly CAPM alpha. Null with under 24 months of factors."}
      - {name: capm_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: ff5_umd_alpha, data_type: double, description: "Monthly alpha on five factors and momentum. Null with under 24 months of them."}
      - {name: ff5_umd_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: mean_turnover, data_type: double, description: "Mean monthly buys plus sells over net asset value."}

  - name: arbitrage_regressions
    description: >
      One row per coefficient of each factor regression behind arbitrage_performance with at least
      24 months. Known only at the period's end.
    config:
      meta: {full_sample: Each regression spans a whole period.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, basis, period, factor_model, term]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('arbitrage_strategy_id') }}"}
      - {name: basis, data_type: varchar, description: "target: the capped target book, before band and costs. gross: the executed book before costs. net: the executed book after costs, over the months whose cost is known."}
      - {name: period, data_type: varchar, description: "full; through_2018 and after_2018, split where the article's sample ends; or holdout."}
      - {name: factor_model, data_type: varchar, description: "capm, ff3, ff5 or ff5_umd."}
      - {name: term, data_type: varchar, description: "alpha, or a factor: mkt_rf, smb, hml, rmw, cma or umd."}
      - {name: estimate, data_type: double, description: "Alpha as a decimal a month, or the loading."}
      - {name: t_stat, data_type: double, description: "Its Newey-West t-statistic. Null if the factors fit exactly."}
      - {name: stars, data_type: varchar, description: "***, ** or * for two-sided significance at 1%, 5% or 10%. Otherwise null."}
      - {name: factor_set, data_type: varchar, description: "Whose factors: french or universe."}
      - {name: n_months, data_type: integer, description: "Months with a return and every factor of the model."}
      - {name: newey_west_lags, data_type: integer, description: "Lags of the standard errors, as in strategy_alphas."}
      - {name: r_squared, data_type: double, description: "Share of the return's variance that the factors explain, unadjusted."}
