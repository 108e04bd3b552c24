with series as (
    select distinct
        series as strategy_id,
        name,
        region,
        weighting,
        file_name,
    from {{ ref('stg_jkp__rows') }}
    where left_out is null and name != 'mkt'
)

select
    series.strategy_id,
    'jkp' as source,
    series.name,
    series.file_name,
    factors.cluster as anomaly_group,
    series.region,
    case when series.region = 'usa' then 'french' end as factor_set,
    {{ anomaly_warehouse.study_dates('factors') }},
    factors.description,
    factors.paper,
    abs({{ anomaly_warehouse.documented_figure('factors.t_stat') }}) as published_t_stat,
    1 as holding_months,
    1 / 3 as leg_quantile,
    case when series.weighting = 'ew' then 'equal' else 'value' end as weighting,
    factors.significance = 1 as is_predictor,
    cast(factors.direction as integer) as sign,
from series
left join {{ ref('stg_jkp__factors') }} as factors on series.name = factors.name
