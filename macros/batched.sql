{# A table filled one batch at a time, so that memory holds a batch rather than the whole.
   The model is an ordinary query whose parts are joined by `next_batch()`. #}
{% materialization batched, adapter='duckdb' %}
    {% set relation = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% if existing is not none and not existing.is_table %}
        {% do adapter.drop_relation(existing) %}
    {% endif %}
    {% for batch in compiled_code.split(anomaly_warehouse.next_batch()) %}
        {% call statement('main') %}
            {% if loop.first %}
                create or replace table {{ relation }} as
            {% else %}
                insert into {{ relation }} by name
            {% endif %}
            {{ batch }}
        {% endcall %}
    {% endfor %}
    {% do adapter.commit() %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}


{% macro next_batch() -%}
    {{ return('union all /* next batch */') }}
{%- endmacro %}
