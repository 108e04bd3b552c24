{{ config(materialized='view') }}

{% set families = anomaly_warehouse.base_families() %}

with months as (
    select
        *,
        {{ anomaly_warehouse.industry_group() }} as industry_group,
    from {{ ref('security_months') }}
    where is_in_universe
)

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
from months
{% for family in families %}
    left join {{ ref('characteristics__' ~ family) }} as {{ family }}
        on
            months.security_id = {{ family }}.security_id
            and months.month_index = {{ family }}.month_index
{% endfor %}
