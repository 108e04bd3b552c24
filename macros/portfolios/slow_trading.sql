{# Two ways to trade less. Each maps one table of holdings to another of the same form. #}

{# The calendar is fixed, with a rebalancing in June 2000, so data never moves it. #}
{% macro months_since_rebalancing(spec, month='month_index') -%}
    (({{ month }} - {{ 24005 % spec.holding_months }}) % {{ spec.holding_months }})
{%- endmacro %}


{# A stock enters a leg at the usual breakpoint, and stays until it leaves that leg's wider zone. #}
{% macro banded(spec, n_signals, source) %}
    decided as (
        select
            *,
            {% for i in range(1, n_signals + 1) %}
                case
                    when portfolio_{{ i }} in (1, {{ spec.n }}) then portfolio_{{ i }}
                    when
                        lag(month_index) over history = month_index - {{ spec.holding_months }}
                        and lag(zone_{{ i }}) over history = zone_{{ i }}
                        then null
                    else 0
                end as decision_{{ i }},
            {% endfor %}
        from {{ source }}
        window history as (partition by security_id order by month_index)
    ),

    banded as (
        select * replace (
            {% for i in range(1, n_signals + 1) %}
                cast(coalesce(
                    nullif(last_value(decision_{{ i }} ignore nulls) over history, 0), portfolio_{{ i }}
                ) as utinyint) as portfolio_{{ i }}{{ ',' if not loop.last }}
            {% endfor %}
        )
        from decided
        window history as (partition by security_id order by month_index)
    )
{% endmacro %}


{# Between rebalancings a stock keeps its portfolio and its weight drifts. One that leaves the
   universe is sold, and the proceeds are spread over the rest. #}
{% macro carried(spec, n_signals, source) %}
    {% set weights = ['equal_weight', 'value_weight', 'capped_value_weight'] %}
    aged as (
        select
            *,
            month_index - {{ anomaly_warehouse.months_since_rebalancing(spec) }} as rebalanced_in
        from members
    ),

    grown as (
        select
            *,
            coalesce(product(1 + next_return) over earlier, 1) as growth
        from aged
        window earlier as (
            partition by security_id, rebalanced_in order by month_index
            rows between unbounded preceding and 1 preceding
        )
        qualify count(*) over earlier = month_index - rebalanced_in
    ),

    carried as (
        select
            grown.* exclude ({{ weights | join(', ') }}),
            {% for weight in weights %}
                formed.{{ weight }} * grown.growth as {{ weight }},
            {% endfor %}
            {% for i in range(1, n_signals + 1) %}
                formed.portfolio_{{ i }},
            {% endfor %}
        from grown
        inner join {{ source }} as formed
            on grown.security_id = formed.security_id and grown.rebalanced_in = formed.month_index
    )
{% endmacro %}
