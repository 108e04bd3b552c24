models:
  - name: meta_performance
    description: >
      One row per meta-anomaly, over all its months: the paper's Table 2.
    config:
      meta: {full_sample: It summarises every month.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: family, data_type: varchar, description: "{{ doc('regime_family') }}"}
      - {name: anomaly_group, data_type: varchar, description: "The paper's group, OSAP's economic category or JKP's theme."}
      - {name: is_paper_comparable, data_type: boolean, description: "Whether anomalies are held before their publication, as in the paper. That is hindsight."}
      - {name: n_members, data_type: integer, description: "Anomalies assigned to the group, whether or not they are published yet."}
      - {name: first_month_end, data_type: date, description: "End of the first month used."}
      - {name: last_month_end, data_type: date, description: "End of the last month used."}
      - {name: n_months, data_type: integer, description: "Months with a return."}
      - {name: mean_return, data_type: double, description: "Mean monthly return before costs."}
      - {name: bootstrap_t_stat, data_type: double, description: "{{ doc('regime_bootstrap_t_stat') }}"}
      - {name: capm_alpha, data_type: double, description: "Monthly CAPM alpha before costs. Null if no factors apply."}
      - {name: capm_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic."}

  - name: meta_members
    description: >
      One row per anomaly that is assigned to a meta-anomaly, over all its months, before
      publication too: the paper's Tables A1 and A2.
    config:
      meta: {full_sample: It summarises every month.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [member_id]}
      - anomaly_warehouse.finite
    columns:
      - {name: member_id, data_type: varchar, description: "The anomaly, as listed in `strategies`."}
      - {name: strategy_id, data_type: varchar, description: "Its meta-anomaly, which is in `strategies` once a member has been held."}
      - {name: family, data_type: varchar, description: "{{ doc('regime_family') }}"}
      - {name: anomaly_group, data_type: varchar, description: "The paper's group, OSAP's economic category or JKP's theme."}
      - {name: published_on, data_type: date, description: "It is held from the month after. Null if unknown: then it is never held."}
      - {name: first_month_end, data_type: date, description: "End of the first month used."}
      - {name: last_month_end, data_type: date, description: "End of the last month used."}
      - {name: n_months, data_type: integer, description: "Months with a return."}
      - {name: mean_return, data_type: double, description: "Mean monthly return before costs."}
      - {name: bootstrap_t_stat, data_type: double, description: "{{ doc('regime_bootstrap_t_stat') }}"}
      - {name: capm_alpha, data_type: double, description: "Monthly CAPM alpha before costs. Null if no factors apply."}
      - {name: capm_alpha_t_stat, data_type: double, description: "Its Newey-West t-statistic."}

  - name: meta_significance_counts
    description: >
      One row per family: how many of its single anomalies are positive and significant at 5%, two-
      sided.
    config:
      meta: {full_sample: It summarises every month.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('regime_family') }}"}
      - {name: n_anomalies, data_type: integer, description: "Anomalies with a return."}
      - {name: n_significant_means, data_type: integer, description: "Those with a positive, significant mean."}
      - {name: n_alphas, data_type: integer, description: "Those with a CAPM alpha."}
      - {name: n_significant_alphas, data_type: integer, description: "Those with a positive, significant CAPM alpha. Null if no factors apply."}

  - name: regime_sample_countries
    description: >
      One row per country, and one for all: the stocks that pass the 30% sorts' screens. The paper's
      Table 1.
    config:
      meta: {full_sample: It summarises every month.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [country]}
      - anomaly_warehouse.finite
    columns:
      - {name: country, data_type: varchar, description: "ISO code at formation, `unknown`, or `all` for the total."}
      - {name: n_firms, data_type: integer, description: "Distinct companies."}
      - {name: n_observations, data_type: integer, description: "Stock-months."}
      - {name: first_month_end, data_type: date, description: "End of the first month used."}
      - {name: last_month_end, data_type: date, description: "End of the last month used."}

  - name: regime_sample_months
    description: >
      One row per month held and country, and one for all: the stocks that passed the 30% sorts'
      screens when the month began. The paper's Figure 1.
    config:
      meta: {known_on: month_end}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [month_end, country]}
      - anomaly_warehouse.finite
    columns:
      - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
      - {name: country, data_type: varchar, description: "ISO code at formation, `unknown`, or `all` for the total."}
      - {name: n_firms, data_type: integer, description: "Distinct companies."}
      - {name: n_securities, data_type: integer, description: "Stocks."}
      - {name: opening_market_cap, data_type: double, description: "Their capitalisation when the month began, in millions of dollars. Null if unknown."}
