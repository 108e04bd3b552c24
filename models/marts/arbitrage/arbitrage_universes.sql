{% for universe, floor in [('all', 'whole_floor'), ('nyse', 'nyse_floor')] %}
    select
        '{{ universe }}' as universe,
        month_end,
        cast(count(*) as integer) as n_listed,
        {% for screen in ['history', 'features', 'next_return', 'volume'] %}
            cast(count(*) filter (where failed_screen = '{{ screen }}') as integer)
                as n_lost_{{ screen }},
        {% endfor %}
        cast(count(*) filter (where failed_screen is null and not is_in_{{ universe }}) as integer)
            as n_lost_size,
        cast(count(*) filter (where is_in_{{ universe }}) as integer) as n_stocks,
        any_value({{ floor }}) as size_breakpoint
    from {{ ref('arbitrage_screens') }}
    group by month_end
    {{ 'union all' if not loop.last }}
{% endfor %}
order by universe, month_end
