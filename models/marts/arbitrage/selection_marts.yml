models:
  - name: arbitrage_selection
    description: >
      One row per candidate model that formed a book, losers included, with its frictionless results
      before the holdout. Known at the close of selected_on, and empty until then.
    config:
      meta: {known_on: selected_on}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [model]}
      - anomaly_warehouse.finite
    columns:
      - {name: model, data_type: varchar, description: "{{ doc('arbitrage_model') }}"}
      - {name: family, data_type: varchar, description: "{{ doc('arbitrage_family') }}"}
      - {name: selected_on, data_type: date, description: "{{ doc('arbitrage_selected_on') }}"}
      - {name: screening_sharpe, data_type: double, description: "Annual Sharpe ratio in the screening window. Null unless most of its months have a return."}
      - {name: screening_alpha, data_type: double, description: "Monthly CAPM alpha in that window. Null with under 24 months."}
      - {name: screening_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: validation_sharpe, data_type: double, description: "Annual Sharpe ratio in the validation window. Null unless most of its months have a return."}
      - {name: validation_alpha, data_type: double, description: "Monthly CAPM alpha in that window. Null with under 24 months."}
      - {name: validation_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: is_shortlisted, data_type: boolean, description: "Whether it was in the better half of its family by screening_sharpe."}
      - {name: is_selected, data_type: boolean, description: "Whether it had the best validation_sharpe of its family's shortlist."}

  - name: arbitrage_levers
    description: >
      One row per family and combination of levers tried on its representative, losers included,
      over the screening and validation windows together. Known at the close of selected_on, and
      empty until then.
    config:
      meta: {known_on: selected_on}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family, trial]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('arbitrage_family') }}"}
      - {name: trial, data_type: integer, description: "The combination's number. The lower wins a tie."}
      - {name: strategy_id, data_type: varchar, description: "The strategy that the winning trial becomes."}
      - {name: model, data_type: varchar, description: "{{ doc('arbitrage_model') }}"}
      - {name: selected_on, data_type: date, description: "{{ doc('arbitrage_selected_on') }}"}
      - {name: volatility_target, data_type: double, description: "The annual volatility of each target book in its window, before the cap."}
      - {name: gross_cap, data_type: double, description: "The most gross exposure that a target book may have. Null if there is no cap."}
      - {name: band, data_type: double, description: "Trades under this share of net asset value are skipped."}
      - {name: relative_band, data_type: double, description: "Trades under this share of the target position are skipped."}
      - {name: gross_sharpe, data_type: double, description: "Annual Sharpe ratio of the executed book before costs. Null if it never traded."}
      - {name: net_sharpe, data_type: double, description: "The same after costs. Null if they are unknown."}
      - {name: selection_basis, data_type: varchar, description: "Which Sharpe ratio chose: net, or gross where most months have no costs."}
      - {name: capm_alpha, data_type: double, description: "Monthly CAPM alpha on that basis. Null with under 24 months."}
      - {name: capm_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic."}
      - {name: mean_turnover, data_type: double, description: "Mean monthly buys plus sells over net asset value."}
      - {name: mean_gross_exposure, data_type: double, description: "Mean of longs plus shorts over net asset value."}
      - {name: mean_net_exposure, data_type: double, description: "Mean of longs less shorts over net asset value."}
      - {name: mean_holdings, data_type: double, description: "Mean number of stocks held."}
      - {name: mean_cost, data_type: double, description: "The cost drag: mean monthly cost over net asset value. Null if unknown."}
      - {name: is_selected, data_type: boolean, description: "Whether it had its family's best Sharpe ratio."}
