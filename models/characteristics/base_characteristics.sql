{{ config(materialized='view') }}

{% set families = anomaly_warehouse.base_families() %}

select
    months.security_id,
    months.month_end,
    months.month_index,
    months.market_cap,
    months.company_market_cap,
    months.traded_price,
    months.industry_group,
    {% for entry in anomaly_warehouse.characteristics() if entry.family in families %}
        {{ anomaly_warehouse.finite_or_null(entry.family ~ '.' ~ entry.name) }} as {{ entry.name }},
    {% endfor %}
from {{ ref('universe_months') }} as months
{% for family, key in families.items() %}
    left join {{ ref('characteristics__' ~ family) }} as {{ family }}
        on {% for column in key %}
            {{ 'and' if not loop.first }} months.{{ column }} = {{ family }}.{{ column }}
        {% endfor %}
{% endfor %}
