models:
  - name: base_characteristics
    description: >
      One row per stock in the universe and month, with every family but cross_section joined on.
  - name: characteristics__annual
    description: One row per annual statement of annual_histories.
  - name: characteristics__quarterly
    description: One row per quarterly statement of statement_periods.
  - name: characteristics__earnings_returns
    description: >
      One row per annual statement. It uses returns up to three months after the year's end, so
      join it on statement_months.settled_annual_id only.
  - name: characteristics__valuation
    description: One row per security and month, from the newest annual statement and prices.
  - name: characteristics__industries
    description: One row per three-digit industry and month.
  - name: characteristics__analysts
    description: One row per security and month, from the month's last consensus.
  - name: characteristics__cross_section
    description: One row per stock in the universe and month, built from other characteristics.
  - name: characteristic_counts
    description: One row per characteristic, with the number of stock-months that have a value.
  - name: coverage__characteristics
    description: One row per characteristic, saying whether it has values and what it lacks.
