models:
  - name: security_months
    description: >
      One row per security and month with a price or an exit. Known at the close of month_end.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [security_id, month_end]}
      - anomaly_warehouse.finite
    columns:
      - {name: security_id, data_type: varchar, description: "{{ doc('security_id') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: month_index, data_type: integer, description: "Year x 12 + month - 1, for lags."}
      - {name: ticker, data_type: varchar, description: "The symbol, as the source gives it."}
      - {name: company_id, data_type: varchar, description: Groups the share classes of a firm.}
      - {name: statement_company_id, data_type: varchar, description: The key of its filings.}
      - {name: exchange, data_type: varchar, description: "NYSE, AMEX, NASDAQ or another name."}
      - {name: sic_code, data_type: integer, description: Standard Industrial Classification.}
      - {name: industry, data_type: varchar, description: The source's name for the industry.}
      - {name: country, data_type: varchar, description: Two-letter country code.}
      - {name: price_date, data_type: date, description: The day of the month's last price.}
      - name: total_return
        data_type: double
        description: >
          Decimal return over the month, with dividends and any exit payoff. Null after a month
          without prices.
      - name: price_return
        data_type: double
        description: The same without dividends. Null if the source does not separate them.
      - name: close
        data_type: double
        description: >
          Last price in dollars, adjusted for splits to the vendor's own base date. Use it in
          ratios only: its level reveals later splits.
      - {name: traded_price, data_type: double, description: "Last price as traded, in dollars. Null if unknown."}
      - {name: volume, data_type: double, description: "Millions of shares traded, on the split basis of close."}
      - {name: dollar_volume, data_type: double, description: Millions of dollars traded.}
      - {name: shares_outstanding, data_type: double, description: "Millions of shares, on the split basis of close."}
      - {name: market_cap, data_type: double, description: "Millions of dollars, this share class."}
      - {name: company_market_cap, data_type: double, description: "Millions of dollars, all common classes."}
      - {name: half_spread, data_type: double, description: "Cost per dollar traded under the main cost model. Null if the source has no spreads."}
      - {name: is_spread_imputed, data_type: boolean, description: Whether half_spread was filled in.}
      - name: is_in_universe
        data_type: boolean
        description: A common stock, priced in the month's last five trading days, not yet delisted.

  - name: security_spreads
    description: One row per priced security, month and cost model. Known at the close of month_end.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [security_id, month_end, cost_model]}
      - anomaly_warehouse.finite
    columns:
      - {name: security_id, data_type: varchar, description: "{{ doc('security_id') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: cost_model, data_type: varchar, description: A row of the cost_models seed.}
      - {name: half_spread, data_type: double, description: "Cost per dollar traded, a decimal. Null if no stock has a spread."}
      - name: is_imputed
        data_type: boolean
        description: >
          True if the month gave no estimate, so that this is the stock's last known spread or
          the month's median for its peers.

  - name: security_exits
    description: One row per delisted security. Known at the close of month_end.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [security_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: security_id, data_type: varchar, description: "{{ doc('security_id') }}"}
      - {name: month_end, data_type: date, description: "The month in which the payoff is booked: that of the last price or of the evidence, whichever is later."}
      - {name: evidence_on, data_type: date, description: The date of the delisting record.}
      - {name: last_formation_on, data_type: date, description: Its last month in the universe. Those who held it then bear the payoff.}
      - {name: exit_class, data_type: varchar, description: "distressed, non_distressed or ambiguous."}
      - {name: payoff, data_type: double, description: Decimal return after the last price.}
      - {name: is_assumed, data_type: boolean, description: Whether the payoff comes from the exit_payoffs seed.}
