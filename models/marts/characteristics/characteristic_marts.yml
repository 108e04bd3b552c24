models:
  - name: characteristic_catalog
    description: One row per characteristic, as declared.
    config:
      meta: {full_sample: "Describes the declarations, not the data."}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [characteristic]}
      - anomaly_warehouse.finite
    columns:
      - {name: characteristic, data_type: varchar, description: Its column in the wide tables.}
      - {name: family, data_type: varchar, description: The family model that computes it.}
      - name: sign
        data_type: integer
        description: 1 if high values are expected to earn more, -1 if less.
      - {name: anomaly_group, data_type: varchar, description: "Its theme, such as Momentum."}
      - {name: formula, data_type: varchar, description: Its definition.}
      - name: full_formula
        data_type: varchar
        description: The formula, then those of its ingredients. The counts are taken from this.
      - {name: description, data_type: varchar, description: Its meaning in words.}
      - {name: paper, data_type: varchar, description: Authors and year of the paper credited.}
      - name: sample_start
        data_type: date
        description: 1 January of the first year of the paper's sample. Null if unknown.
      - name: sample_end
        data_type: date
        description: 31 December of the last year of the paper's sample. Null if unknown.
      - name: published_on
        data_type: date
        description: 31 December of the paper's year. Null without a paper.
      - name: leg_quantile
        data_type: double
        description: Share of stocks in each leg of the paper's sort; 0.1 if it has no known sort.
      - name: bottom_leg_max
        data_type: double
        description: For a discrete score, the highest value of the bottom leg. Otherwise null.
      - name: top_leg_min
        data_type: double
        description: For a discrete score, the lowest value of the top leg. Otherwise null.
      - {name: is_in_decay_72, data_type: boolean, description: One of the decay paper's 72.}
      - name: is_in_fnw_62
        data_type: boolean
        description: One of the 62 of Freyberger, Neuhierl and Weber (2020).
      - name: is_in_frontier_140
        data_type: boolean
        description: In our reconstruction of the Markov-switching paper's 140.
      - name: accounting_items
        data_type: varchar
        description: The statement items in the formula and its ingredients. Null if none.
      - {name: n_accounting_items, data_type: integer, description: How many those are.}
      - name: n_operations
        data_type: integer
        description: >
          Arithmetic signs, comparisons and functions in the formula and its ingredients. Lags and
          guards against missing or negative values do not count.
