{# A table filled one batch at a time, so that memory holds a batch rather than the whole.
   A SQL model is an ordinary query whose parts are joined by `next_batch()`. A Python model returns
   a function that writes the table of a given name. #}
{% materialization batched, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set relation = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% if existing is not none and not existing.is_table %}
        {% do adapter.drop_relation(existing) %}
    {% endif %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks) }}
    {% if model.language == 'python' %}
        {% call statement('main', language='python') -%}
            {{ compiled_code ~ '\ndef materialize(write, _): write(' ~ tojson(relation | string) ~ ')' }}
        {%- endcall %}
    {% else %}
        {% if config.get('contract').enforced %}
            {% do get_assert_columns_equivalent(compiled_code) %}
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
    {% endif %}
    {{ run_hooks(post_hooks) }}
    {% do persist_docs(relation, model) %}
    {% do adapter.commit() %}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}


{% macro next_batch() -%}
    {{ return('union all /* next batch */') }}
{%- endmacro %}
