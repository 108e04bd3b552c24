select
    base.security_id,
    base.month_end,
    {% for entry in anomaly_warehouse.characteristics() %}
        {% if entry.family == 'cross_section' %}
            {{ anomaly_warehouse.finite_or_null('derived.' ~ entry.name) }} as {{ entry.name }},
        {% else %}
            base.{{ entry.name }},
        {% endif %}
    {% endfor %}
from {{ ref('base_characteristics') }} as base
left join {{ ref('characteristics__cross_section') }} as derived
    on base.security_id = derived.security_id and base.month_index = derived.month_index
order by base.month_index, base.security_id
