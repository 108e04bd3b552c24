{# One statistic of the least-squares fit of variables[0] on a constant and the other variables,
   over the complete rows of a window: 'slope' (of a single regressor), 'r_squared', 'residual_sd'
   (sample) or the current row's 'residual'. A regressor that is constant, or that the later ones
   explain, is dropped, and its slope is null.

   Regressors are partialled out of the covariances one at a time. A lambda over a list of one
   struct names each step's results, which keeps the expression from growing exponentially. #}
{% macro window_fit(statistic, variables, window, min_rows) %}
    {%- set count = variables | length -%}
    {%- set if_complete = '((' ~ variables | join(') + (') ~ '))' -%}
    {%- set over = 'filter (where ' ~ if_complete ~ ' is not null) over (' ~ window ~ ')' -%}
    {%- set unexplained = 'case when fit.c0_0 > fit.noise0 then fit.c0_0 else 0 end' -%}
    {%- set results = {
        'slope': 'fit.slope',
        'r_squared': 'case when fit.total > fit.noise0 then 1 - ' ~ unexplained ~ ' / fit.total end',
        'residual_sd': 'sqrt(' ~ unexplained ~ ' * fit.n / (fit.n - 1))',
        'residual': 'fit.e0',
    } -%}
    {{ 'list_transform(' * count }}[struct_pack(
        {%- for i in range(count) %}
            {%- set x = '(' ~ variables[i] ~ ')' %}
            noise{{ i }} := 1e-12 * avg({{ x }} * {{ x }}) {{ over }},
            e{{ i }} := {{ x ~ ' - avg(' ~ x ~ ') ' ~ over if statistic == 'residual' else 0 }},
            {%- for j in range(i, count) %}
                c{{ i }}_{{ j }} := covar_pop({{ x }}, {{ variables[j] }}) {{ over }},
            {%- endfor %}
        {%- endfor %}
        total := covar_pop({{ variables[0] }}, {{ variables[0] }}) {{ over }},
        n := count({{ if_complete }}) over ({{ window }})
    )]
    {%- for k in range(count - 1, 0, -1) %}
        {%- set pivot = 'case when fit.c%d_%d > fit.noise%d then fit.c%d_%d end'
            | format(k, k, k, k, k) %},
        lambda fit: struct_pack(
            {%- for i in range(k) %}
                {%- set weight = 'coalesce(fit.c%d_%d / %s, 0)' | format(i, k, pivot) %}
                noise{{ i }} := fit.noise{{ i }},
                e{{ i }} := fit.e{{ i }} - {{ weight }} * fit.e{{ k }},
                {%- for j in range(i, k) %}
                    c{{ i }}_{{ j }} := fit.c{{ i }}_{{ j }} - {{ weight }} * fit.c{{ j }}_{{ k }},
                {%- endfor %}
            {%- endfor %}
            slope := fit.c0_{{ k }} / {{ pivot }},
            total := fit.total,
            n := fit.n
        ))
    {%- endfor %},
    lambda fit: case when fit.n >= {{ min_rows }} then {{ results[statistic] }} end)[1]
{%- endmacro %}
