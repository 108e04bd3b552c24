unit_tests:
  - name: an_anomaly_joins_its_group_after_publication_and_pays_to_join
    model: meta_returns
    given:
      - input: ref('meta_memberships')
        rows:
          - {member_id: a, strategy_id: group, joins_on: 1990-12-31}
          - {member_id: b, strategy_id: group, joins_on: 2000-01-31}
          - {member_id: undated, strategy_id: group}
      - input: ref('builtin_returns')
        format: csv
        rows: |
          strategy_id,month_end,gross_return,turnover,cost
          a,2000-01-31,0.25,2,0.125
          a,2000-02-29,0.5,1,0.0625
          b,2000-01-31,9,2,0.5
          b,2000-02-29,-0.25,0.5,0.125
          undated,2000-02-29,9,1,1
    expect:
      rows:
        - {month_end: 2000-01-31, gross_return: 0.25, turnover: 2, cost: 0.125}
        # Half of a stays (0.5 x 0.0625) and half is sold (2 x 0.5 x 0.0625); b is bought
        # (2 x 0.5 x 0.25).
        - {month_end: 2000-02-29, gross_return: 0.125, turnover: 2.5, cost: 0.34375}

  - name: runs_restart_after_a_gap_and_the_cap_goes_to_the_series_ready_first
    model: regime_series
    given:
      - input: ref('regimes_settings')
        rows:
          - {first_month_end: 2000-03-31, min_window_months: 2, max_own_series: 1}
      - input: ref('regime_subjects')
        rows:
          - {strategy_id: a, source: own, family: own}
          - {strategy_id: b, source: own, family: own}
      - input: ref('meta_returns')
        rows: []
      - input: ref('base_returns')
        format: csv
        rows: |
          strategy_id,month_end,gross_return
          a,2000-02-29,0
          a,2000-03-31,0
          b,1999-12-31,0
          b,2000-01-31,0
          b,2000-02-29,0
          b,2000-03-31,
          b,2000-04-30,0
    expect:
      format: csv
      rows: |
        strategy_id,month_end,run_months,is_ready,is_window_end
        a,2000-02-29,1,false,false
        a,2000-03-31,2,true,false
        b,1999-12-31,1,false,false
        b,2000-01-31,2,false,false
        b,2000-02-29,3,true,true
        b,2000-04-30,1,false,false

  - name: a_portfolio_pays_to_leave_for_cash_and_unknown_costs_stay_null
    model: regime_portfolio_returns
    given:
      - input: ref('regime_rules')
        rows:
          - {strategy_id: costed, family: own}
          - {strategy_id: uncosted, family: own}
      - input: ref('regime_portfolio_weights')
        rows:
          - {strategy_id: costed, month_end: 2000-01-31, member_id: a, weight: 1}
          - {strategy_id: uncosted, month_end: 2000-01-31, member_id: b, weight: 0.5}
          - {strategy_id: uncosted, month_end: 2000-01-31, member_id: ended, weight: 0.5}
      - input: ref('regime_series')
        format: csv
        rows: |
          strategy_id,family,month_end,month_index,is_window_end
          a,own,2000-01-31,24000,true
          a,own,2000-02-29,24001,true
          a,own,2000-03-31,24002,true
          a,own,2000-04-30,24003,true
      - input: ref('meta_returns')
        rows: []
      - input: ref('base_returns')
        format: csv
        rows: |
          strategy_id,month_end,gross_return,turnover,cost
          a,2000-02-29,0.25,1,0.125
          a,2000-03-31,9,1,0.25
          b,2000-02-29,2,,
          ended,2000-01-31,9,,
    expect:
      format: csv
      rows: |
        strategy_id,month_end,n_long,gross_return,switching_turnover,cost
        costed,2000-02-29,1,0.25,1,0.25
        costed,2000-03-31,0,0,1,0.5
        costed,2000-04-30,0,0,0,0
        uncosted,2000-02-29,2,1,1,
        uncosted,2000-03-31,0,0,1,
        uncosted,2000-04-30,0,0,0,

  - name: an_own_series_waits_for_its_publication_and_an_unsure_one_sits_out
    model: regime_portfolio_weights
    given:
      - input: ref('regimes_settings')
        rows:
          - {is_paper_comparable: false}
      - input: ref('regime_rules')
        format: csv
        rows: |
          strategy_id,family,portfolio,probability_threshold,significance_level
          both_legs,own,prof_minus_unprof,0.7,0.05
          no_short_leg,own,prof_minus_unprof,0.9,0.05
      - input: ref('regime_subjects')
        rows:
          - {strategy_id: paying}
          - {strategy_id: weak}
          - {strategy_id: unsure}
          - {strategy_id: unpublished, published_on: 2000-02-01}
      - input: ref('regime_series')
        format: csv
        rows: |
          strategy_id,family,month_end,is_window_end
          paying,own,2000-01-31,true
          weak,own,2000-01-31,true
          unsure,own,2000-01-31,true
          unpublished,own,2000-01-31,true
      - input: ref('regime_forecasts')
        format: csv
        rows: |
          strategy_id,month_end,likely_regime_probability,likely_regime_t_stat
          paying,2000-01-31,0.95,2
          weak,2000-01-31,0.8,1.9
          unsure,2000-01-31,0.6,5
          unpublished,2000-01-31,0.95,5
    expect:
      rows:
        - {strategy_id: both_legs, member_id: paying, weight: 1}
        - {strategy_id: both_legs, member_id: weak, weight: -1}
