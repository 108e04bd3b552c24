seeds:
  - name: exit_payoffs
    description: >
      The return assumed for an exit whose own is unknown (Shumway, 1997; Shumway and Warther,
      1999). An empty source or exchange matches any; the most specific row wins.
    config:
      column_types: {exit_class: varchar, source: varchar, exchange: varchar, payoff: double}

  - name: cost_models
    description: >
      One row per way to estimate a stock's spread: from quotes where is_quote_used and they
      exist, else the mean daily Corwin-Schultz estimate over window_months (at least min_days
      of them, each floored at zero if is_floored_daily), all times multiplier. A stock that
      trades under edge_below_dollar_volume (millions a day) takes EDGE instead where that is
      higher.
    config:
      column_types:
        cost_model: varchar
        is_quote_used: boolean
        is_floored_daily: boolean
        window_months: integer
        min_days: integer
        edge_below_dollar_volume: double
        multiplier: double
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [cost_model]}

  - name: tick_sizes
    description: >
      The finest price step in common use on the main US exchanges, in dollars, by month and
      as-traded price (from min_price, below max_price). An estimated spread is never less.
    config:
      column_types:
        {valid_from: date, valid_to: date, min_price: double, max_price: double, tick: double}
