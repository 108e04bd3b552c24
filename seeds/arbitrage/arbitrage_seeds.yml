seeds:
  - name: arbitrage_models
    description: >
      One row per way to turn a window of features and returns into a book. A strategy joins
      `strategies`, a comparison gets performance figures only, and candidates compete within their
      family. docs/arbitrage.md describes the columns.
    config:
      column_types:
        model: varchar
        role: varchar
        family: varchar
        universe: varchar
        variant: varchar
        n_eigenvectors: integer
        volatility_target: double
        max_depth: integer
        n_rounds: integer
        learning_rate: double
        min_leaf_share: double
        n_bins: integer

  - name: arbitrage_lever_values
    description: >
      The values to try for each lever. Every volatility_target is tried with every gross_cap
      (empty for none) and every band, of either kind: band is a share of net asset value, and
      relative_band a share of the target position.
    config:
      column_types: {lever: varchar, value: double}
