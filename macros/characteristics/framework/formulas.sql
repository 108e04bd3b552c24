{# The functions that a declaration may use beside DuckDB's own: a SQL template, or the statistic,
   window and fewest rows of a window_fit. docs/characteristics.md describes them. #}
{% macro formula_functions() %}
    {% set history = 'partition by history_id order by period_end' %}
    {% set decade = history ~ ' rows 9 preceding' %}
    {% set last = 'lag({0}) over (' ~ history ~ ')' %}
    {% set second_last = 'lag({0}, 2) over (' ~ history ~ ')' %}
    {% set two_years = 'over (' ~ history ~ ' rows between 8 preceding and 1 preceding)' %}
    {% set months = 'partition by security_id order by month_index range' %}
    {% set industry = 'over (partition by month_index, industry_group)' %}
    {% set month = 'partition by month_index' %}
    {# A window's sum depends on how rows fell to threads, in its last digits. Ten digits keep two
       share classes of one firm tied. #}
    {% set ten_digits = 'round(@, 9 - try_cast(floor(log10(abs(@) + 1e-30)) as integer))' %}
    {{ return({
        'ratio': 'case when ({1}) > 0 then ({0}) / ({1}) end',
        'signed_ratio': '(({0}) / nullif({1}, 0))',
        'positive': 'case when ({0}) > 0 then {0} end',
        'only_if': 'case when {1} then {0} end',
        'or_zero': 'coalesce({0}, 0)',
        'indicator': 'cast({0} as integer)',
        'ln': 'ln(case when ({0}) > 0 then {0} end)',

        'prior': 'lag({arguments}) over (' ~ history ~ ')',
        'change': '(({0}) - ' ~ last ~ ')',
        'average': '((({0}) + ' ~ last ~ ') / 2)',
        'growth': '(({0}) / nullif(greatest(' ~ last ~ ', 0), 0) - 1)',
        'growth_over_base': '(({0}) / nullif(greatest(coalesce((' ~ last ~ ' + ' ~ second_last
            ~ ') / 2, ' ~ last ~ '), 0), 0) - 1)',
        'prior_three_year_mean':
            '((' ~ last ~ ' + ' ~ second_last ~ ' + lag({0}, 3) over (' ~ history ~ ')) / 3)',
        'surprise': 'case when count({0}) ' ~ two_years ~ ' >= 6 and stddev_samp({0}) ' ~ two_years
            ~ ' > 1e-9 * avg(abs({0})) ' ~ two_years ~ ' then (({0}) - avg({0}) ' ~ two_years
            ~ ') / stddev_samp({0}) ' ~ two_years ~ ' end',
        'decade_sd': ('residual_sd', decade, 8),
        'decade_slope': ('slope', decade, 8),
        'decade_r_squared': ('r_squared', decade, 8),
        'decade_residual_sd': ('residual_sd', decade, 8),

        'months_ago': 'first({0}) over (' ~ months ~ ' between {1} preceding and {1} preceding)',
        'complete_sum': 'case when count({0}) over (' ~ months ~ ' {one_fewer} preceding) = {1}'
            ~ ' then sum({0}) over (' ~ months ~ ' {one_fewer} preceding) end',
        'five_year_variance': 'case when count({0}) over (' ~ months ~ ' 59 preceding) >= 24 then '
            ~ ten_digits | replace('@', 'var_samp({0}) over (' ~ months ~ ' 59 preceding)') ~ ' end',

        'cross_sectional_residual': ('residual', month, 30),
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


{# A formula as plain SQL: each call of a formula function is replaced by its template.
   Parsing does not need the result, and is quicker without it. #}
{% macro expand_formula(formula) %}
    {% if not execute %}
        {{ return(formula) }}
    {% endif %}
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
            {% set function = functions.get(call[0], call[0] ~ '({arguments})') %}
            {# The last argument less one: a literal where possible, as sqlfluff needs in a frame. #}
            {% set n = arguments[-1] | trim %}
            {% set one_fewer = n | int - 1 if n.isdigit() else '(' ~ n ~ ' - 1)' %}
            {% do open[-1][-1].append(
                function.format(*arguments, arguments=arguments | join(','), one_fewer=one_fewer)
                if function is string
                else anomaly_warehouse.window_fit(function[0], arguments, function[1], function[2])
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
