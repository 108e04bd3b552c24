models:
  - name: security_days
    description: >
      One row per security and trading day, known at its close. total_return runs from the last
      price, and is null across a month without one. corwin_schultz is the signed two-day estimate
      of the full spread; edge_moment and edge_weight are the day's terms of EDGE.
    data_tests:
      - anomaly_warehouse.holds:
          name: daily_prices_are_plausible
          arguments:
            claims: [total_return >= -1, close > 0, volume >= 0, isfinite(total_return)]

  - name: trading_days
    description: One row per day on which any security has a price.

  - name: market_months
    description: One row per month with any price, up to the last complete one.

  - name: filings
    description: One row per filed version of a statement, with the first day it may be used.
    data_tests:
      - anomaly_warehouse.holds:
          name: no_filing_is_used_before_it_was_public
          arguments:
            claims: [available_on > filed_on, available_on > period_end]

  - name: filed_shares
    description: One row per company and day on which its newest share count changed.

  - name: month_prices
    description: One row per security and complete month with a price, from daily or monthly files.

  - name: priced_months
    description: month_prices with the security's description and size as known then.
    data_tests:
      - anomaly_warehouse.holds:
          name: months_use_their_own_prices_in_plausible_units
          arguments:
            claims:
              - last_day(price_date) = month_end
              - total_return >= -1
              - quoted_half_spread between 0 and 1

  - name: listing_ends
    description: One row per security with dated evidence of an exit.

  - name: listed_months
    description: priced_months with membership of the universe.

  - name: spread_months
    description: One row per security and month, with what every cost model needs of it.

  - name: formations
    description: >
      One row per stock in the universe and month, paired with what holding it for the next month
      earned. It looks ahead on purpose: only backtests may read next_ and late_ columns.
    data_tests:
      - anomaly_warehouse.holds:
          name: holding_returns_come_after_formation
          arguments:
            claims: [late_payoff_month_index > month_index + 1, next_return >= -1, late_payoff >= -1]

  - name: pool_members
    description: >
      One row per pool, stock and month of membership, known at the month's end: the 1,000 and 500
      most traded over three months, each country, and the user's own pools.
