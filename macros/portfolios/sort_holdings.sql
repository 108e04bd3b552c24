{# What a sort reads. Call it outside any `if execute`, so that dbt sees the dependencies. #}
{% macro sort_tables() %}
    {{ return({
        'formations': ref('formations'),
        'pool_members': ref('pool_members'),
        'security_spreads': ref('security_spreads'),
    }) }}
{% endmacro %}


{# CTEs ending in `holdings`: the columns of sort_members, and portfolio_<i> for the i-th signal.
   `signal_values` has security_id, month_end and a column per signal. A signal is a dict with
   name, and optionally column (default: its name), leg_quantile and legs. #}
{% macro sort_holdings(spec, signals, signal_values, tables) %}
    {% set is_conditional = spec.size_groups > 1 and spec.size_sort == 'conditional' %}
    {% set cell = 'month_index, size_group' if is_conditional else 'month_index' %}
    members as not materialized (
        {{ anomaly_warehouse.sort_members(spec, tables) }}
    ),

    valued as not materialized (
        select
            members.*,
            {% for signal in signals %}
                signal_values.{{ signal.column or signal.name }} as value_{{ loop.index }},
            {% endfor %}
        from members
        inner join {{ signal_values }} as signal_values using (security_id, month_end)
        {% if spec.holding_months > 1 %}
            where
                members.is_eligible
                and {{ anomaly_warehouse.months_since_rebalancing(spec, 'members.month_index') }} = 0
        {% endif %}
    ),

    quantile_lists as (
        select
            {{ cell }},
            {% for signal in signals %}
                {{ anomaly_warehouse.quantiles(
                    'value_' ~ loop.index, anomaly_warehouse.break_shares(spec, signal)
                ) }} as breaks_{{ loop.index }},
            {% endfor %}
        from valued
        where is_reference
        -- On month_index alone, DuckDB would finish every quantile on one thread.
        group by {{ cell }}, month_end
    ),

    -- Grouping again tells DuckDB how few these are. Else it holds the stocks in memory to join them.
    breakpoints as materialized (
        select
            {{ cell }},
            {% for signal in signals %}
                {% set i = loop.index %}
                {% for j in range(1, spec.n + (2 if spec.hold_share else 0)) -%}
                    any_value(breaks_{{ i }})[{{ j }}] as break_{{ i }}_{{ j }},
                {%- endfor %}
            {% endfor %}
        from quantile_lists
        group by {{ cell }}
    ),

    {% set bucket = anomaly_warehouse.bucket('value_@', 'break_@_', spec.n) %}
    ranked as (
        select
            valued.* exclude (
                {%- for signal in signals %}value_{{ loop.index }}{{ ', ' if not loop.last }}{% endfor -%}
            ),
            {% for signal in signals %}
                {% set i = loop.index %}
                {% if signal.legs %}
                    cast(case
                        when value_{{ i }} <= {{ signal.legs.bottom_max }} then 1
                        when value_{{ i }} >= {{ signal.legs.top_min }} then {{ spec.n }}
                        when value_{{ i }} is not null and {{ spec.n }} > 2 then {{ (spec.n + 1) // 2 }}
                    end as utinyint)
                {% else %}
                    {{ bucket | replace('@', i) }}
                {% endif %} as portfolio_{{ i }},
                {% if spec.hold_share %}
                    case
                        when portfolio_{{ i }} in (1, {{ spec.n }}) then portfolio_{{ i }}
                        {% if not signal.legs %}
                            when value_{{ i }} <= break_{{ i }}_{{ spec.n }} then 1
                            when value_{{ i }} > break_{{ i }}_{{ spec.n + 1 }} then {{ spec.n }}
                        {% endif %}
                        else 0
                    end as zone_{{ i }},
                {% endif %}
            {% endfor %}
        from valued
        inner join breakpoints using ({{ cell }})
    ),

    {% set steps = ['ranked'] %}
    {% if spec.hold_share %}
        {{ anomaly_warehouse.banded(spec, signals | length, steps[-1]) }},
        {% do steps.append('banded') %}
    {% endif %}
    {% if spec.size_groups > 1 %}
        double_sorted as (
            select * replace (
                {% for signal in signals %}
                    cast(portfolio_{{ loop.index }} + (size_group - 1) * {{ spec.n }} as utinyint)
                        as portfolio_{{ loop.index }}{{ ',' if not loop.last }}
                {% endfor %}
            )
            from {{ steps[-1] }}
        ),
        {% do steps.append('double_sorted') %}
    {% endif %}
    {% if spec.holding_months > 1 %}
        {{ anomaly_warehouse.carried(spec, signals | length, steps[-1]) }},
        {% do steps.append('carried') %}
    {% endif %}

    holdings as (
        select * from {{ steps[-1] }}
    )
{% endmacro %}


{# The shares of stocks below each breakpoint, then below each edge of the hold band. #}
{% macro break_shares(spec, signal) %}
    {% set shares = [] %}
    {% if spec.n_portfolios %}
        {% for j in range(1, spec.n) %}
            {% do shares.append(j / spec.n) %}
        {% endfor %}
    {% else %}
        {% set tail = spec.tail_share or (signal.leg_quantile or 0.1) | float %}
        {% do shares.extend([tail, 1 - tail]) %}
    {% endif %}
    {{ return(shares + ([spec.hold_share, 1 - spec.hold_share] if spec.hold_share else [])) }}
{% endmacro %}
