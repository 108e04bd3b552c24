models:
  - name: arbitrage_features
    description: >
      One row per formation month and characteristic that its weights use. Known at the close of
      month_end.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [month_end, characteristic]}
      - anomaly_warehouse.finite
    columns:
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: characteristic, data_type: varchar, description: "A row of characteristic_catalog."}
      - {name: covered_share, data_type: double, description: "Share of the stocks with a full history that have it in every month of the window."}

  - name: arbitrage_universes
    description: >
      One row per universe and month, with the stocks lost at each screen in turn. Known at the
      close of month_end.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [universe, month_end]}
      - anomaly_warehouse.finite
      - anomaly_warehouse.holds:
          name: arbitrage_screens_account_for_every_stock
          arguments:
            claims:
              - >
                n_listed - n_stocks
                = n_lost_history + n_lost_features + n_lost_next_return + n_lost_volume + n_lost_size
    columns:
      - {name: universe, data_type: varchar, description: "{{ doc('arbitrage_universe') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: n_listed, data_type: integer, description: "Stocks in the warehouse's universe."}
      - {name: n_lost_history, data_type: integer, description: "Lost for a missing month or return in the estimation window."}
      - {name: n_lost_features, data_type: integer, description: "Lost for lacking one of the month's features somewhere in the window."}
      - {name: n_lost_next_return, data_type: integer, description: "Lost for lacking next month's return. Zero unless the build is paper-comparable."}
      - {name: n_lost_volume, data_type: integer, description: "Lost for having no volume in the month."}
      - {name: n_lost_size, data_type: integer, description: "Lost for a market cap that is unknown, or not above size_breakpoint."}
      - {name: n_stocks, data_type: integer, description: "Stocks left."}
      - {name: size_breakpoint, data_type: double, description: "The 10th percentile of market cap, in millions of dollars. Null if most stocks have none, when no size screen applies."}

  - name: arbitrage_members
    description: >
      One row per stock and formation month in either universe, with the annual statement behind its
      accounting features. Known at the close of month_end.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [security_id, month_end]}
      - anomaly_warehouse.finite
    columns:
      - {name: security_id, data_type: varchar, description: "{{ doc('security_id') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: is_in_all, data_type: boolean, description: "Whether it passes every screen of the universe all."}
      - {name: is_in_nyse, data_type: boolean, description: "Whether it passes every screen of the universe nyse."}
      - {name: period_end, data_type: date, description: "The end of the latest fiscal year in use. Null without a statement."}
      - {name: filed_on, data_type: date, description: "When the version in use was filed. Null if the source does not say."}

  - name: arbitrage_fits
    description: >
      One row per model and formation month in which it was fitted. A candidate that was not
      selected has no holdout rows. Known at the close of month_end.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [model, month_end]}
      - anomaly_warehouse.finite
    columns:
      - {name: model, data_type: varchar, description: "{{ doc('arbitrage_model') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: family, data_type: varchar, description: "{{ doc('arbitrage_family') }}"}
      - {name: universe, data_type: varchar, description: "{{ doc('arbitrage_universe') }}"}
      - {name: stage, data_type: varchar, description: "{{ doc('arbitrage_stage') }}"}
      - {name: n_stocks, data_type: integer, description: "Stocks in the sample."}
      - {name: n_features, data_type: integer, description: "Features used, as listed in arbitrage_features."}
      - {name: is_formed, data_type: boolean, description: "Whether the month has a target book. Without one, the next month is spent in cash."}
      - {name: reason, data_type: varchar, description: "Why there is no book, or how the fit was adjusted. Null in an ordinary month."}

  - name: arbitrage_weights
    description: >
      One row per strategy, stock and formation month with a target or a position, for the month
      after. Known at the close of month_end.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, security_id, month_end]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: security_id, data_type: varchar, description: "{{ doc('security_id') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: target_weight, data_type: double, description: "{{ doc('arbitrage_target_weight') }}"}
      - {name: executed_weight, data_type: double, description: "{{ doc('arbitrage_executed_weight') }}"}

  - name: arbitrage_target_book
    description: >
      One row per strategy and stock to hold or close in the month after the data ends. Known at the
      close of month_end.
    config:
      meta: {full_sample: It shows the latest month only.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, security_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: security_id, data_type: varchar, description: "{{ doc('security_id') }}"}
      - {name: month_end, data_type: date, description: "The last month of the data."}
      - {name: ticker, data_type: varchar, description: "The symbol, as the source gives it."}
      - {name: target_weight, data_type: double, description: "{{ doc('arbitrage_target_weight') }}"}
      - {name: drifted_weight, data_type: double, description: "Last month's position after its return, as a share of net asset value."}
      - {name: executed_weight, data_type: double, description: "{{ doc('arbitrage_executed_weight') }}"}
      - {name: trade, data_type: double, description: "executed_weight less drifted_weight. Positive is a purchase."}
      - {name: half_spread, data_type: double, description: "Cost per dollar traded. Null if the source has no spreads."}
