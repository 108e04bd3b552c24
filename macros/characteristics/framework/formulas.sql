{# The functions that a declaration may use beside DuckDB's own, as SQL templates. #}
{% macro formula_functions() %}
    {% set industry = 'over (partition by month_index, industry_group)' %}
    {% set month = 'partition by month_index' %}
    {{ return({
        'ratio': 'case when ({1}) > 0 then ({0}) / ({1}) end',
        'signed_ratio': '(({0}) / nullif({1}, 0))',
        'positive': 'case when ({0}) > 0 then {0} end',
        'only_if': 'case when {1} then {0} end',
        'or_zero': 'coalesce({0}, 0)',
        'indicator': 'cast({0} as integer)',
        'ln': 'ln(case when ({0}) > 0 then {0} end)',

        'industry_adjusted': 'case when industry_group is not null and count({0}) ' ~ industry
            ~ ' >= 3 then ({0}) - avg({0}) ' ~ industry ~ ' end',
        'industry_weighted_mean': 'case when industry_group is not null then sum(({0}) * ({1})) '
            ~ industry ~ ' / nullif(sum(case when ({0}) is not null then {1} end) ' ~ industry
            ~ ', 0) end',
        'percentile_rank': 'case when ({0}) is not null then (rank() over (' ~ month
            ~ ' order by {0} nulls last) + count({0}) over (' ~ month
            ~ ' order by {0} nulls last)) / 2 / (count({0}) over (' ~ month ~ ') + 1) end',
    }) }}
{% endmacro %}


{# A formula as plain SQL: each call of a formula function is replaced by its template. #}
{% macro expand_formula(formula) %}
    {% set functions = anomaly_warehouse.formula_functions() %}
    {# One entry per open bracket: the function's name, then the pieces of each argument. #}
    {% set open = [['', []]] %}
    {% for token in modules.re.findall("'[^']*'|\\w*\\(|[),]|\\w+|[^\\w(),']+", formula) %}
        {% if token[-1] == '(' %}
            {% do open.append([token[:-1], []]) %}
        {% elif token == ',' %}
            {% do open[-1].append([]) %}
        {% elif token == ')' and open | length > 1 %}
            {% set call = open.pop() %}
            {% set arguments = call[1:] | map('join') | list %}
            {% do open[-1][-1].append(
                functions[call[0]].format(*arguments) if call[0] in functions
                else call[0] ~ '(' ~ arguments | join(',') ~ ')'
            ) %}
        {% else %}
            {% do open[-1][-1].append(token) %}
        {% endif %}
    {% endfor %}
    {% if formula.count('(') != formula.count(')') %}
        {{ exceptions.raise_compiler_error('Brackets do not match in ' ~ formula) }}
    {% endif %}
    {{ return(open[0][1:] | map('join') | join(',')) }}
{% endmacro %}


{# NaN sorts above every number, straight into the top portfolio. #}
{% macro finite_or_null(column) -%}
    case when isfinite({{ column }}) then {{ column }} end
{%- endmacro %}


{# The two-digit SIC industry, or else the source's own name for the industry. #}
{% macro industry_group(digits=2) -%}
    coalesce('SIC ' || (nullif(sic_code, 0) // {{ 10 ** (4 - digits) }}), industry)
{%- endmacro %}
