models:
  - name: portfolio_returns
    description: >
      One row per characteristic or own signal, sort spec, portfolio and month held. Formed at the
      previous month's close; known at the close of month_end.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [characteristic, sort_spec, portfolio, month_end]}
      - anomaly_warehouse.finite
      - anomaly_warehouse.holds:
          name: portfolio_returns_are_plausible
          arguments:
            claims:
              - turnover between 0 and 2 + 1e-9
              - cost between 0 and turnover + 1e-9
              - imputed_spread_share between 0 and 1 + 1e-9
              - (gross_return is null) = (null_reason is not null)
    columns:
      - {name: characteristic, data_type: varchar, description: The characteristic or own signal sorted on.}
      - {name: sort_spec, data_type: varchar, description: A row of the sort_specs seed.}
      - {name: portfolio, data_type: integer, description: "1 holds the lowest values. A double sort numbers on through each larger size group."}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: size_group, data_type: integer, description: "1 holds the smallest stocks, and all of them in a single sort."}
      - {name: leg, data_type: varchar, description: "bottom or top for the extreme portfolios, else null."}
      - {name: gross_return, data_type: double, description: "Decimal return before costs, exit payoffs included."}
      - {name: turnover, data_type: double, description: "Sum of |target - drifted weight| in the trade that opened the month; 1 when starting from cash."}
      - {name: cost, data_type: double, description: "Half-spreads paid on that trade, over capital. Null if the source has no spreads."}
      - {name: imputed_spread_share, data_type: double, description: Share of the target weight in stocks whose spread was filled in.}
      - {name: n_stocks, data_type: integer, description: Stocks held.}
      - {name: null_reason, data_type: varchar, description: Why gross_return is null.}
