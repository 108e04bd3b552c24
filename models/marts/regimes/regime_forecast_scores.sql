with outcomes as (
    select
        forecasts.family,
        forecasts.strategy_id,
        realised.month_end,
        pow(realised.gross_return - forecasts.expected_return, 2) as model_loss,
        pow(realised.gross_return - forecasts.historical_mean, 2) as mean_loss,
        pow(forecasts.expected_return - forecasts.historical_mean, 2) as noise,
        cast(realised.gross_return * forecasts.expected_return > 0 as integer) as model_hit,
        cast(realised.gross_return * forecasts.historical_mean > 0 as integer) as mean_hit
    from {{ ref('regime_forecasts') }} as forecasts
    inner join {{ ref('regime_series') }} as realised
        on
            forecasts.strategy_id = realised.strategy_id
            and {{ anomaly_warehouse.month_index('forecasts.month_end') }} + 1
            = realised.month_index
),

-- A family's series move together, so the pooled tests have one observation a month.
months as (
    select
        family,
        strategy_id,
        month_end,
        count(*) as n_forecasts,
        {% for name in ['model_loss', 'mean_loss', 'noise', 'model_hit', 'mean_hit'] %}
            sum({{ name }}) as {{ name }},
        {% endfor %}
    from outcomes
    group by family, month_end, rollup(strategy_id)
)

select
    coalesce(strategy_id, family) as subject,
    family,
    strategy_id is null as is_pooled,
    min(month_end) as first_month_end,
    max(month_end) as last_month_end,
    cast(sum(n_forecasts) as integer) as n_forecasts,
    1 - sum(model_loss) / nullif(sum(mean_loss), 0) as out_of_sample_r_squared,
    {{ anomaly_warehouse.regimes_t_stat('(mean_loss - model_loss) / n_forecasts') }}
        as diebold_mariano_t_stat,
    {{ anomaly_warehouse.regimes_t_stat('(mean_loss - model_loss + noise) / n_forecasts') }}
        as clark_west_t_stat,
    sum(model_hit) / sum(n_forecasts) as hit_rate,
    sum(mean_hit) / sum(n_forecasts) as historical_mean_hit_rate
from months
group by family, strategy_id
order by family, subject
