seeds:
  - name: stocks_vocabulary
    description: >
      One row per word that a column in stocks/ may hold, with its meaning. Words are in lower
      case, with underscores for spaces and hyphens.
    config:
      column_types: {field: varchar, word: varchar, meaning: varchar}
