-- The paper's sample: the stock-months that pass its sorts' screens, dated by the month held.
{% set spec = anomaly_warehouse.rows_of(ref('sort_specs'))
    | selectattr('sort_spec', 'eq', 'tails30_ew') | first | default({'sort_spec': 'unscreened'}) %}

with members as (
    {{ anomaly_warehouse.sort_members(
        anomaly_warehouse.checked_spec(spec), anomaly_warehouse.sort_tables()
    ) }}
)

select
    members.security_id,
    {{ anomaly_warehouse.month_end_of('members.month_index + 1') }} as month_end,
    coalesce(months.country, 'unknown') as country,
    coalesce(months.company_id, members.security_id) as company_id,
    months.market_cap
from members
inner join {{ ref('security_months') }} as months
    on members.security_id = months.security_id and members.month_index = months.month_index
where members.is_eligible and members.next_return is not null
