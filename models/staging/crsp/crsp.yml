models:
  - name: crsp_stocks
    description: One row per line of a daily or monthly stock file, under the legacy column names.
  - name: crsp_names
    description: One row per line of stksecurityinfohist or of a legacy names table.
  - name: crsp_delistings
    description: One row per line of stkdelists, dsedelist or msedelist.
  - name: compustat_statements
    description: One row per line of funda or fundq, under the annual item names.
  - name: compustat_links
    description: One row per line of the link table.
  - name: crsp_faults
    description: No rows. It fails on a missing table, or on both CRSP formats at once.
  - name: crsp_months
    description: One row per stock file, permno and month, with counts and the file's frequency.
  - name: crsp_split_factors
    description: One row per permno, frequency and span, for rows that give no split factor.
  - name: crsp_exit_records
    description: One row per record of a delisting, classed by exit_classes.
  - name: stg_crsp__security_history
    description: One row per security and span with one name, exchange, SIC code and type.
  - name: stg_crsp__exits
    description: >
      One row per delisted security. delisting_return is null if unknown, and 0 if the monthly
      return holds a payoff that no other file gives.
  - name: stg_crsp__daily_prices
    description: One row per security and priced day. Returns are without the delisting payoff.
  - name: stg_crsp__monthly_prices
    description: One row per security and month. Returns are without the payoff of stg_crsp__exits.
  - name: stg_crsp__fundamentals
    description: >
      One row per gvkey, frequency and period. A quarter's flows cover that quarter. filed_on is
      null unless the results were announced four months or more after the period's end.
  - name: stg_crsp__company_links
    description: One row per security and span with one gvkey. Spans never overlap.
  - name: quality__crsp
    description: One row per file and reason, counting the rows left out or flagged.
  - name: coverage__crsp
    description: One row per thing that the CRSP and Compustat files give or lack.
