{# Stands in for a wide table's contract: the key, and one double per characteristic. #}
{% test has_catalog_columns(model) %}
    with expected as (
        select
            characteristic as column_name,
            'DOUBLE' as column_type,
        from {{ ref('characteristic_catalog') }}
        union all
        values ('security_id', 'VARCHAR'), ('month_end', 'DATE')
    )

    select
        column_name,
        expected.column_type as expected_type,
        actual.column_type as actual_type,
    from expected
    full join (describe {{ model }}) as actual using (column_name)
    where expected.column_type is distinct from actual.column_type
{% endtest %}
