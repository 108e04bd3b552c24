{# Each distinct code of `relation` (code_set, code) with the rule of the seed that classes it. #}
{% macro exit_rules(relation) %}
    select
        codes.code_set,
        codes.code,
        rules.priority,
        rules.exit_class,
        rules.needs_delisting
    from (select distinct code_set, code from {{ relation }}) as codes
    inner join {{ ref('exit_classes') }} as rules
        on codes.code_set = rules.code_set and regexp_full_match(codes.code, rules.pattern)
    qualify row_number() over (partition by codes.code_set, codes.code order by rules.priority) = 1
{% endmacro %}
