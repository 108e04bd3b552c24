{# Each declaration's formula followed by those of the shared ingredients and other characteristics
   that it names, directly or not, once each. Whatever follows a semicolon is a remark. #}
{% macro full_formulas(declarations) %}
    {% set items = anomaly_warehouse.accounting_items() %}
    {% set definitions = {} %}
    {% for entry in declarations %}
        {% do definitions.update({entry.name: entry.formula}) %}
    {% endfor %}
    {% for step in anomaly_warehouse.annual_ingredients()
        + anomaly_warehouse.quarterly_ingredients()
        + anomaly_warehouse.earnings_return_ingredients()
        + anomaly_warehouse.valuation_ingredients()
        + anomaly_warehouse.analyst_ingredients() %}
        {% do definitions.update(step) %}
    {% endfor %}

    {% set formulas = {} %}
    {% for entry in declarations if execute %}
        {% set names = [entry.name] %}
        {% set texts = [entry.formula.split(';')[0]] %}
        {# The loop also reaches the texts that it appends. #}
        {% for text in texts %}
            {% for name in modules.re.findall('\\b[a-z]\\w*\\b(?!\\()', text)
                if name in definitions and name not in items and name not in names %}
                {% do names.append(name) %}
                {% do texts.append(definitions[name].split(';')[0]) %}
            {% endfor %}
        {% endfor %}
        {% do formulas.update({entry.name: texts | join('; ')}) %}
    {% endfor %}
    {{ return(formulas) }}
{% endmacro %}
