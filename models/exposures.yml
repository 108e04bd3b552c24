exposures:
  - name: report
    label: The report
    type: dashboard
    description: >
      report.html in the warehouse folder, which `anomalies report` writes from the published
      copy. A test keeps this list equal to the marts that it reads.
    owner: &owner {name: anomaly-warehouse}
    depends_on:
      - ref('arbitrage_eigenvectors')
      - ref('arbitrage_levers')
      - ref('arbitrage_paths')
      - ref('arbitrage_performance')
      - ref('arbitrage_selection')
      - ref('arbitrage_target_book')
      - ref('arbitrage_universes')
      - ref('build_info')
      - ref('coverage')
      - ref('data_quality')
      - ref('decay_binned_sharpes')
      - ref('decay_complexity')
      - ref('decay_event_returns')
      - ref('decay_forecast_scores')
      - ref('decay_forecasts')
      - ref('decay_panel_regressions')
      - ref('decay_pool_sharpes')
      - ref('decay_pool_sizes')
      - ref('decay_pools')
      - ref('decay_predictor_correlations')
      - ref('decay_predictor_statistics')
      - ref('decay_predictors')
      - ref('decay_regressions')
      - ref('decay_replication')
      - ref('decay_summary')
      - ref('evidence_samples')
      - ref('grs_tests')
      - ref('input_files')
      - ref('leaderboard_autocorrelations')
      - ref('leaderboard_delays')
      - ref('leaderboard_families')
      - ref('leaderboard_headlines')
      - ref('leaderboard_lead_lag')
      - ref('leaderboard_midpoints')
      - ref('leaderboard_overfitting')
      - ref('leaderboard_panels')
      - ref('leaderboard_picks')
      - ref('leaderboard_ranks')
      - ref('leaderboard_rules')
      - ref('leaderboard_subpools')
      - ref('meta_performance')
      - ref('meta_significance_counts')
      - ref('regime_fits')
      - ref('regime_forecast_scores')
      - ref('regime_outlook')
      - ref('regime_portfolio_performance')
      - ref('regime_probabilities')
      - ref('regime_sample_countries')
      - ref('regime_sample_months')
      - ref('search_width_curves')
      - ref('signal_correlations')
      - ref('signal_information_coefficients')
      - ref('signal_regressions')
      - ref('signal_size_groups')
      - ref('sort_monotonicity')
      - ref('strategies')
      - ref('strategy_alphas')
      - ref('strategy_decay')
      - ref('strategy_neighbours')
      - ref('strategy_performance')
      - ref('strategy_returns')
      - ref('strategy_scorecard')

  - name: bi_tools
    label: BI tools
    type: dashboard
    description: >
      Any tool that reads anomalies.duckdb or parquet/ in the warehouse folder. Every mart is
      published there. These are the ones to start a dashboard from.
    owner: *owner
    depends_on:
      - ref('build_info')
      - ref('coverage')
      - ref('regime_outlook')
      - ref('search_width_curves')
      - ref('strategies')
      - ref('strategy_alphas')
      - ref('strategy_decay')
      - ref('strategy_performance')
      - ref('strategy_returns')
      - ref('strategy_scorecard')

  - name: analyses
    label: Research questions
    type: analysis
    description: The queries in analyses/, which `anomalies query` runs on the published copy.
    owner: *owner
    depends_on:
      - ref('arbitrage_members')
      - ref('arbitrage_paths')
      - ref('arbitrage_weights')
      - ref('characteristic_catalog')
      - ref('characteristic_ranks')
      - ref('factor_returns')
      - ref('portfolio_returns')
      - ref('regime_outlook')
      - ref('search_width_curves')
      - ref('security_exits')
      - ref('security_months')
      - ref('strategies')
      - ref('strategy_alphas')
      - ref('strategy_decay')
      - ref('strategy_performance')
      - ref('strategy_returns')
      - ref('strategy_scorecard')
