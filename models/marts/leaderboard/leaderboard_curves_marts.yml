models:
  - name: leaderboard_panels
    description: >
      One row per panel or pool: what was studied, and its headline view.
    config:
      meta: {full_sample: Describes the whole sample.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - name: origin
        data_type: varchar
        description: "library, stocks, own_panels or own_backtests."
      - name: kind
        data_type: varchar
        description: >
          signals if the grid is traded on assets, backtests if finished returns are ranked.
      - {name: frequency, data_type: varchar, description: daily or monthly.}
      - {name: basis, data_type: varchar, description: "{{ doc('leaderboard_basis') }}"}
      - {name: cost_model, data_type: varchar, description: "{{ doc('leaderboard_cost_model') }}"}
      - {name: delay_days, data_type: integer, description: "{{ doc('leaderboard_delay_days') }}"}
      - name: first_data_date
        data_type: date
        description: "The first day of data, warm-up included."
      - name: first_date
        data_type: date
        description: The panel's first day. Null if it starts after its data ends.
      - {name: last_date, data_type: date, description: The last day of data.}
      - {name: n_candidates, data_type: integer, description: The number of strategies in the pool.}
      - {name: n_epochs, data_type: integer, description: The number of complete epochs.}
      - name: is_paper_comparable
        data_type: boolean
        description: "True if members were picked with hindsight, as in the paper."
      - {name: membership, data_type: varchar, description: How assets or backtests get in.}
      - name: cost_source
        data_type: varchar
        description: "Where the half-spreads come from, or why there are none."

  - name: leaderboard_epochs
    description: >
      One row per panel and complete epoch. Known at the close of epoch_end.
    config:
      meta: {known_on: epoch_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel, epoch_start]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - {name: epoch_start, data_type: date, description: "{{ doc('leaderboard_epoch_start') }}"}
      - {name: epoch_end, data_type: date, description: "{{ doc('leaderboard_epoch_end') }}"}
      - name: in_sample_start
        data_type: date
        description: The first calendar day of the in-sample window.
      - {name: in_sample_end, data_type: date, description: Its last calendar day.}
      - name: n_in_sample
        data_type: integer
        description: "Days in sample, or months in a monthly pool."
      - {name: n_out_of_sample, data_type: integer, description: The same out of sample.}
      - name: n_candidates
        data_type: integer
        description: Strategies whose returns vary and cover every in-sample month.
      - name: has_costs
        data_type: boolean
        description: Whether every trade has a spread. Net results use only these epochs.

  - name: leaderboard_picks
    description: >
      One row per panel, view, epoch and in-sample rank up to ten. Known at the close of epoch_end.
    config:
      meta: {known_on: epoch_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel, basis, cost_model, delay_days, epoch_start, rank]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - {name: basis, data_type: varchar, description: "{{ doc('leaderboard_basis') }}"}
      - {name: cost_model, data_type: varchar, description: "{{ doc('leaderboard_cost_model') }}"}
      - {name: delay_days, data_type: integer, description: "{{ doc('leaderboard_delay_days') }}"}
      - {name: epoch_start, data_type: date, description: "{{ doc('leaderboard_epoch_start') }}"}
      - {name: epoch_end, data_type: date, description: "{{ doc('leaderboard_epoch_end') }}"}
      - {name: rank, data_type: integer, description: "1 is the best in-sample Sharpe ratio."}
      - name: candidate
        data_type: varchar
        description: "signal:direction, or an own backtest's name."
      - name: in_sample_sharpe
        data_type: double
        description: The annual Sharpe ratio that it was ranked on.
      - {name: report, data_type: double, description: "{{ doc('leaderboard_report') }}"}
      - {name: choice, data_type: double, description: "{{ doc('leaderboard_choice') }}"}
      - {name: gross_choice, data_type: double, description: "{{ doc('leaderboard_gross_choice') }}"}
      - {name: cost, data_type: double, description: "{{ doc('leaderboard_cost') }}"}
      - {name: turnover, data_type: double, description: "{{ doc('leaderboard_turnover') }}"}

  - name: leaderboard_ranks
    description: >
      One row per panel, view and in-sample rank: the leaderboard, the paper's Figure 1.
    config:
      meta: {full_sample: Averages over all epochs.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel, basis, cost_model, delay_days, rank]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - {name: basis, data_type: varchar, description: "{{ doc('leaderboard_basis') }}"}
      - {name: cost_model, data_type: varchar, description: "{{ doc('leaderboard_cost_model') }}"}
      - {name: delay_days, data_type: integer, description: "{{ doc('leaderboard_delay_days') }}"}
      - {name: is_headline, data_type: boolean, description: "{{ doc('leaderboard_is_headline') }}"}
      - {name: rank, data_type: integer, description: "1 is the best in-sample Sharpe ratio."}
      - {name: n_epochs, data_type: integer, description: "{{ doc('leaderboard_n_epochs') }}"}
      - name: in_sample_sharpe
        data_type: double
        description: The mean annual Sharpe ratio in sample.
      - {name: report, data_type: double, description: "{{ doc('leaderboard_report') }}"}
      - {name: choice, data_type: double, description: "{{ doc('leaderboard_choice') }}"}
      - {name: gross_choice, data_type: double, description: "{{ doc('leaderboard_gross_choice') }}"}
      - {name: cost, data_type: double, description: "{{ doc('leaderboard_cost') }}"}
      - {name: turnover, data_type: double, description: "{{ doc('leaderboard_turnover') }}"}
      - name: smoothed_report
        data_type: double
        description: >
          The report averaged over ranks from 4/5 to 5/4 of this one. Null unless every epoch has
          the rank.
      - name: smoothed_report_low
        data_type: double
        description: The low end of its 90% band. Null with too few epochs.
      - {name: smoothed_report_high, data_type: double, description: The high end of that band.}
      - name: smoothed_choice
        data_type: double
        description: >
          The choice averaged over ranks from 4/5 to 5/4 of this one. Null unless every epoch has
          the rank.
      - name: smoothed_choice_low
        data_type: double
        description: The low end of its 90% band. Null with too few epochs.
      - {name: smoothed_choice_high, data_type: double, description: The high end of that band.}

  - name: search_width_curves
    description: >
      One row per panel, view, portfolio size and search width: what the best top_k of a random
      `width` candidates report and earn, exactly. The paper's Figures 2 and 3. Each strategy pays
      its own costs.
    config:
      meta: {full_sample: Averages over all epochs.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [panel, basis, cost_model, delay_days, top_k, width]}
      - anomaly_warehouse.finite
    columns:
      - {name: panel, data_type: varchar, description: "{{ doc('leaderboard_panel') }}"}
      - {name: basis, data_type: varchar, description: "{{ doc('leaderboard_basis') }}"}
      - {name: cost_model, data_type: varchar, description: "{{ doc('leaderboard_cost_model') }}"}
      - {name: delay_days, data_type: integer, description: "{{ doc('leaderboard_delay_days') }}"}
      - {name: is_headline, data_type: boolean, description: "{{ doc('leaderboard_is_headline') }}"}
      - name: top_k
        data_type: integer
        description: "Strategies held, in equal weights. 1 is pick-best."
      - {name: width, data_type: integer, description: Candidates searched.}
      - {name: n_epochs, data_type: integer, description: "{{ doc('leaderboard_n_epochs') }}"}
      - {name: report, data_type: double, description: "{{ doc('leaderboard_report') }}"}
      - {name: report_low, data_type: double, description: "{{ doc('leaderboard_low') }}"}
      - {name: report_high, data_type: double, description: "{{ doc('leaderboard_high') }}"}
      - {name: choice, data_type: double, description: "{{ doc('leaderboard_choice') }}"}
      - {name: choice_low, data_type: double, description: "{{ doc('leaderboard_low') }}"}
      - {name: choice_high, data_type: double, description: "{{ doc('leaderboard_high') }}"}
      - {name: overstatement, data_type: double, description: report - choice.}
      - {name: overstatement_low, data_type: double, description: "{{ doc('leaderboard_low') }}"}
      - {name: overstatement_high, data_type: double, description: "{{ doc('leaderboard_high') }}"}
      - {name: gross_choice, data_type: double, description: "{{ doc('leaderboard_gross_choice') }}"}
      - {name: cost, data_type: double, description: "{{ doc('leaderboard_cost') }}"}
      - {name: turnover, data_type: double, description: "{{ doc('leaderboard_turnover') }}"}

  - name: leaderboard_headlines
    description: >
      One row per panel and view: the paper's Table 1.
    config:
      meta: {full_sample: Averages over all epochs.}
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
      - name: tier_difference
        data_type: double
        description: >
          The annual out-of-sample return of ranks 1 to 5 less that of ranks 6 to 50. Null in a pool
          under six.
      - {name: tier_difference_low, data_type: double, description: "{{ doc('leaderboard_low') }}"}
      - {name: tier_difference_high, data_type: double, description: "{{ doc('leaderboard_high') }}"}
      - name: tier_p_value
        data_type: double
        description: >
          Two-sided, from the block bootstrap of the epoch differences. Null under four epochs.
      - name: tier_permutation_p_value
        data_type: double
        description: >
          The paper's test, which shuffles ranks within epochs. It rejects far too often when
          neighbouring ranks are alike: use tier_p_value.
      - name: n_blocks
        data_type: integer
        description: Blocks in a bootstrap draw. Null under four epochs.
      - name: block_epochs
        data_type: integer
        description: "Epochs in a block: six by default, fewer under 24 epochs."
