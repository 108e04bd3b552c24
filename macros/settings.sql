{# The `as_of` day as YYYY-MM-DD, or none. #}
{% macro as_of() %}
    {% if var('as_of') is none %}
        {{ return(none) }}
    {% endif %}
    {% set day = var('as_of') | string %}
    {% if not modules.re.fullmatch('\\d{4}-\\d{2}-\\d{2}', day) %}
        {{ exceptions.raise_compiler_error('as_of must be a date as YYYY-MM-DD, not ' ~ day) }}
    {% endif %}
    {{ return(day) }}
{% endmacro %}


{# Whether the user asked for a paper's own version of a step, look-ahead included. #}
{% macro is_paper_comparable(study) %}
    {% set chosen = var('paper_comparable') %}
    {% set chosen = [chosen] if chosen is string else chosen %}
    {% set studies = ['arbitrage', 'leaderboard', 'markov'] %}
    {% for name in chosen if name not in studies %}
        {{ exceptions.raise_compiler_error(
            'paper_comparable takes any of ' ~ studies | join(', ') ~ ', not ' ~ name) }}
    {% endfor %}
    {{ return(study in chosen) }}
{% endmacro %}


{# Text as a SQL literal, whatever it holds. #}
{% macro text(value) -%}
    {%- if value is none -%}
        cast(null as varchar)
    {%- else -%}
        '{{ value | string | replace("'", "''") }}'
    {%- endif -%}
{%- endmacro %}
