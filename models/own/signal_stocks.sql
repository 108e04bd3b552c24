{% set horizons = [1, 2, 3, 6, 12] %}
{% set spec = anomaly_warehouse.signal_size_spec() %}

with sized as (
    {{ anomaly_warehouse.sort_members(spec, anomaly_warehouse.sort_tables()) }}
)

select
    cast(row_number() over (order by months.month_index, months.security_id) - 1 as integer)
        as stock_row,
    months.security_id,
    months.month_index,
    months.month_end,
    coalesce(sized.size_group, 0) as size_group,
    -- A signal from outside a sealed period must not be scored on the returns inside it.
    {% for horizon in [0] + horizons %}
        {% set earned_on = anomaly_warehouse.month_end_of('months.month_index + ' ~ horizon) %}
        case
            when not {{ anomaly_warehouse.is_sealed(earned_on, "'own'") }}
                then {{ 'ahead_%d.next_return' % horizon if horizon else 'months.total_return' }}
        end as return_{{ horizon }},
    {% endfor %}
    {% for name in anomaly_warehouse.signal_controls() %}
        ranks.{{ name }} as control_{{ name }},
    {% endfor %}
from {{ ref('security_months') }} as months
left join {{ ref('characteristic_ranks') }} as ranks
    on months.security_id = ranks.security_id and months.month_end = ranks.month_end
left join {{ ref('formations') }} as formed
    on months.security_id = formed.security_id and months.month_index = formed.month_index
left join sized on formed.stock_month = sized.stock_month
{% for horizon in horizons %}
    left join {{ ref('formations') }} as ahead_{{ horizon }}
        on formed.stock_month + {{ horizon - 1 }} = ahead_{{ horizon }}.stock_month
{% endfor %}
where months.is_in_universe
order by stock_row
