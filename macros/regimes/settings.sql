{# The first month that the walk-forward forecasts, as YYYY-MM. #}
{% macro regimes_first_month() %}
    {% set month = var('regimes_first_month', '2012-05') | string %}
    {% if not modules.re.fullmatch('\\d{4}-(0[1-9]|1[0-2])(-\\d{2})?', month) %}
        {{ exceptions.raise_compiler_error(
            'regimes_first_month must be a month as YYYY-MM, not ' ~ month) }}
    {% endif %}
    {{ return(month[:7]) }}
{% endmacro %}
