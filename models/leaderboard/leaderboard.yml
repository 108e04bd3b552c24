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

unit_tests:
  - name: mega_caps_are_the_largest_of_the_month_before_or_else_the_most_traded
    model: leaderboard_members
    overrides:
      vars: {paper_comparable: []}
    given:
      - input: ref('leaderboard_settings')
        rows: [{n_mega_caps: 1}]
      - input: ref('security_months')
        format: csv
        rows: |
          security_id,month_index,market_cap,dollar_volume,is_in_universe
          a,1,9,1,true
          b,1,5,8,true
          fund,1,99,99,false
          a,2,9,1,true
          b,2,50,8,true
          a,3,,7,true
          b,3,,2,true
    expect:
      rows:
        - {security_id: a, held_month_index: 2}
        - {security_id: b, held_month_index: 3}
        - {security_id: a, held_month_index: 4}

  - name: a_stock_pays_its_quote_then_the_median_of_recent_quotes_then_last_months_estimate
    model: leaderboard_stock_panel
    given:
      - input: ref('leaderboard_signals')
        rows: [{days: 252}]
      - input: ref('leaderboard_members')
        rows: [{security_id: a, held_month_index: 24005}]
      - input: ref('security_spreads')
        format: csv
        rows: |
          security_id,month_end,cost_model,half_spread
          a,2000-05-31,main,0.5
          a,2000-05-31,upper,0.75
          a,2000-06-30,main,9
      - input: ref('security_days')
        format: csv
        rows: |
          security_id,date,month_index,total_return,quoted_half_spread,midpoint_to_close
          a,2000-01-03,24000,0,1,1
          a,2000-01-04,24000,1,2,0.75
          a,2000-01-05,24000,0,9,
          a,2000-01-06,24000,0,0,
          a,2000-06-01,24005,0,,
    expect:
      format: csv
      rows: |
        is_member,main_half_spread,upper_half_spread,midpoint_return
        false,1,2,
        false,2,4,0.5
        false,9,18,
        false,2,4,
        true,0.5,0.75,

  - name: a_portfolio_pays_the_half_spread_of_its_size_in_the_nearest_year
    model: leaderboard_library_panels
    given:
      - input: ref('reconstructed_half_spreads')
        format: csv
        rows: |
          year,size_group,main_bps
          1980,all,10000
          2010,all,20000
          1980,1,30000
          1980,2,40000
      - input: ref('input_library_returns')
        format: csv
        rows: |
          dataset,frequency,weighting,series_position,date,value
          49_Industry_Portfolios,daily,value,1,1970-01-02,0
          49_Industry_Portfolios,daily,value,1,2009-01-02,0
          49_Industry_Portfolios,daily,value,1,2020-01-02,0
          49_Industry_Portfolios,daily,equal,1,2020-01-02,0
          25_Portfolios_5x5,daily,value,5,1990-01-02,0
          25_Portfolios_5x5,daily,value,6,1990-01-02,0
    expect:
      rows:
        - {panel: industries, main_half_spread: 1}
        - {panel: industries, main_half_spread: 1}
        - {panel: industries, main_half_spread: 2}
        - {panel: size_value, main_half_spread: 3}
        - {panel: size_value, main_half_spread: 4}

  - name: files_are_pools_alone_and_together_where_days_compound_to_whole_months
    model: leaderboard_own_pools
    given:
      - input: ref('input_own_returns')
        format: csv
        rows: |
          name,file_stem,date,frequency,value
          a,pair,2000-01-31,monthly,1
          b,pair,2000-01-31,monthly,2
          c,single,2000-01-31,daily,1
      - input: ref('backtest_months')
        format: csv
        rows: |
          name,value,is_whole
          a,1,true
          b,2,true
          c,2,true
          c,9,false
      - input: ref('signal_returns')
        rows: []
    expect:
      format: csv
      rows: |
        panel,name,is_daily,value
        pair,a,false,1
        pair,b,false,2
        all_backtests,a,false,1
        all_backtests,b,false,2
        all_backtests,c,false,2
