{# The accounting items and the number of operations in a formula. `definitions` maps the names of
   shared ingredients and other characteristics to their formulas, which are counted too, once
   each. An operation is an arithmetic sign or comparison between spaces, or a function call.
   Lags, guards and whatever follows a semicolon choose data, and are not operations. #}
{% macro formula_complexity(formula, definitions, items) %}
    {% set not_operations = [
        'prior', 'positive', 'only_if', 'or_zero', 'coalesce', 'indicator', 'cast', 'nullif',
    ] %}
    {% set pending = [formula] %}
    {% set names = [] %}
    {% set operations = [] %}
    {% for _ in range(definitions | length + 1) %}
        {% if not pending %}{% break %}{% endif %}
        {% set text = pending.pop().split(';')[0] %}
        {% do operations.extend(modules.re.findall('\\s(?:[-+*/^=]|[<>]=?)(?=\\s)', text)) %}
        {% do operations.extend(
            modules.re.findall('(\\w+)\\(', text) | reject('in', not_operations)) %}
        {% for name in modules.re.findall('\\b[a-z]\\w*\\b(?!\\()', text) if name not in names %}
            {% do names.append(name) %}
            {% if name in definitions and name not in items %}
                {% do pending.append(definitions[name]) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return((names | select('in', items) | sort, operations | length)) }}
{% endmacro %}
