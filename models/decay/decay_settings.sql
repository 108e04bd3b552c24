{% set percent = anomaly_warehouse.regimes_count('decay_interval_percent', 90, 50, 95) %}

select
    {{ anomaly_warehouse.text(anomaly_warehouse.decay_spec().sort_spec) }} as sort_spec,
    {{ anomaly_warehouse.min_leg_stocks() }} as min_leg_stocks,
    cast(0.3 as double) as min_sharpe,
    3 as low_t_stat,
    60 as min_in_sample_months,
    24 as min_later_months,
    {{ percent }} / 100 as interval_level,
    {% for name, default, least, most in [
        ('horizon_months', 120, 24, 600),
        ('drop_draws', 100, 10, 500),
        ('size_draws', 20, 2, 200),
        ('max_pools', 50, 0, 500),
    ] %}
        {{ anomaly_warehouse.regimes_count('decay_' ~ name, default, least, most) }} as {{ name }},
    {% endfor %}
