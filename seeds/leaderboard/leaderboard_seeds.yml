seeds:
  - name: leaderboard_signals
    description: >
      One row per signal, traded in both directions. The paper does not list its own, so this grid
      is ours. With P the return index: a crossover is MA(fast_days) / MA(days) - 1, a past_return
      is P[t - skip_days] / P[t - skip_days - days] - 1, and a scaled_return is that over the
      standard deviation of the last 63 daily returns. speed is a free label for grouping: here
      fast up to 10 days, medium up to 63, slow beyond.
    config:
      column_types:
        signal: varchar
        family: varchar
        days: integer
        fast_days: integer
        skip_days: integer
        speed: varchar

  - name: reconstructed_half_spreads
    description: >
      One row per year and size_group (all, or quintile 1 to 5 from small to big): the half-spread
      that French's portfolios pay, in basis points. This is a reconstruction from the paper's
      description, not Hasbrouck's data; replace it if you have better. A missing year takes the
      latest before it, and years before the first take the first.
    config:
      column_types:
        year: integer
        size_group: varchar
        main_bps: double
        lower_bps: double
        upper_bps: double
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [year, size_group]}
      - anomaly_warehouse.holds:
          arguments:
            claims:
              - size_group in ('all', '1', '2', '3', '4', '5')
              - coalesce(0 <= lower_bps and lower_bps <= main_bps and main_bps <= upper_bps, false)
