{# Signals stored side by side in a row of signal_columns. #}
{% macro signal_batch_size() %}
    {{ return(24) }}
{% endmacro %}


{# One batch of signal_columns, as the sort engine's `signal_values`. #}
{% macro signal_batch(columns, batch) %}
    {{ return('(from ' ~ columns ~ ' where batch = ' ~ batch ~ ')') }}
{% endmacro %}


{# The sort behind the results by size: 30% tails within each third of the stocks by market cap. #}
{% macro signal_size_spec() %}
    {{ return(anomaly_warehouse.checked_spec({
        'sort_spec': 'signal_size_groups', 'tail_share': 0.3,
        'size_groups': 3, 'size_sort': 'conditional',
    })) }}
{% endmacro %}


{# The characteristics that the controlled Fama-MacBeth regression holds fixed. #}
{% macro signal_controls() %}
    {% set chosen = var('signal_controls', [
        'market_equity', 'book_to_market', 'momentum_12_2', 'reversal_1m', 'asset_growth',
        'operating_profitability',
    ]) %}
    {% set chosen = [chosen] if chosen is string else chosen %}
    {% set known = anomaly_warehouse.characteristics() | map(attribute='name') | list %}
    {% for name in chosen if execute and name not in known %}
        {{ exceptions.raise_compiler_error(
            'signal_controls takes names from characteristic_catalog, not ' ~ name) }}
    {% endfor %}
    {{ return(chosen | unique | list) }}
{% endmacro %}


{# Tickers are compared whatever their case, and whatever sets off a share class. #}
{% macro plain_ticker(ticker) -%}
    translate(upper(trim({{ ticker }})), './ ', '---')
{%- endmacro %}
