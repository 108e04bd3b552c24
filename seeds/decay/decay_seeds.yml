seeds:
  - name: decay_specifications
    description: >
      One row per regression across strategies, numbered as in the paper's table. The outcome and
      the terms, which spaces separate, are variables of decay_variables. Add a row to fit another.
    config:
      column_types:
        exhibit: varchar
        regression: integer
        outcome: varchar
        terms: varchar
        has_intercept: boolean
