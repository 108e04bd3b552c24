{# The paper's predictors, by the explanation they stand for. Each is signed so that a larger
   value should mean a lower discount ratio. #}
{% macro decay_predictor_groups() %}
    {{ return({
        'arbitrage': [
            'log_holding_period', 'log_market_cap_ratio', 'log_short_market_cap_ratio', 'liquidity',
        ],
        'overfitting': [
            'low_t_stat', 'log_quantile_span', 'best_quantile_gain', 'many_accounting_items',
            'many_operations', 'short_sample', 'log_subset_sd', 'top_contributions_loss',
        ],
        'date': ['publication_year'],
    }) }}
{% endmacro %}


{# The annual Sharpe ratio of the monthly returns that meet a condition. Null if constant. #}
{% macro monthly_sharpe(returns, condition='true') -%}
    {%- set rows = 'filter (where ' ~ condition ~ ')' -%}
    case
        when max({{ returns }}) {{ rows }} > min({{ returns }}) {{ rows }}
            then sqrt(12) * avg({{ returns }}) {{ rows }} / stddev_samp({{ returns }}) {{ rows }}
    end
{%- endmacro %}


{# The columns of the paper's Tables 2, 4 and 5. #}
{% macro distribution_columns(value) -%}
    cast(count({{ value }}) as integer) as n_strategies,
    avg({{ value }}) as mean,
    median({{ value }}) as median,
    quantile_cont({{ value }}, 0.25) as first_quartile,
    quantile_cont({{ value }}, 0.75) as third_quartile
{%- endmacro %}
