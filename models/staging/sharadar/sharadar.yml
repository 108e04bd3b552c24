models:
  - name: sharadar_sep
    description: One row per line of SEP, typed and otherwise as downloaded.
  - name: sharadar_daily
    description: One row per line of DAILY, with its market cap in millions of dollars.
  - name: sharadar_sf1
    description: One row per line of SF1, in every dimension and in the reporting currency.
  - name: sharadar_tickers
    description: One row per line of TICKERS, so several for most securities.
  - name: sharadar_actions
    description: One row per line of ACTIONS or, where is_index_event, of SP500.
  - name: sharadar_months
    description: One row per file, ticker and month of SEP and DAILY, with counts and extremes.
  - name: sharadar_symbols
    description: One row per file and ticker. downloaded_on is the file's newest lastupdated.
  - name: sharadar_faults
    description: No rows. It fails on a missing table, mixed downloads or rescaled market caps.
  - name: sharadar_securities
    description: One row per permaticker of a stock, with the ticker that this download gives it.
  - name: sharadar_events
    description: One row per corporate action, with its security and its rule in exit_classes.
  - name: stg_sharadar__security_history
    description: One row per security and change of exchange or SIC code.
  - name: stg_sharadar__daily_prices
    description: One row per security and day. A view, which joins SEP to DAILY on each read.
  - name: stg_sharadar__exits
    description: One row per security and month with evidence of an exit. Payoffs are unknown.
  - name: stg_sharadar__fundamentals
    description: >
      One row per company, frequency, period and filing, known on filed_on. In millions of dollars,
      with share counts and per-share items as they were reported.
  - name: stg_sharadar__pools
    description: One row per security and span of membership of the S&P 500.
  - name: quality__sharadar
    description: One row per file and reason, counting the rows left out or flagged.
  - name: coverage__sharadar
    description: One row per thing that the Sharadar files give, lack or approximate.
