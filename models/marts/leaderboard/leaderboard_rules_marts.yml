models:
  - name: leaderboard_subpools
    description: >
      One row per panel, basis and part of the signal grid: how the gain from width depends on the
      pool.
    config:
      meta: {full_sample: Averages over all epochs.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel, basis, cost_model, delay_days, subpool]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - {name: basis, data_type: varchar, description: "{{ doc('leaderboard_basis') }}"}
      - {name: cost_model, data_type: varchar, description: "{{ doc('leaderboard_cost_model') }}"}
      - {name: delay_days, data_type: integer, description: "{{ doc('leaderboard_delay_days') }}"}
      - {name: is_headline, data_type: boolean, description: "{{ doc('leaderboard_is_headline') }}"}
      - name: subpool
        data_type: varchar
        description: "all, or a condition on family, speed or direction, such as speed!=slow."
      - {name: n_epochs, data_type: integer, description: "{{ doc('leaderboard_n_epochs') }}"}
      - name: n_candidates
        data_type: integer
        description: "The size of the pool, at its largest."
      - {name: narrow_width, data_type: integer, description: "{{ doc('leaderboard_narrow_width') }}"}
      - {name: wide_width, data_type: integer, description: "{{ doc('leaderboard_wide_width') }}"}
      - name: report
        data_type: double
        description: The annual in-sample return of the wide search's winner.
      - {name: choice, data_type: double, description: Its annual return out of sample.}
      - {name: choice_low, data_type: double, description: "{{ doc('leaderboard_low') }}"}
      - {name: choice_high, data_type: double, description: "{{ doc('leaderboard_high') }}"}
      - {name: pick_best_gain, data_type: double, description: "{{ doc('leaderboard_pick_best_gain') }}"}
      - {name: pick_best_gain_low, data_type: double, description: "{{ doc('leaderboard_low') }}"}
      - {name: pick_best_gain_high, data_type: double, description: "{{ doc('leaderboard_high') }}"}
      - {name: top_4_gain, data_type: double, description: "{{ doc('leaderboard_top_4_gain') }}"}
      - {name: top_4_gain_low, data_type: double, description: "{{ doc('leaderboard_low') }}"}
      - {name: top_4_gain_high, data_type: double, description: "{{ doc('leaderboard_high') }}"}
      - name: narrow_turnover
        data_type: double
        description: The annual turnover of the narrow search's winner.

  - name: leaderboard_families
    description: >
      One row per panel, view and kind of signal that ever reached the top ten.
    config:
      meta: {full_sample: Averages over all epochs.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel, basis, cost_model, delay_days, family, speed, direction]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - {name: basis, data_type: varchar, description: "{{ doc('leaderboard_basis') }}"}
      - {name: cost_model, data_type: varchar, description: "{{ doc('leaderboard_cost_model') }}"}
      - {name: delay_days, data_type: integer, description: "{{ doc('leaderboard_delay_days') }}"}
      - {name: is_headline, data_type: boolean, description: "{{ doc('leaderboard_is_headline') }}"}
      - {name: family, data_type: varchar, description: "{{ doc('leaderboard_family') }}"}
      - {name: speed, data_type: varchar, description: "{{ doc('leaderboard_speed') }}"}
      - {name: direction, data_type: varchar, description: "{{ doc('leaderboard_direction') }}"}
      - name: share
        data_type: double
        description: Its share of the top-ten places over all epochs.
      - name: choice
        data_type: double
        description: The mean annual return of those places out of sample.

  - name: leaderboard_rules
    description: >
      One row per panel, basis and rule, applied to the whole pool: the paper's Figure 5. Trades are
      netted across strategies, and changing the mix between epochs is paid for. Own backtests have
      no trades to net.
    config:
      meta: {full_sample: Averages over all epochs.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel, basis, cost_model, delay_days, rule]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - {name: basis, data_type: varchar, description: "{{ doc('leaderboard_basis') }}"}
      - {name: cost_model, data_type: varchar, description: "{{ doc('leaderboard_cost_model') }}"}
      - {name: delay_days, data_type: integer, description: "{{ doc('leaderboard_delay_days') }}"}
      - {name: is_headline, data_type: boolean, description: "{{ doc('leaderboard_is_headline') }}"}
      - name: rule
        data_type: varchar
        description: >
          top_1, top_4, top_16, bayes_top_1, bayes_top_4, posterior_weights, ridge_mean_variance,
          equal_weights or equal_weights_better_direction.
      - {name: n_epochs, data_type: integer, description: "{{ doc('leaderboard_n_epochs') }}"}
      - {name: choice, data_type: double, description: "{{ doc('leaderboard_choice') }}"}
      - {name: choice_low, data_type: double, description: "{{ doc('leaderboard_low') }}"}
      - {name: choice_high, data_type: double, description: "{{ doc('leaderboard_high') }}"}
      - {name: gross_choice, data_type: double, description: "{{ doc('leaderboard_gross_choice') }}"}
      - {name: cost, data_type: double, description: "{{ doc('leaderboard_cost') }}"}
      - {name: turnover, data_type: double, description: "{{ doc('leaderboard_turnover') }}"}
      - name: sharpe
        data_type: double
        description: The annual Sharpe ratio out of sample. Null if nothing was ever held.
      - name: mean_strategies_held
        data_type: double
        description: "Strategies with a positive weight, on average."
      - name: cash_share
        data_type: double
        description: The share of epochs in which the rule chose cash.
      - {name: note, data_type: varchar, description: "Why a row is all zeros, where it is."}

  - name: leaderboard_overfitting
    description: >
      One row per panel and basis: is the whole sample's best strategy better than luck?
    config:
      meta: {full_sample: Tests the whole sample.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel, basis, cost_model, delay_days]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - {name: basis, data_type: varchar, description: "{{ doc('leaderboard_basis') }}"}
      - {name: cost_model, data_type: varchar, description: "{{ doc('leaderboard_cost_model') }}"}
      - {name: delay_days, data_type: integer, description: "{{ doc('leaderboard_delay_days') }}"}
      - {name: is_headline, data_type: boolean, description: "{{ doc('leaderboard_is_headline') }}"}
      - name: candidate
        data_type: varchar
        description: The strategy with the best Sharpe ratio over the whole sample.
      - {name: n_candidates, data_type: integer, description: The number of trials.}
      - name: frequency
        data_type: varchar
        description: "daily, or monthly: daily samples of over 1,260 days are summed to months."
      - {name: n_returns, data_type: integer, description: The number of those returns.}
      - {name: sharpe, data_type: double, description: The best strategy's annual Sharpe ratio.}
      - name: probabilistic_sharpe
        data_type: double
        description: "Confidence that it is truly above zero, had it been the only trial."
      - name: deflated_sharpe
        data_type: double
        description: >
          Confidence that it beats the best that luck gives this many trials. Too harsh where trials
          truly differ, as they do in costs.
      - name: overfitting_probability
        data_type: double
        description: >
          How often the best on half of 16 blocks is no better than the median on the others. About
          0.5 for noise.
      - name: spa_p_value
        data_type: double
        description: Hansen's consistent p-value for no strategy beating cash.
      - {name: has_winner, data_type: boolean, description: Whether spa_p_value is 0.01 or less.}
