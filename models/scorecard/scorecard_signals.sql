select
    {% for name in ['signal', 'characteristic', 'nearest_characteristic'] %}
        cast(null as varchar) as {{ name }},
    {% endfor %}
    {% for name in ['rank_ic', 'strongest_ic', 'strongest_ic_error', 'n_ic_months', 'rank_correlation'] %}
        cast(null as double) as {{ name }},
    {% endfor %}
where false
