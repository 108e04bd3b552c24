with series as (
    select distinct
        series as strategy_id,
        name,
        variant,
        file_name,
    from {{ ref('stg_osap__rows') }}
    where left_out is null
)

select
    series.strategy_id,
    'osap' as source,
    series.name,
    series.file_name,
    signals.economic_category as anomaly_group,
    'usa' as region,
    'french' as factor_set,
    {{ anomaly_warehouse.study_dates('signals') }},
    signals.description,
    signals.authors || ' (' || cast(signals.year as integer) || ')' as paper,
    abs({{ anomaly_warehouse.documented_figure('signals.t_stat') }}) as published_t_stat,
    abs({{ anomaly_warehouse.documented_figure('signals.monthly_percent') }}) / 100
        as published_monthly_return,
    try_cast({{ anomaly_warehouse.documented_figure('original.holding_months') }} as integer)
        as holding_months,
    {{ anomaly_warehouse.documented_figure('original.leg_quantile') }} as leg_quantile,
    case original.stock_weight when 'EW' then 'equal' when 'VW' then 'value' end as weighting,
    signals.data_category,
    lower(signals.category) = 'predictor' as is_predictor,
    try_cast({{ anomaly_warehouse.documented_figure('signals.sign') }} as integer) as sign,
from series
left join {{ ref('stg_osap__signals') }} as signals on series.name = signals.name
-- The alternative portfolios are not built as the paper's were.
left join {{ ref('stg_osap__signals') }} as original
    on series.name = original.name and series.variant is null
