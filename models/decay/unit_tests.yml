unit_tests:
  - name: a_series_takes_its_own_market_and_its_sample_outlasts_an_early_publication
    model: decay_strategies
    given:
      - input: ref('decay_markets')
        rows: [{market: french}, {market: "jkp:jpn:ew"}, {market: "jkp:jpn:vw"}]
      - input: ref('base_strategies')
        format: csv
        rows: |
          strategy_id,source,name,region,factor_set,sample_end,published_on
          jkp:jpn:ew:x,jkp,x,jpn,,1990-12-31,1995-12-31
          jkp:jpn:vw_cap:x,jkp,x,jpn,,1990-12-31,1995-12-31
          jkp:fra:ew:x,jkp,x,fra,,1999-12-31,1995-12-31
          own:a:b,own,a:b,,french,,
    expect:
      format: csv
      rows: |
        family,market,is_dated,in_sample_until,unpublished_until
        jkp:jpn:ew,jkp:jpn:ew,true,1990-12-31,1995-12-31
        jkp:jpn:vw_cap,jkp:jpn:vw,true,1990-12-31,1995-12-31
        jkp:fra:ew,,true,1999-12-31,1999-12-31
        own,french,false,9999-12-31,9999-12-31

  - name: a_discount_ratio_needs_enough_months_and_a_positive_in_sample_sharpe
    model: strategy_decay
    given:
      - input: ref('decay_settings')
        rows: [{min_sharpe: 0.3, min_in_sample_months: 60, min_later_months: 24}]
      - input: ref('decay_samples')
        format: csv
        rows: |
          strategy_id,is_dated,is_hedged,sample_start,sample_end,n_in_sample_months,n_post_publication_months,in_sample_sharpe,post_publication_sharpe
          enough,true,false,1990-01-01,1999-12-31,60,24,1,0.25
          short,true,false,,,59,24,1,0.25
          recent,true,false,,,60,23,0.3,0.25
          losing,true,false,,,60,24,-1,-0.25
          undated,false,false,,,60,24,1,0.25
    expect:
      rows:
        - {strategy_id: enough, discount_ratio: 0.25, is_replicated: true, sample_coverage: 0.5}
        - {strategy_id: short, discount_ratio: null, is_replicated: true, sample_coverage: null}
        - {strategy_id: recent, discount_ratio: null, is_replicated: false, sample_coverage: null}
        - {strategy_id: losing, discount_ratio: null, is_replicated: false, sample_coverage: null}
