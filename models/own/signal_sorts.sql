{{ config(materialized='batched') }}

{% do anomaly_warehouse.sort_tables() %}
{% set columns = ref('signal_columns') %}
{% set specs = anomaly_warehouse.rows_of(ref('sort_specs'))
    + [anomaly_warehouse.signal_size_spec()] %}

-- A signal goes by its number here, so that no user's text is ever part of a query.
{{ anomaly_warehouse.no_rows('portfolios') }}
{% for batch, rows in anomaly_warehouse.rows_of(ref('own_signals')) | groupby('batch') %}
    {% set signals = [] %}
    {% for row in rows %}
        {% do signals.append({
            'name': row.signal_number,
            'column': 'value_' ~ row.slot,
            'legs': row.top_leg_min is not none
                and {'bottom_max': row.bottom_leg_max, 'top_min': row.top_leg_min},
        }) %}
    {% endfor %}
    {{ anomaly_warehouse.next_batch() }}
    {{ anomaly_warehouse.sorted_portfolios(
        specs, signals, anomaly_warehouse.signal_batch(columns, batch)
    ) }}
{% endfor %}
