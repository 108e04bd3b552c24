{% set fits = ['month_fits', 'year_fits', 'log_return_fits'] %}

-- Each of these is a model of its own, because a query holds all its sums until it ends.
with months as (
    select * from {{ ref('return_distributions') }}
){% for name in fits %},

    {{ name }} as (
        select * from {{ ref(name) }}
    )
{% endfor %}

select
    months.security_id,
    months.month_index,
    {{ anomaly_warehouse.family_columns('daily_risk') }}
from months
{{ anomaly_warehouse.join_months(fits) }}
