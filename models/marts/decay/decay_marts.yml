models:
  - name: strategy_decay
    description: >
      One row per strategy with a sample end and a publication date, raw and hedged: the points of
      the paper's Figures 1, 5 (left) and A2. Returns are before costs.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [strategy_id, is_hedged]}
      - anomaly_warehouse.finite
    columns:
      - {name: strategy_id, data_type: varchar, description: "{{ doc('strategy_id') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: name, data_type: varchar, description: "The characteristic, published series or own column."}
      - {name: sample_start, data_type: date, description: "First day of the original sample. Null if unknown: the sample then starts with the data."}
      - {name: sample_end, data_type: date, description: "Last day of the original sample."}
      - {name: published_on, data_type: date, description: "Publication day; 31 December if only the year is known."}
      - {name: market, data_type: varchar, description: "The hedge: french, universe, stocks (the factors applied to your stocks) or a JKP market. Null if raw or there is none."}
      - {name: n_in_sample_months, data_type: integer, description: "Months of the sample with a return."}
      - {name: n_post_sample_months, data_type: integer, description: "Months with a return after the sample, up to publication."}
      - {name: n_post_publication_months, data_type: integer, description: "Months with a return after both publication and the sample."}
      - {name: sample_coverage, data_type: double, description: "Share of the original sample's months that have a return. Null without sample_start."}
      - {name: in_sample_annual_return, data_type: double, description: "Mean monthly return x 12, in sample."}
      - {name: post_sample_annual_return, data_type: double, description: "The same between the sample and publication."}
      - {name: post_publication_annual_return, data_type: double, description: "The same after publication."}
      - {name: in_sample_sharpe, data_type: double, description: "{{ doc('decay_in_sample_sharpe') }}"}
      - {name: in_sample_t_stat, data_type: double, description: "Classical t-statistic of the in-sample mean."}
      - {name: post_sample_sharpe, data_type: double, description: "Annual Sharpe ratio between the sample and publication."}
      - {name: post_publication_sharpe, data_type: double, description: "Annual Sharpe ratio after publication."}
      - {name: discount_ratio, data_type: double, description: "{{ doc('decay_discount_ratio') }}"}
      - {name: is_replicated, data_type: boolean, description: "{{ doc('decay_is_replicated') }}"}
      - {name: null_reason, data_type: varchar, description: "Why there is no discount ratio."}

  - name: decay_summary
    description: >
      One row per family, raw and hedged. Figures are over its replicated strategies with a
      discount ratio.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family, is_hedged]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: n_dated, data_type: integer, description: "Strategies with a sample end and a publication date."}
      - {name: n_replicated, data_type: integer, description: "Those with an in-sample Sharpe ratio above 0.3."}
      - {name: n_with_ratio, data_type: integer, description: "Those that also have a discount ratio."}
      - {name: median_discount_ratio, data_type: double, description: "Their median discount ratio. The paper's is 0.55, hedged."}
      - {name: first_quartile_ratio, data_type: double, description: "First quartile of the ratio."}
      - {name: third_quartile_ratio, data_type: double, description: "Third quartile of the ratio."}
      - {name: mean_in_sample_sharpe, data_type: double, description: "Mean annual Sharpe ratio in sample."}
      - {name: mean_post_publication_sharpe, data_type: double, description: "Mean annual Sharpe ratio after publication."}
      - {name: mean_in_sample_annual_return, data_type: double, description: "Mean annual return in sample."}
      - {name: mean_post_publication_annual_return, data_type: double, description: "Mean annual return after publication."}
      - {name: mean_return_decline, data_type: double, description: "One less the ratio of those two returns."}
      - {name: median_sample_coverage, data_type: double, description: "Median share of the original sample that the data covers."}

  - name: decay_replication
    description: >
      One row per family, sample of strategies and in-sample statistic: the paper's Table 2, and
      the summary of Figure 4. A strategy needs 60 in-sample months.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family, is_hedged, sample, statistic]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: sample, data_type: varchar, description: "all, positive (in-sample Sharpe ratio above 0) or replicated (above 0.3)."}
      - {name: statistic, data_type: varchar, description: "sharpe, t_stat, or trimmed_sharpe (without the top 0.1% of contributions)."}
      - {name: n_strategies, data_type: integer, description: "Strategies with a value."}
      - {name: mean, data_type: double, description: "Mean across strategies."}
      - {name: median, data_type: double, description: "Median across strategies."}
      - {name: first_quartile, data_type: double, description: "First quartile, interpolated."}
      - {name: third_quartile, data_type: double, description: "Third quartile, interpolated."}

  - name: decay_panel_regressions
    description: >
      One row per family, sample of strategies and later period: McLean and Pontiff's regression
      of monthly returns on period dummies, with a fixed effect per strategy. A strategy needs 60
      in-sample and 24 post-publication months.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family, is_hedged, sample, period]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: sample, data_type: varchar, description: "all, or replicated. Choosing on in-sample results adds to the measured decline."}
      - {name: period, data_type: varchar, description: "post_sample (up to publication) or post_publication."}
      - {name: n_strategies, data_type: integer, description: "Strategies in the panel."}
      - {name: n_months, data_type: integer, description: "Calendar months, which are the clusters."}
      - {name: n_observations, data_type: integer, description: "Strategy-months."}
      - {name: in_sample_mean, data_type: double, description: "Mean across strategies of the in-sample monthly return."}
      - {name: coefficient, data_type: double, description: "Change in the monthly return against the sample."}
      - {name: standard_error, data_type: double, description: "Clustered by month."}
      - {name: t_stat, data_type: double, description: "Coefficient over its standard error."}
      - {name: decline, data_type: double, description: "Minus the coefficient over in_sample_mean. Null unless that mean is positive."}

  - name: decay_binned_sharpes
    description: >
      One row per family, comparison and quantile bin of the in-sample Sharpe ratio, over
      replicated strategies: the bins of the paper's Figures 1 and 2.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family, is_hedged, comparison, bin]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: comparison, data_type: varchar, description: "post_publication (ten bins), or a liquid pool in sample (five), with _adjusted if scaled by the square root of N."}
      - {name: bin, data_type: integer, description: "1 holds the lowest in-sample Sharpe ratios."}
      - {name: n_strategies, data_type: integer, description: "Strategies in the bin."}
      - {name: mean_in_sample_sharpe, data_type: double, description: "Their mean in-sample Sharpe ratio on all stocks."}
      - {name: median_sharpe, data_type: double, description: "Their median Sharpe ratio in the comparison."}
      - {name: sharpe_sd, data_type: double, description: "Its standard deviation across them. Null for one strategy."}
      - {name: median_discount_ratio, data_type: double, description: "Their median ratio of the two."}

  - name: decay_event_returns
    description: >
      One row per family and month within eight years of publication, over replicated strategies
      scaled to 10% trailing volatility: the right panel of the paper's Figure 5.
    config:
      meta: {full_sample: It measures whole periods.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [family, is_hedged, months_since_publication]}
      - anomaly_warehouse.finite
    columns:
      - {name: family, data_type: varchar, description: "{{ doc('decay_family') }}"}
      - {name: is_hedged, data_type: boolean, description: "{{ doc('decay_is_hedged') }}"}
      - {name: months_since_publication, data_type: integer, description: "0 is the month of publication; December if only the year is known."}
      - {name: n_strategies, data_type: integer, description: "Strategies with a return that month."}
      - {name: mean_return, data_type: double, description: "Their mean monthly return."}
      - {name: detrended_return, data_type: double, description: "The same, less each strategy's mean in the window up to publication."}
      - {name: cumulative_return, data_type: double, description: "Running sum of mean_return."}
      - {name: cumulative_detrended_return, data_type: double, description: "Running sum of detrended_return."}
