{# Schemas keep their plain names (marts, not main_marts): one file holds one build. As a package,
   they take a prefix, so that no table of the user's is replaced by one of ours. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ var('anomaly_schema_prefix', '' if project_name == 'anomaly_warehouse' else 'anomalies_') }}
    {{- custom_schema_name or target.schema }}
{%- endmacro %}
