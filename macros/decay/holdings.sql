{# Sorts stored side by side in a row of decay_holdings. #}
{% macro decay_batch_size() %}
    {{ return(36) }}
{% endmacro %}


{# The row of sort_specs whose holdings the study reads. Without one, no sort is studied. #}
{% macro decay_spec() %}
    {% set name = var('decay_sort_spec', 'paper_ew') | string %}
    {% set rows = anomaly_warehouse.rows_of(ref('sort_specs')) %}
    {% set spec = anomaly_warehouse.checked_spec(
        rows | selectattr('sort_spec', 'eq', name) | first | default({'sort_spec': name})
    ) %}
    {% if spec.size_groups > 1 or spec.pool is not none %}
        {{ exceptions.raise_compiler_error(
            'decay_sort_spec must name a sort without size groups or a pool, not ' ~ name) }}
    {% endif %}
    {{ return(spec) }}
{% endmacro %}


{# One batch of decay_holdings. `sorts` are rows of decay_sorts, in the order of their slots. #}
{% macro decay_holdings_batch(spec, sorts, signal_values, tables, pool, is_scan) %}
    {% set signals = [] %}
    {% for sort in sorts %}
        {% do signals.append({
            'name': sort.value_column,
            'leg_quantile': sort.leg_quantile,
            'legs': sort.is_discrete and {'bottom_max': sort.bottom_leg_max, 'top_min': sort.top_leg_min},
        }) %}
    {% endfor %}
    {{ anomaly_warehouse.next_batch() }}
    select * from (
        with {{ anomaly_warehouse.sort_holdings(spec, signals, signal_values, tables) }}

        select
            {{ anomaly_warehouse.text(pool) }} as pool,
            {{ is_scan }} as is_scan,
            {{ sorts[0].batch }} as batch,
            stock_month,
            {% for slot in range(1, anomaly_warehouse.decay_batch_size() + 1) %}
                {{ 'coalesce(portfolio_' ~ slot ~ ', 0)' if slot <= sorts | length else 0 }}
                    as portfolio_{{ slot }},
            {% endfor %}
        from holdings
    )
{% endmacro %}


{# The holdings of the sorts in a relation like decay_sorts. The caller gives each batch's values. #}
{% macro decay_stored_holdings(sorts) %}
    {% set tables = anomaly_warehouse.sort_tables() %}
    {% set spec = anomaly_warehouse.decay_spec() %}
    {% set scan = dict(spec, n=20, n_portfolios=20, tail_share=none, hold_share=none) %}
    {% set pools = anomaly_warehouse.rows_of(ref('decay_stock_pools')) %}
    select
        '' as pool,
        false as is_scan,
        0 as batch,
        cast(0 as bigint) as stock_month,
        {% for slot in range(anomaly_warehouse.decay_batch_size()) %}
            cast(0 as utinyint) as portfolio_{{ slot + 1 }},
        {% endfor %}
    where false
    {% for number, batch in anomaly_warehouse.rows_of(sorts) | sort(attribute='slot') | groupby('batch') %}
        {% set signals = caller(number) %}
        {% set last_day = batch | map(attribute='sample_end') | max %}
        {% set early = '(from ' ~ signals ~ " where month_end < date '" ~ last_day ~ "')" %}
        {{ anomaly_warehouse.decay_holdings_batch(scan, batch, early, tables, 'universe', true) }}
        {{ anomaly_warehouse.decay_holdings_batch(spec, batch, signals, tables, 'universe', false) }}
        {% for row in pools if row.why_left_out is none %}
            {% set pooled = dict(spec, pool=row.pool) %}
            {{ anomaly_warehouse.decay_holdings_batch(pooled, batch, signals, tables, row.label, false) }}
        {% endfor %}
    {% endfor %}
{% endmacro %}
