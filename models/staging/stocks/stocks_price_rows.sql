{{ config(materialized='view') }}

with identified as (
    select
        prices.*,
        coalesce(spells.security_id, prices.ticker) as security_id,
        tickers.price_basis,
        tickers.has_adj_close,
        tickers.is_index,
        {{ anomaly_warehouse.usd_per_unit('spells.currency') }} as usd_per_unit
    from {{ ref('raw_stocks__prices') }} as prices
    inner join {{ ref('stocks_tickers') }} as tickers on prices.ticker = tickers.ticker
    {{ anomaly_warehouse.join_ticker_spells('prices.ticker', 'prices.date') }}
    {{ anomaly_warehouse.join_rates('spells.currency', 'prices.date') }}
)

select
    *,
    case
        when is_index then 'index, currency or futures symbol'
        when close is null then 'no price'
        when close <= 0 or adj_close <= 0 then 'price of zero or less'
        -- Falling back on close for one day would make up two returns.
        when has_adj_close and adj_close is null then 'no adjusted close'
        when usd_per_unit is null then 'no exchange rate'
    end as left_out_reason
from identified
