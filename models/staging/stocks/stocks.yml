models:
  - name: stocks_settings
    description: >
      One row. price_basis says whether close and volume in the price files are as traded
      or split-adjusted. item_mnemonics hands the accounting items to the file reader.
  - name: stocks_securities
    description: One row per ticker and valid_from, with the user's words translated.
  - name: stocks_ticker_spells
    description: One row per ticker and span of days in which it stands for one security.
  - name: stocks_daily_rates
    description: One row per currency and calendar day, with the last rate of the 35 days before.
  - name: stocks_tickers
    description: One row per ticker in the price files, with the basis of its prices.
  - name: stocks_price_rows
    description: One row per row of a price file, with its security and any reason to leave it out.
  - name: stocks_repeated_days
    description: One row per security and day that the files hold twice. Conflicts stop the build.
  - name: stocks_split_spells
    description: One row per split that a price file states, with the product of those so far.
  - name: stocks_price_counts
    description: One row per security, ticker, file and reason for leaving rows out, if any.
  - name: stocks_currencies
    description: >
      One row per currency in use. Stops the build if currencies would be mixed, or if amounts
      are too large to be millions.
  - name: stocks_statement_rows
    description: One row per row of a fundamentals file, with its company and exchange rate.
  - name: stocks_statements
    description: One row per company, frequency, period and filing, in dollars.
  - name: stg_stocks__daily_prices
    description: One row per security and day, in dollars and on one split basis.
  - name: stg_stocks__security_history
    description: One row per security and valid_from. An undescribed ticker is a common stock.
  - name: stg_stocks__exits
    description: One row per security and delisting date.
  - name: stg_stocks__fundamentals
    description: >
      One row per company, frequency, period and filing. A company without annual reports gets
      years made of four consecutive quarters, each as it was known on that filing date.
  - name: stg_stocks__analysts
    description: One row per security and date, for the nearest fiscal period.
  - name: stg_stocks__pools
    description: One row per pool, security and day of joining.
  - name: quality__stocks
    description: One row per file and reason, and one for each suspicious return.
  - name: coverage__stocks
    description: One row per thing that stocks/ may supply, and what follows if it does not.
