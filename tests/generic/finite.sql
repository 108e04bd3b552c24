{# No floating-point column holds NaN or infinity. #}
{% test finite(model) %}
    {% set claims = ['true'] %}
    {% for column in (run_query('describe ' ~ model).rows if execute else []) %}
        {% if column[1] in ('DOUBLE', 'FLOAT') %}
            {% do claims.append('isfinite(' ~ adapter.quote(column[0]) ~ ')') %}
        {% endif %}
    {% endfor %}
    {{ anomaly_warehouse.test_holds(model, claims) }}
{% endtest %}
