with consensus as (
    select
        *,
        {{ anomaly_warehouse.month_index('date') }} as month_index,
    from {{ ref('input_analysts') }}
    qualify row_number() over (partition by security_id, month_index order by date desc) = 1
),

months as (
    select
        months.security_id,
        months.month_index,
        months.traded_price,
        consensus.fiscal_period_end,
        consensus.mean_forecast,
        consensus.forecast_sd,
        -- Forecasts are per share as traded, and this ratio jumps at a split.
        months.traded_price / months.close as share_basis,
        case
            when consensus.security_id is not null then consensus.analyst_count
            when months.month_index in (select covered.month_index from consensus as covered) then 0
        end as analyst_count,
    from {{ ref('security_months') }} as months
    left join consensus
        on months.security_id = consensus.security_id and months.month_index = consensus.month_index
    where months.month_index >= (select min(covered.month_index) - 1 from consensus as covered)
),

prepared as (
    {{ anomaly_warehouse.with_ingredients('months', anomaly_warehouse.analyst_ingredients()) }}
)

select
    security_id,
    month_index,
    {{ anomaly_warehouse.family_columns('analysts') }}
from prepared
