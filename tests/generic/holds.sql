{# Each claim, a SQL condition, is true or unknown on every row. Returns the claims that fail. #}
{% test holds(model, claims) %}
    select
        unnest(list_filter([
            {% for claim in claims %}
                case when not bool_and({{ claim }}) then {{ anomaly_warehouse.text(claim) }} end,
            {% endfor %}
        ], lambda claim: claim is not null)) as broken_claim
    from {{ model }}
{% endtest %}
