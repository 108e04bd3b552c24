seeds:
  - name: samples
    description: >
      One row per period that you declare as discovery, holdout or sealed. Empty by default, so
      nothing is sealed. docs/evidence.md explains the columns.
    config:
      column_types: {sample: varchar, status: varchar, data: varchar, first_date: date, last_date: date}
