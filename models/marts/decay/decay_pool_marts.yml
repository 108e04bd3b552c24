models:
  - name: decay_pool_sharpes
    description: >
      One row per strategy, pool and period, beside the strategy's in-sample result at home: all
      your stocks, or JKP's US factor. The points of the paper's Figure 2.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, is_hedged, pool, period]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: pool, data_type: varchar, description: "{{ doc('decay_pool') }}"}
      - {name: period, data_type: varchar, description: "{{ doc('decay_period') }}"}
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: is_replicated, data_type: boolean, description: "{{ doc('decay_is_replicated') }}"}
      - {name: is_liquid, data_type: boolean, description: "Whether the pool is liquid_1000 or liquid_500."}
      - {name: is_headline, data_type: boolean, description: "{{ doc('decay_is_headline') }}"}
      - {name: n_months, data_type: integer, description: "Months with a return."}
      - {name: n_stocks, data_type: double, description: "Mean number of stocks ranked; for JKP, its n_stocks. Null if unknown."}
      - {name: sharpe, data_type: double, description: "Annual Sharpe ratio before costs."}
      - {name: adjusted_sharpe, data_type: double, description: "Sharpe ratio x sqrt(home_n_stocks / n_stocks), the paper's equation 5."}
      - {name: limit_sharpe, data_type: double, description: "Intercept of subsamples' mean Sharpe ratio on 1 / N. Null without holdings."}
      - {name: home_n_stocks, data_type: double, description: "n_stocks at home, in sample."}
      - {name: home_sharpe, data_type: double, description: "The Sharpe ratio at home, in sample."}
      - {name: home_limit_sharpe, data_type: double, description: "limit_sharpe at home, in sample."}
      - {name: discount_ratio, data_type: double, description: "sharpe / home_sharpe. It needs 24 months here, 60 at home and a positive home_sharpe."}
      - {name: simple_discount_ratio, data_type: double, description: "adjusted_sharpe / home_sharpe, on the same terms."}
      - {name: two_step_discount_ratio, data_type: double, description: "limit_sharpe / home_limit_sharpe, on the same terms."}

  - name: decay_pools
    description: >
      One row per family, pool and period, over replicated strategies: the paper's Table 3 where
      is_headline.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family, is_hedged, pool, period, is_average]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: pool, data_type: varchar, description: "{{ doc('decay_pool') }}"}
      - {name: period, data_type: varchar, description: "{{ doc('decay_period') }}"}
      - {name: is_headline, data_type: boolean, description: "{{ doc('decay_is_headline') }}"}
      - {name: n_strategies, data_type: integer, description: "Strategies with a discount ratio."}
      - {name: n_stocks, data_type: double, description: "Mean number of stocks."}
      - {name: discount_ratio, data_type: double, description: "Median ratio to the in-sample Sharpe ratio at home."}
      - {name: simple_discount_ratio, data_type: double, description: "The same, adjusted by the square root of N. Null without stock counts."}
      - {name: two_step_discount_ratio, data_type: double, description: "The same, adjusted by the regression on 1 / N. Null without holdings."}
      - {name: is_average, data_type: boolean, description: "Whether the row is the mean over two or more countries outside the US."}

  - name: decay_pool_sizes
    description: >
      One row per pool of your stocks and month: the paper's Figure A1 and, in each pool's first
      row, Table 1.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [pool, month_end]}
      - anomaly_warehouse.finite
    columns:
      - {name: pool, data_type: varchar, description: "{{ doc('decay_pool') }}"}
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: n_stocks, data_type: integer, description: "Universe stocks in the pool."}
