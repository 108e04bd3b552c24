models:
  - name: statement_periods
    description: >
      One row per company, frequency, vintage and fiscal period, known from available_on. Rows that
      share a history_id are consecutive periods. is_newest marks those that were at some time the
      company's latest period.
  - name: statement_items
    description: The rows of statement_periods, with the items of the filing that each stands for.
  - name: annual_histories
    description: The annual rows of statement_items, with proxies filled in and shared ingredients.
  - name: annual_statements
    description: One row per version of a company's newest fiscal year, known from available_on.
  - name: statement_months
    description: >
      One row per security and month, with the statements in force at month_end. An id is null
      where there is no statement or it is stale.
  - name: universe_months
    description: The rows of statement_months that are in the universe.
