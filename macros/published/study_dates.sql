{# A study's dates from its years, taken so that no month counts as out of sample too early. #}
{% macro study_dates(documentation) %}
    make_date(cast({{ documentation }}.sample_start_year as integer), 1, 1) as sample_start,
    make_date(cast({{ documentation }}.sample_end_year as integer), 12, 31) as sample_end,
    make_date(cast({{ documentation }}.year as integer), 12, 31) as published_on
{% endmacro %}


{# The figure in a cell of documentation, or null where the cell holds a remark. #}
{% macro documented_figure(cell) %}
    try_cast(
        regexp_extract(replace({{ cell }}, ',', '.'), '^[-+]?\d*\.?\d+([eE][-+]?\d\d?)?$') as double
    )
{% endmacro %}
