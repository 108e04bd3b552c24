{# Of a fit with next month's probability: the likelier regime, its probability, and the
   t-statistic of its intercept. These are the paper's two criteria. #}
{% macro likely_regime_columns(fit) %}
    case when {{ fit }}.next_regime_1_probability >= 0.5 then 1 else 2 end as likely_regime,
    greatest({{ fit }}.next_regime_1_probability, 1 - {{ fit }}.next_regime_1_probability)
        as likely_regime_probability,
    case
        when {{ fit }}.next_regime_1_probability >= 0.5
            then {{ fit }}.intercept_1 / {{ fit }}.intercept_se_1
        else {{ fit }}.intercept_2 / {{ fit }}.intercept_se_2
    end as likely_regime_t_stat
{%- endmacro %}


{# The two-sided normal critical value of a significance level. #}
{% macro regimes_critical_value(level) -%}
    case {{ level }} when 0.01 then 2.575829 when 0.05 then 1.959964 when 0.1 then 1.644854 end
{%- endmacro %}


{# The plain t-statistic of a column's mean. Null if it does not vary. #}
{% macro regimes_t_stat(value) -%}
    case
        when stddev_samp({{ value }}) > 1e-14
            then avg({{ value }}) / stddev_samp({{ value }}) * sqrt(count({{ value }}))
    end
{%- endmacro %}
