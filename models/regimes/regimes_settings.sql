{% set bounded_var = anomaly_warehouse.bounded_var %}

select
    {{ anomaly_warehouse.is_paper_comparable('markov') }} as is_paper_comparable,
    last_day(date '{{ anomaly_warehouse.regimes_first_month() }}-01') as first_month_end,
    {{ bounded_var('regimes_min_window_months', 170, 60, 1200) }} as min_window_months,
    {{ bounded_var('regimes_test_draws', 199, 0, 9999) }} as test_draws,
    {{ bounded_var('regimes_mean_draws', 1000, 100, 100000) }} as mean_draws,
    {{ bounded_var('regimes_max_own_series', 50, 0, 10000) }} as max_own_series,
