models:
  - name: leaderboard_settings
    description: One row. The study's settings, checked.
  - name: leaderboard_library_panels
    description: One row per French portfolio and day, with its reconstructed half-spreads.
  - name: leaderboard_members
    description: >
      One row per mega-cap and month held, chosen at the end of the month before: by market cap
      where half of the universe has one, else by dollar volume. Ties all get in.
  - name: leaderboard_stock_panel
    description: >
      One row per day with a return of a stock that is, was or will soon be a mega-cap. Only
      is_member rows can be held. The half-spread is the day's quote, else the median of the last
      21 quotes if the latest is at most 92 days old, else last month's estimate.
  - name: leaderboard_stock_exits
    description: One row per delisted stock, with the days that say who bears its payoff, and when.
  - name: leaderboard_own_panels
    description: One row per asset and day of the user's panels.
  - name: leaderboard_own_pools
    description: One row per pool, own backtest and date, at the pool's frequency.
  - name: leaderboard_results
    description: >
      Every table that the Python models compute, stacked. `output` names the table of a row, and
      the columns of the others are null.
  - name: coverage__leaderboard
    description: One row per panel and part of the study, saying whether it ran and why not.
  - name: examinations__leaderboard
    description: One row per panel or pool that the study looked at, for the evidence ledger.
