models:
  - name: strategy_scorecard
    description: >
      One row per strategy: whether it is real, whether it is new, and what to expect of it. Known
      only at the end of the data.
    config:
      meta: {full_sample: It judges whole histories.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: source, data_type: varchar, description: "As in `strategies`."}
      - {name: name, data_type: varchar, description: "As in `strategies`."}
      - {name: sort_spec, data_type: varchar, description: "As in `strategies`."}
      - {name: is_simulated, data_type: boolean, description: "Whether the build ran on a simulated market."}
      - {name: verdict, data_type: varchar, description: "The first that applies of suspected_leak, too_short, known_anomaly, wrong_sign, no_evidence, unproven, explained, faded, lost_to_costs, survivors_only, real_before_costs and real. docs/scorecard.md has the rules."}
      - {name: verdict_label, data_type: varchar, description: "The verdict as a heading."}
      - {name: verdict_text, data_type: varchar, description: "The reason for it, in sentences."}
      - {name: is_winner, data_type: boolean, description: "Whether the verdict is real or real_before_costs."}
      - {name: is_suspected_leak, data_type: boolean, description: "Whether it predicts implausibly well, in either direction, or is built from a strategy that does. False is no proof that it is free of look-ahead."}
      - {name: first_month_end, data_type: date, description: "Its first month with a return."}
      - {name: last_month_end, data_type: date, description: "Its last month with a return."}
      - {name: n_months, data_type: integer, description: "Months with a return."}
      - {name: gross_sharpe, data_type: double, description: "Annual Sharpe ratio before costs, over all months."}
      - {name: net_sharpe, data_type: double, description: "The same after costs. Null unless costs are known for at least half of the months."}
      - {name: annual_return, data_type: double, description: "Mean monthly return before costs x 12, as a decimal."}
      - {name: max_drawdown, data_type: double, description: "Largest fall from a peak before costs, from 0 to 1."}
      - {name: factor_model, data_type: varchar, description: "The fullest factor model that covers at least half as many months as any. Null if none applies."}
      - {name: alpha, data_type: double, description: "Alpha over that model before costs, as a decimal a month."}
      - {name: alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: turnover, data_type: double, description: "Mean monthly buys plus sells over capital. Null if holdings are unknown."}
      - {name: break_even_cost_bps, data_type: double, description: "The cost per amount traded that would take the whole return, in basis points: compare it with a half-spread. 0 if it lost money; null if holdings are unknown."}
      - {name: t_stat, data_type: double, description: "The mean return's classical or Newey-West t-statistic, whichever is nearer zero."}
      - {name: p_value, data_type: double, description: "Its two-sided p-value, as if nothing else had been tried. Null with under 36 months or constant returns."}
      - {name: test_family, data_type: varchar, description: "The strategies that it is tested with. The user's series never share one with others."}
      - {name: n_trials, data_type: bigint, description: "The size of that family or, if larger, the declared trials times the sorts on the signal."}
      - {name: holm_p_value, data_type: double, description: "p_value adjusted for n_trials by Holm's method, which bounds the chance of any false discovery."}
      - {name: by_p_value, data_type: double, description: "p_value adjusted by Benjamini and Yekutieli's method, which bounds the share of false discoveries."}
      - {name: deflated_sharpe, data_type: double, description: "A probability: confidence that the Sharpe ratio beats the best to expect from n_trials without skill."}
      - {name: shrunk_sharpe, data_type: double, description: "gross_sharpe less the part put down to luck. Null for suspected_leak, too_short and survivors_only, as are the forecasts."}
      - {name: out_of_sample_sharpe, data_type: double, description: "Gross Sharpe ratio after publication, else after the declared sample. Null with under 12 such months."}
      - {name: decay_adjusted_sharpe, data_type: double, description: "The decay study's forecast, updated by out_of_sample_sharpe."}
      - {name: decay_method, data_type: varchar, description: "That forecast's method, as in `decay_forecasts`."}
      - {name: expected_sharpe, data_type: double, description: "The annual Sharpe ratio to expect before costs: decay_adjusted_sharpe x shrunk_sharpe / gross_sharpe."}
      - {name: expected_sharpe_lower, data_type: double, description: "Lower end of the interval for the Sharpe ratio realised over horizon_months."}
      - {name: expected_sharpe_upper, data_type: double, description: "Its upper end."}
      - {name: interval_level, data_type: double, description: "The coverage that the interval aims at."}
      - {name: horizon_months, data_type: integer, description: "The span that the interval is for."}
      - {name: expected_net_sharpe, data_type: double, description: "expected_sharpe less the mean cost of the last 60 months, in units of volatility. Null if costs are unknown."}
      - {name: current_regime, data_type: varchar, description: "on or off next month, from `regime_outlook`, or no_call without evidence that its mean switches. Null if there is no fit, or the series has stopped."}
      - {name: regime_1_probability, data_type: double, description: "Probability of the better regime next month. Null likewise."}
      - {name: nearest_strategy_id, data_type: varchar, description: "The sort, OSAP or JKP series of another anomaly whose returns are most correlated with its own."}
      - {name: nearest_anomaly, data_type: varchar, description: "That series' name."}
      - {name: nearest_correlation, data_type: double, description: "The correlation, which may be negative."}
      - {name: spanning_alpha, data_type: double, description: "Alpha over up to three nearest anomalies together, as a decimal a month."}
      - {name: spanning_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic. Null if they fit exactly."}
      - {name: rank_ic, data_type: double, description: "For an own signal, the mean rank correlation with next month's returns, times its sign."}

  - name: strategy_neighbours
    description: >
      One row per strategy and each of its three nearest known anomalies, by the size of the
      correlation of gross returns. Known only at the end of the data.
    config:
      meta: {full_sample: It judges whole histories.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, rank]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: rank, data_type: integer, description: "1 is the nearest."}
      - {name: neighbour_id, data_type: varchar, description: "A sort, OSAP or JKP series: the nearest of those that share its source and name. Never a version of the strategy itself."}
      - {name: neighbour_name, data_type: varchar, description: "Its name."}
      - {name: correlation, data_type: double, description: "Over the months that both have."}
      - {name: n_months, data_type: integer, description: "Those months: at least 36, and half as many as any known anomaly shares."}
      - {name: spanning_alpha, data_type: double, description: "Intercept of the regression on neighbours 1 to rank together, as a decimal a month. Null if they are collinear or share under 36 months."}
      - {name: spanning_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic. Null if they fit exactly."}
      - {name: spanning_r_squared, data_type: double, description: "Share of variance that they explain."}
      - {name: n_spanning_months, data_type: integer, description: "Months in that regression."}

  - name: grs_tests
    description: >
      One row per sort, built in or on an own signal, and factor model: Gibbons, Ross and Shanken's
      test that all its portfolios have zero alpha before costs. Known only at the end of the data.
    config:
      meta: {full_sample: It judges whole histories.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, factor_model]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: factor_model, data_type: varchar, description: "capm, ff3, ff5 or ff5_umd."}
      - {name: n_portfolios, data_type: integer, description: "Portfolios tested: those with a return in at least half of the sort's months."}
      - {name: n_months, data_type: integer, description: "Months with all of them and the factors: at least 24 more than there are portfolios and factors."}
      - {name: grs_statistic, data_type: double, description: "The F statistic."}
      - {name: p_value, data_type: double, description: "Exact for independent normal residuals. Not adjusted for multiple testing."}
      - {name: mean_absolute_alpha, data_type: double, description: "Mean size of the portfolios' alphas, as a decimal a month."}
