{# Stands in for a wide table's contract: the key, and one double per declared characteristic. #}
{% test has_catalog_columns(model) %}
    with expected (column_name, column_type) as (
        values
            ('security_id', 'VARCHAR'),
            ('month_end', 'DATE')
            {% for entry in (anomaly_warehouse.characteristics() if execute else []) %}
                , ('{{ entry.name }}', 'DOUBLE')
            {% endfor %}
    )

    select
        column_name,
        expected.column_type as expected_type,
        actual.column_type as actual_type,
    from expected
    full join (describe {{ model }}) as actual using (column_name)
    where expected.column_type is distinct from actual.column_type
{% endtest %}
