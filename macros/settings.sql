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


{# A numeric var, refused outside its bounds. It is whole if its default is. #}
{% macro bounded_var(name, default, least, most) %}
    {% set value = var(name, default) %}
    {% set is_right_kind = value is integer or (value is float and default is float) %}
    {% if not is_right_kind or not least <= value <= most %}
        {{ exceptions.raise_compiler_error(
            '%s must be a %s from %s to %s, not %s'
            % (name, 'number' if default is float else 'whole number', least, most, value)) }}
    {% endif %}
    {{ return(value) }}
{% endmacro %}
