{% set bounded_var = anomaly_warehouse.bounded_var %}

select
    {{ anomaly_warehouse.text(anomaly_warehouse.decay_spec().sort_spec) }} as sort_spec,
    {{ anomaly_warehouse.min_leg_stocks() }} as min_leg_stocks,
    cast(0.3 as double) as min_sharpe,
    3 as low_t_stat,
    60 as min_in_sample_months,
    24 as min_later_months,
    {{ bounded_var('decay_interval_percent', 90, 50, 95) }} / 100 as interval_level,
    {{ bounded_var('decay_horizon_months', 120, 24, 600) }} as horizon_months,
    {{ bounded_var('decay_drop_draws', 100, 10, 500) }} as drop_draws,
    {{ bounded_var('decay_size_draws', 20, 2, 200) }} as size_draws,
    {{ bounded_var('decay_max_pools', 50, 0, 500) }} as max_pools,
