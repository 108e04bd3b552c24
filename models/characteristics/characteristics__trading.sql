with months as (
    select
        security_id,
        month_index,
        total_return,
        close,
        traded_price,
        market_cap,
        volume,
        dollar_volume,
        volume / nullif(shares_outstanding, 0) as turnover,
        -- A close that may hold dividends would pass them off as buybacks.
        case when price_return is not null then shares_outstanding end as shares,
        -- Adjusted prices are rounded, which leaves a trace in months without a dividend.
        (total_return - price_return) * cast(total_return - price_return > 0.0005 as integer)
            as dividend_return,
        {{ anomaly_warehouse.expand_formula('months_ago(market_cap, 1)') }} as previous_market_cap,
        {{ anomaly_warehouse.expand_formula('months_ago(close, 1)') }} as previous_close
    from {{ ref('security_months') }}
),

payouts as (
    select
        *,
        dividend_return * previous_market_cap as dividends,
        dividend_return * previous_close as dividends_per_share
    from months
)

select
    security_id,
    month_index,
    {{ anomaly_warehouse.family_columns('trading') }}
from payouts
