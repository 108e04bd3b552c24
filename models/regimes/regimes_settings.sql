select
    {{ anomaly_warehouse.is_paper_comparable('markov') }} as is_paper_comparable,
    last_day(date '{{ anomaly_warehouse.regimes_first_month() }}-01') as first_month_end,
    {% for name, default, least, most in [
        ('min_window_months', 170, 60, 1200),
        ('test_draws', 199, 0, 9999),
        ('mean_draws', 1000, 100, 100000),
        ('max_own_series', 50, 0, 10000),
    ] %}
        {{ anomaly_warehouse.regimes_count('regimes_' ~ name, default, least, most) }}
            as {{ name }},
    {% endfor %}
