models:
  - name: stg_french__series
    description: >
      One row per series of a French library table in use, with its dates and decimal returns as
      lists. Any other table has one row without a series.
  - name: stg_french__returns
    description: >
      One row per data set, frequency, weighting, series and date. `region` is usa only for US
      files. A missing-value code is a null value.
  - name: stg_french__factors
    description: One row per US factor file, frequency, date and factor.
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [factor_model, frequency, date, factor]}
  - name: stg_french__industries
    description: >
      One row per classification (n_industries) and range of SIC codes, both ends included.
      A code in no range belongs to no industry.
  - name: stg_osap__rows
    description: One row per return in the OSAP files; `left_out` says why it is not used.
  - name: stg_osap__signals
    description: One row per signal in SignalDoc.
  - name: stg_osap__returns
    description: One row per OSAP long-short series and month, signed and in decimals.
  - name: stg_osap__strategies
    description: One row per OSAP long-short series, with its documentation where there is any.
  - name: stg_jkp__rows
    description: One row per return in the JKP files; `left_out` says why it is not used.
  - name: stg_jkp__factors
    description: One row per factor in factor_details or cluster_labels.
  - name: stg_jkp__returns
    description: One row per JKP long-short series and month, signed and in decimals.
  - name: stg_jkp__markets
    description: One row per region, weighting and month, with the market's excess return.
  - name: stg_jkp__strategies
    description: One row per JKP factor, region and weighting, with its documentation.
  - name: stg_macro__rows
    description: One row per value in the macro files; `left_out` says why it is not used.
  - name: stg_macro__series
    description: >
      One row per series and date. Recessions are dated, and liquidity is estimated, with
      hindsight: both describe a month and must not drive a forecast.
  - name: stg_published__documentation
    description: One row per OSAP or JKP strategy, with what its publisher says of it.
    columns:
      - {name: paper, description: Authors and year of the original study.}
      - {name: published_t_stat, description: "The study's own t-statistic, without its sign."}
      - {name: published_monthly_return, description: "The study's own mean, as a decimal (OSAP)."}
      - {name: holding_months, description: Months between rebalancings of this series.}
      - {name: leg_quantile, description: The share of stocks in each leg of this series.}
      - {name: weighting, description: "equal, or value, which includes capped value weights."}
      - {name: data_category, description: "Accounting, Price, Analyst and so on (OSAP)."}
      - {name: is_predictor, description: Whether the study found that the signal predicts.}
      - {name: sign, description: "1 if high values are bought, else -1. Already in the returns."}
  - name: quality__published
    description: One row per published file and reason for leaving out or flagging its rows.
  - name: coverage__published
    description: One row per published data set that is present, or that the studies expect.
