{{ config(materialized='view') }}

{% set spec = anomaly_warehouse.decay_spec() %}

-- Months are those in which the return is earned, one after formation.
select
    members.security_id,
    members.stock_month,
    members.stock_month - members.month_index as security_number,
    members.month_index + 1 as month_index,
    members.{{ spec.weighting }}_weight as weight,
    members.next_return,
    (1 + members.next_return) * members.late_payoff as late_return,
    coalesce(members.late_payoff_month_index, members.month_index + 1) as late_month_index,
    members.value_weight as market_cap,
    characteristics.amihud_illiquidity as illiquidity,
from ({{ anomaly_warehouse.sort_members(spec, anomaly_warehouse.sort_tables()) }}) as members
left join {{ ref('characteristics') }} as characteristics
    on
        members.security_id = characteristics.security_id
        and members.month_end = characteristics.month_end
where members.next_return is not null
