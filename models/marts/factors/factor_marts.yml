models:
  - name: factor_returns
    description: >
      One row per factor set, factor model and month in which all of the model's factors exist.
      Decimal returns over the month, known at month_end. Factors outside the model are null.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [factor_set, factor_model, month_end]}
      - anomaly_warehouse.finite
    columns:
      - &factor_set
        name: factor_set
        data_type: varchar
        description: "`french` for Kenneth French's US files, `universe` for your own stocks."
      - {name: factor_model, data_type: varchar, description: "capm, ff3, ff5 or ff5_umd."}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - &mkt_rf {name: mkt_rf, data_type: double, description: Market return less rf.}
      - {name: smb, data_type: double, description: "Small minus big, in the model's own version."}
      - {name: hml, data_type: double, description: High minus low book-to-market.}
      - {name: rmw, data_type: double, description: Robust minus weak operating profitability.}
      - {name: cma, data_type: double, description: Low minus high asset growth.}
      - {name: umd, data_type: double, description: Winners minus losers of the past year.}
      - &rf
        name: rf
        data_type: double
        description: >
          French's Treasury bill return. In the universe set it is held at its last value after
          his files end, and is zero without them.

  - name: daily_factors
    description: >
      One row per factor set and day. Decimal returns of the three-factor model, known at the
      day's close.
    config:
      meta: {known_on: date}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [factor_set, date]}
      - anomaly_warehouse.finite
    columns:
      - *factor_set
      - {name: date, data_type: date, description: The trading day.}
      - *mkt_rf
      - {name: smb, data_type: double, description: Small minus big. Null without book equity or market caps.}
      - {name: hml, data_type: double, description: High minus low book-to-market. Null like smb.}
      - *rf

  - name: factor_comparison
    description: >
      One row per frequency and factor that both your universe and French's files have, over the
      dates they share.
    config:
      meta: {full_sample: It summarises every shared date.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [frequency, source_model, factor]}
      - anomaly_warehouse.finite
    columns:
      - {name: frequency, data_type: varchar, description: daily or monthly.}
      - {name: source_model, data_type: varchar, description: "Whose version of the factor: market, ff3, ff5 or umd."}
      - {name: factor, data_type: varchar, description: "mkt_rf, smb, hml, rmw, cma or umd."}
      - {name: n_periods, data_type: bigint, description: Days or months compared.}
      - {name: first_date, data_type: date, description: The first of them.}
      - {name: last_date, data_type: date, description: The last of them.}
      - {name: correlation, data_type: double, description: Of the two series. Null if one is constant.}
      - {name: universe_annual_return, data_type: double, description: "Annualised mean of yours, decimal."}
      - {name: french_annual_return, data_type: double, description: "Annualised mean of French's, decimal."}
      - {name: tracking_error, data_type: double, description: Annualised standard deviation of the difference.}
