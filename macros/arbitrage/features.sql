{# Freyberger, Neuhierl and Weber's characteristics, without the two accruals measures. #}
{% macro arbitrage_feature_names() %}
    {% set names = [] %}
    {% for entry in (anomaly_warehouse.characteristics() if execute else [])
        if 'fnw_62' in entry.sets
        and entry.name not in ['operating_accruals', 'absolute_operating_accruals'] %}
        {% do names.append(entry.name) %}
    {% endfor %}
    {% if names | length > 63 %}
        {{ exceptions.raise_compiler_error(
            'The arbitrage study takes at most 63 features, but the set fnw_62 gives it '
            ~ names | length) }}
    {% endif %}
    {{ return(names | sort) }}
{% endmacro %}
