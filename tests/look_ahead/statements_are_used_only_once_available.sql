{% for key in ['annual_id', 'quarterly_id', 'settled_annual_id'] %}
    select
        months.security_id,
        months.month_end,
        periods.available_on,
    from {{ ref('statement_months') }} as months
    inner join {{ ref('statement_periods') }} as periods on months.{{ key }} = periods.statement_id
    where periods.available_on > months.month_end
    {{ 'union all' if not loop.last }}
{% endfor %}
