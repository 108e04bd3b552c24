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
    {%- set variables = ['1'] + regressors + [response] -%}
    {%- set y = variables | length - 1 -%}
    {#- What is left of a sum of squares below this share of it is rounding error. -#}
    {%- set tolerance = '1e-10' -%}
    {%- set cells = [] -%}
    {%- for i in range(y + 1) -%}
        {%- for j in range(i, y + 1) -%}{%- do cells.append((i, j)) -%}{%- endfor -%}
    {%- endfor -%}
    with observations as (
        select
            *,
            case when {{ variables[1:] | join(' + ') }} is not null then 1e0 end as if_complete
        from {{ rows }}
    ),

    month_sums as (
        select
            security_id,
            month_index,
            {%- for i, j in cells %}
            sum(if_complete * {{ variables[i] }} * {{ variables[j] }}) as m{{ i }}_{{ j }},
            {%- endfor %}
        from observations
        group by security_id, month_index
    ),

    window_sums as (
        select
            security_id,
            month_index,
            {%- for i, j in cells %}
            {{ 'sum(m%d_%d) over span as ' | format(i, j) if months > 1 }}m{{ i }}_{{ j }},
            {%- endfor %}
        from month_sums
        {%- if months > 1 %}
        window span as ({{ anomaly_warehouse.month_span(months - 1) }})
        {%- endif %}
    ),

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
        from window_sums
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
