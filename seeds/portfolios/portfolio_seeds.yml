seeds:
  - name: sort_specs
    description: >
      One row per way to sort. Every characteristic and own signal is sorted under each.
      docs/portfolios.md explains the columns.
    config:
      column_types:
        sort_spec: varchar
        n_portfolios: integer
        tail_share: double
        weighting: varchar
        breakpoints: varchar
        min_price: double
        min_market_cap: double
        pool: varchar
        size_groups: integer
        size_sort: varchar
        holding_months: integer
        hold_share: double
        cost_model: varchar
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [sort_spec]}
