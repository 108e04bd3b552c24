{{ config(materialized='view') }}

{% for origin in ['library', 'stocks', 'own_panels', 'own_backtests'] %}
    select
        *,
        '{{ origin }}' as origin
    from {{ ref('leaderboard_results__' ~ origin) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
