-- Which strategies are likely to be in a paying regime next month?
-- Read it with regime_forecast_scores, which says whether such forecasts have beaten a plain mean.
select
    outlook.strategy_id,
    outlook.month_end as forecast_on,
    outlook.likely_regime_probability,
    outlook.expected_return as next_month_return,
    performance.annual_return / 12 as mean_monthly_return
from {{ ref('regime_outlook') }} as outlook
inner join {{ ref('strategy_performance') }} as performance
    on outlook.strategy_id = performance.strategy_id
where
    outlook.is_on
    and outlook.is_current
    and performance.basis = 'gross'
    and performance.period = 'full'
order by outlook.expected_return desc, outlook.strategy_id asc
