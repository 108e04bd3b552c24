{{ config(materialized='view') }}

{% set months = '(select * from ' ~ ref('sharadar_months') ~ " where layout = '%s')" %}

with prices as (
    {{ anomaly_warehouse.merge_repeated_days(
        ref('sharadar_sep'),
        months | format('sep'),
        'ticker',
        ['close', 'closeadj', 'closeunadj', 'open', 'high', 'low', 'volume'],
    ) }}
),

caps as (
    {{ anomaly_warehouse.merge_repeated_days(
        ref('sharadar_daily'), months | format('daily'), 'ticker', ['marketcap']
    ) }}
)

select
    securities.security_id,
    prices.date,
    prices.closeadj as adjusted_close,
    prices.close,
    prices.open,
    prices.high,
    prices.low,
    case when prices.closeunadj > 0 then prices.closeunadj end as traded_price,
    case when prices.volume >= 0 then prices.volume / 1e6 end as volume,
    case when prices.volume >= 0 then prices.volume * prices.close / 1e6 end as dollar_volume,
    case when caps.marketcap > 0 then caps.marketcap end as market_cap,
    true as is_close_ex_dividend
from prices
inner join {{ ref('sharadar_securities') }} as securities on prices.ticker = securities.ticker
left join caps on prices.ticker = caps.ticker and prices.date = caps.date
where prices.close > 0 and prices.closeadj > 0
