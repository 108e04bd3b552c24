models:
  - name: leaderboard_delays
    description: >
      One row per panel, view and ranking: the best tenth of the strategies when traded late. The
      paper's Figure 4a is the gross rows ranked with no delay.
    config:
      meta: {full_sample: Averages over all epochs.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel, basis, cost_model, delay_days, ranking]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - {name: basis, data_type: varchar, description: "{{ doc('leaderboard_basis') }}"}
      - {name: cost_model, data_type: varchar, description: "{{ doc('leaderboard_cost_model') }}"}
      - {name: delay_days, data_type: integer, description: "{{ doc('leaderboard_delay_days') }}"}
      - name: ranking
        data_type: varchar
        description: >
          no_delay if ranked on the backtest without delay, same_delay if ranked anew.
      - {name: n_epochs, data_type: integer, description: "{{ doc('leaderboard_n_epochs') }}"}
      - {name: choice, data_type: double, description: "{{ doc('leaderboard_choice') }}"}
      - {name: choice_low, data_type: double, description: "{{ doc('leaderboard_low') }}"}
      - {name: choice_high, data_type: double, description: "{{ doc('leaderboard_high') }}"}

  - name: leaderboard_lead_lag
    description: >
      One row per panel, decade and delay: Lo and MacKinlay's decomposition of the profit from
      holding each asset's return less the mean, over the number of assets. The paper's Figure 4b.
    config:
      meta: {full_sample: Uses the means of whole decades.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel, decade, delay_days]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - {name: decade, data_type: integer, description: The decade's first year.}
      - {name: delay_days, data_type: integer, description: "{{ doc('leaderboard_delay_days') }}"}
      - {name: n_days, data_type: integer, description: Days with two or more assets.}
      - name: profit
        data_type: double
        description: "The mean daily profit: own_term - cross_term + dispersion_term."
      - name: own_term
        data_type: double
        description: From each asset's covariance with its own past.
      - name: cross_term
        data_type: double
        description: From its covariance with other assets' past.
      - {name: dispersion_term, data_type: double, description: From differences in mean returns.}
      - name: annual_return
        data_type: double
        description: "The profit a year per dollar of mean gross exposure, before costs."
      - name: own_autocorrelation
        data_type: double
        description: The mean own autocovariance over the mean variance.
      - name: cross_autocorrelation
        data_type: double
        description: The mean cross-autocovariance over the mean variance.

  - name: leaderboard_autocorrelations
    description: >
      One row per panel, decade and size quintile: the day-to-day autocorrelation of size_value's
      five portfolios of that size, averaged, or of that fifth of mega_caps in equal weights.
    config:
      meta: {full_sample: Uses whole decades.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel, decade, size_quintile]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - {name: decade, data_type: integer, description: The decade's first year.}
      - {name: size_quintile, data_type: integer, description: "1 is the smallest."}
      - {name: n_days, data_type: integer, description: "Pairs of days, at least 60."}
      - name: autocorrelation
        data_type: double
        description: The correlation of a day's return with the last day's.

  - name: leaderboard_midpoints
    description: >
      One row per panel, delay and strategy that looks back at most five days, over the periods in
      which most members have quotes. A profit that midpoints lack is bid-ask bounce.
    config:
      meta: {full_sample: Averages over all quoted periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel, delay_days, candidate]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - {name: delay_days, data_type: integer, description: "{{ doc('leaderboard_delay_days') }}"}
      - {name: candidate, data_type: varchar, description: "signal:direction."}
      - {name: family, data_type: varchar, description: "{{ doc('leaderboard_family') }}"}
      - {name: direction, data_type: varchar, description: "{{ doc('leaderboard_direction') }}"}
      - {name: n_days, data_type: integer, description: Days compared.}
      - name: quoted_share
        data_type: double
        description: The share of members' days with a midpoint return. The rest use closes.
      - name: close_return
        data_type: double
        description: "The annual gross return, formed and graded on closing prices."
      - {name: midpoint_return, data_type: double, description: The same on quote midpoints.}
      - {name: turnover, data_type: double, description: Annual turnover on closing prices.}
      - {name: cost, data_type: double, description: Its annual cost under the main model.}
