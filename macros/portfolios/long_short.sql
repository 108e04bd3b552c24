{# sign x (top - bottom) of sorted_portfolios rows, averaged over size groups. `signs` is a
   relation of characteristic and sign. Turnover and cost are summed over both legs. #}
{% macro long_short(portfolios, signs) %}
    with legs as (
        select
            characteristic,
            sort_spec,
            month_end,
            any_value(n_size_groups) as n_size_groups,
            sum(case leg when 'top' then gross_return when 'bottom' then -gross_return end) as spread,
            sum(turnover) filter (where leg is not null) as turnover,
            sum(cost) filter (where leg is not null) as cost,
            count(cost) filter (where leg is not null) = count(leg) as is_cost_known,
            case
                when count(leg) < 2 * any_value(n_size_groups) then 0
                else min(n_stocks) filter (where leg is not null)
            end as n_stocks
        from {{ portfolios }}
        group by characteristic, sort_spec, month_end
    )

    select
        characteristic,
        sort_spec,
        month_end,
        {{ anomaly_warehouse.thin_reason('n_stocks') }} as null_reason,
        case when null_reason is null then signs.sign * spread / n_size_groups end as gross_return,
        case when null_reason is null then legs.turnover / n_size_groups end as turnover,
        case when null_reason is null and is_cost_known then legs.cost / n_size_groups end as cost
    from legs
    inner join {{ signs }} as signs using (characteristic)
{% endmacro %}


{% macro thin_reason(n_stocks) -%}
    case
        when {{ n_stocks }} < {{ anomaly_warehouse.min_leg_stocks() }}
            then 'thin leg: ' || {{ n_stocks }} || ' of the {{ anomaly_warehouse.min_leg_stocks() }} stocks needed'
    end
{%- endmacro %}
