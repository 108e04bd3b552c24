{# Interpolated quantiles, as a list. The nudge keeps a quantile that falls exactly on a stock,
   such as 0.7 of 11, from landing a rounding error below it. #}
{% macro quantiles(value, shares) -%}
    quantile_cont({{ value }}, cast([
        {%- for share in shares %}{{ share + 1e-14 }}{{ ', ' if not loop.last }}{% endfor -%}
    ] as double[]))
{%- endmacro %}


{# The portfolio, from 1 to n, of a value among the columns <prefix>1, <prefix>2... A value equal
   to a breakpoint goes below it. Counting has no branches, and floats no check for overflow. #}
{% macro bucket(value, prefix, n) -%}
    (1{% for j in range(1, n) %} + ({{ value }} > {{ prefix }}{{ j }})::float{% endfor %})::utinyint
{%- endmacro %}


{# The stock-months that a spec can hold. `is_eligible` ones are sorted, and `is_reference` ones
   set the breakpoints. What the source has is judged month by month, never from later data. #}
{% macro sort_members(spec, tables) %}
    with abilities as (
        select
            month_index,
            count(traded_price) * 2 > count(*) as is_price_usual,
            count(market_cap) * 2 > count(*) as is_cap_usual,
            count(*) filter (where is_nyse) >= 10 as is_nyse_present
        from {{ tables.formations }}
        group by month_index
    ),

    screened as (
        select
            formations.*,
            abilities.is_nyse_present,
            true
            {% if spec.min_price is not none %}
                and coalesce(traded_price >= {{ spec.min_price }}, not is_price_usual)
            {% endif %}
            {% if spec.min_market_cap is not none %}
                and coalesce(market_cap >= {{ spec.min_market_cap }}, not is_cap_usual)
            {% endif %}
            {% if spec.size_groups > 1 %}
                and market_cap is not null
            {% endif %}
            {% if spec.pool is not none %}
                and pool is not null
            {% endif %} as is_eligible,
            is_eligible
            {% if spec.breakpoints == 'nyse' %}
                and (is_nyse or not is_nyse_present)
            {% endif %} as is_reference
        from {{ tables.formations }} as formations
        inner join abilities using (month_index)
        {% if spec.pool is not none %}
            left join (
                select * from {{ tables.pool_members }}
                where pool = {{ anomaly_warehouse.text(spec.pool) }}
            ) as pool_members using (security_id, month_index)
        {% endif %}
    ),

    {% set size_shares = [] %}
    {% for group in range(1, spec.size_groups) %}
        {% do size_shares.append(group / spec.size_groups) %}
    {% endfor %}
    sizes as (
        select
            month_index,
            {% if size_shares %}
                {{ anomaly_warehouse.quantiles('market_cap', size_shares) }}
                    filter (where is_reference) as size_breaks,
                {% for share in size_shares %}
                    size_breaks[{{ loop.index }}] as size_break_{{ loop.index }},
                {% endfor %}
            {% endif %}
            quantile_cont(market_cap, 0.8) filter (where is_nyse or not is_nyse_present) as cap_limit
        from screened
        group by month_index
    )

    select
        screened.security_id,
        screened.stock_month,
        screened.month_index,
        screened.month_end,
        screened.is_eligible,
        screened.is_reference,
        {{ anomaly_warehouse.bucket('market_cap', 'size_break_', spec.size_groups) }} as size_group,
        cast(1 as double) as equal_weight,
        case when market_cap > 0 then market_cap end as value_weight,
        case when market_cap > 0 then least(market_cap, cap_limit) end as capped_value_weight,
        screened.next_return,
        screened.late_payoff,
        screened.late_payoff_month_index,
        {% if spec.cost_model == 'main' %}
            screened.half_spread,
            screened.next_half_spread,
            screened.is_spread_imputed
        {% else %}
            formed.half_spread,
            coalesce(held.half_spread, formed.half_spread) as next_half_spread,
            formed.is_imputed as is_spread_imputed
        {% endif %}
    from screened
    inner join sizes using (month_index)
    {% for name in ['formed', 'held'] if spec.cost_model != 'main' %}
        left join {{ tables.security_spreads }} as {{ name }}
            on
                screened.security_id = {{ name }}.security_id
                and last_day(screened.month_end + {{ loop.index0 }}) = {{ name }}.month_end
                and {{ name }}.cost_model = {{ anomaly_warehouse.text(spec.cost_model) }}
    {% endfor %}
    {% if spec.holding_months == 1 %}
        where screened.is_eligible
    {% endif %}
{% endmacro %}
