models:
  - name: strategies
    description: One row per monthly return series, whatever its origin.
    config:
      meta: {full_sample: It lists the series that the whole data gives.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "The source, then what tells series of that source apart, such as osap:Mom12m or sort:decile_ew:momentum_12_2."}
      - {name: source, data_type: varchar, description: "sort, signal (a sort on an own signal), osap, jkp, own, meta, regime or arbitrage."}
      - {name: name, data_type: varchar, description: "The characteristic, predictor or series."}
      - {name: sort_spec, data_type: varchar, description: "For our sorts, a row of the sort_specs seed."}
      - {name: anomaly_group, data_type: varchar, description: "The source's own group, category or theme."}
      - {name: region, data_type: varchar, description: "The market, where the source names one."}
      - {name: factor_set, data_type: varchar, description: "The factors that its alphas use: french or universe. Null if none apply."}
      - {name: sample_start, data_type: date, description: First day of the original study's sample.}
      - {name: sample_end, data_type: date, description: Last day of the original study's sample.}
      - {name: published_on, data_type: date, description: "Publication date; 31 December where only the year is known."}
      - {name: is_simulated, data_type: boolean, description: Whether the build ran on a simulated market.}

  - name: strategy_returns
    description: One row per strategy and month held. Known at the close of month_end.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, month_end]}
      - anomaly_warehouse.finite
      - anomaly_warehouse.holds:
          name: strategy_returns_are_plausible
          arguments:
            claims: [month_end = last_day(month_end), turnover >= 0, cost >= 0]
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: gross_return, data_type: double, description: "Decimal return before costs."}
      - {name: turnover, data_type: double, description: "Buys plus sells over capital, in the trade that opened the month. Null if holdings are unknown."}
      - {name: cost, data_type: double, description: "Half-spreads paid on that trade, over capital. Null if unknown, never zero."}
      - {name: null_reason, data_type: varchar, description: Why gross_return is null.}
      - {name: net_return, data_type: double, description: gross_return less cost.}
