{# Least squares of `response` on a constant and `regressors` (columns of `rows`, daily or
   monthly), for each security over the `months` calendar months that end with each month.
   An observation that lacks any variable is left out.

   Gives a row where there are `min_observations`: security_id, month_index, intercept,
   residual_sd (sample), and for each variable v
     mean_v, variation_v   its mean, and its sum of squares around the mean
     slope_v               null, like the intercept and residuals, if regressors are collinear
     unexplained_after_v   the residual sum of squares with the regressors up to v alone.

   Cross products are summed by month, pooled over the window, and solved by Gauss-Jordan
   elimination, which is stable without pivoting because the matrix is positive definite. #}
{% macro regression(rows, response, regressors, months, min_observations) %}
    {%- set variables = ['1e0'] + regressors + [response] -%}
    {%- set y = variables | length - 1 -%}
    {#- What is left of a sum of squares below this share of it is rounding error. -#}
    {%- set tolerance = '1e-10' -%}
    {%- set cells = [] -%}
    {%- for i in range(y + 1) -%}
        {%- for j in range(i, y + 1) -%}{%- do cells.append((i, j)) -%}{%- endfor -%}
    {%- endfor -%}
    {%- if months > 12 and months % 12 -%}
        {{ exceptions.raise_compiler_error('A regression spans up to 12 months or whole years') }}
    {%- endif -%}
    {%- set poolings = [(1, [months, 12] | min), (12, months // 12)] | selectattr(1, 'gt', 1) | list -%}
    with sums0 as (
        select
            security_id,
            month_index,
            {%- for i, j in cells %}
            sum({{ variables[i] }} * {{ variables[j] }}) as m{{ i }}_{{ j }},
            {%- endfor %}
        from {{ rows }}
        where {{ variables[1:] | join(' + ') }} is not null
        group by security_id, month_index
    ),

    {#- Months add up to years and years to the span. For this many sums at once, handing each
        row to the months that need it takes half the time of a window, if a security's rows
        are together. #}
    {%- for stride, n_terms in poolings %}

    sums{{ loop.index }} as (
        select
            security_id,
            month_index + {{ stride }} * cast(ahead as integer) as month_index,
            {%- for i, j in cells %}
            sum(m{{ i }}_{{ j }}) as m{{ i }}_{{ j }},
            {%- endfor %}
        from (select * from sums{{ loop.index0 }} order by security_id) as clustered
        cross join range({{ n_terms }}) as offsets (ahead)
        group by 1, 2
    ),
    {%- endfor %}

    spreads as (
        select
            *,
            {%- for i in range(1, y + 1) %}
            {{ tolerance }} * m{{ i }}_{{ i }} as noise{{ i }},
            m0_{{ i }} / m0_0 as mean_{{ variables[i] }},
            case
                when m{{ i }}_{{ i }} - m0_{{ i }} * m0_{{ i }} / m0_0 > noise{{ i }}
                    then m{{ i }}_{{ i }} - m0_{{ i }} * m0_{{ i }} / m0_0
                else 0
            end as variation_{{ variables[i] }},
            {%- endfor %}
        from sums{{ poolings | length }}
        where m0_0 >= {{ min_observations }}
    ),

    {%- for p in range(y) %}
    {%- set pivot = 'm0_0' if p == 0
        else 'case when m%d_%d > noise%d then m%d_%d end' | format(p, p, p, p, p) %}

    step{{ p }} as (
        select
            * replace (
                {%- for i, j in cells if j > p %}
                {%- set weight = 'm%d_%d / %s' | format(p, j, pivot) %}
                {%- if i == p %}
                {{ weight }} as m{{ i }}_{{ j }},
                {%- else %}
                m{{ i }}_{{ j }} - m{{ [i, p] | min }}_{{ [i, p] | max }} * {{ weight }} as m{{ i }}_{{ j }},
                {%- endif %}
                {%- endfor %}
            ),
            {%- if p > 0 %}
            m{{ y }}_{{ y }} - pow(m{{ p }}_{{ y }}, 2) / {{ pivot }} as left{{ p }},
            {%- endif %}
        from {{ 'step%d' | format(p - 1) if p > 0 else 'spreads' }}
    ){{ ',' if not loop.last }}
    {%- endfor %}

    select
        security_id,
        month_index,
        m0_{{ y }} as intercept,
        {%- for i in range(1, y + 1) %}
        mean_{{ variables[i] }},
        variation_{{ variables[i] }},
        {%- endfor %}
        {#- Exact zeros, so that rounding never ranks stocks whose price stands still. #}
        {%- for i in range(1, y) %}
        m{{ i }}_{{ y }} * sign(variation_{{ response }}) + 0 as slope_{{ variables[i] }},
        case when left{{ i }} <= noise{{ y }} then 0 else left{{ i }} end
            as unexplained_after_{{ variables[i] }},
        {%- endfor %}
        sqrt(unexplained_after_{{ regressors[-1] }} / (m0_0 - 1)) as residual_sd
    from step{{ y - 1 }}
{% endmacro %}


{# An observation's residual under a fit. #}
{% macro residual(fit, observation, response, regressors) -%}
    {{ observation }}.{{ response }} - {{ fit }}.intercept
    {%- for name in regressors %}
    - {{ fit }}.slope_{{ name }} * {{ observation }}.{{ name }}
    {%- endfor %}
{%- endmacro %}
