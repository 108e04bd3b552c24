{# The key is unique and never null. #}
{% test grain(model, key) %}
    select
        {{ key | join(', ') }},
        count(*) as n_rows_with_key
    from {{ model }}
    group by {{ key | join(', ') }}
    having count(*) > 1 or {{ key | join(' is null or ') }} is null
{% endtest %}
