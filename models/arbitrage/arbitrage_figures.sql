{{ config(materialized='view') }}

select
    samples.* exclude (month_indexes, returns),  -- noqa: RF02
    figures.annual_return,
    figures.sharpe,
    figures.max_drawdown,
    {% for model in ['capm', 'ff5_umd'] %}
        {{ model }}.alpha as {{ model }}_alpha,
        {{ model }}.alpha_t_stat as {{ model }}_alpha_t_stat,
        {{ model }}.mkt_rf as {{ model }}_beta,
        {{ model }}.mkt_rf_t_stat as {{ model }}_beta_t_stat,
    {% endfor %}
from {{ ref('arbitrage_samples') }} as samples
inner join {{ ref('arbitrage_statistics') }} as figures
    on
        samples.strategy_id = figures.strategy_id
        and samples.basis = figures.basis
        and samples.period = figures.period
{% for model in ['capm', 'ff5_umd'] %}
    left join {{ ref('arbitrage_alphas') }} as {{ model }}
        on
            samples.strategy_id = {{ model }}.strategy_id
            and samples.basis = {{ model }}.basis
            and samples.period = {{ model }}.period
            and {{ model }}.factor_model = '{{ model }}'
{% endfor %}
