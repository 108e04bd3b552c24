{{ config(materialized='view') }}

with days as (
    {{ anomaly_warehouse.merge_repeated_days(
        anomaly_warehouse.crsp_rows('daily'),
        '(select * from ' ~ ref('crsp_months') ~ " where frequency = 'daily')",
        'permno',
        anomaly_warehouse.crsp_fields(),
    ) }}
),

prices as ({{ anomaly_warehouse.crsp_prices('days', 'daily') }})

select
    prices.security_id,
    prices.date,
    {{ anomaly_warehouse.crsp_return('prices.ret') }} as total_return,
    prices.close,
    -- Without a trade, the legacy high and low hold the closing quotes.
    {% for name, field in {'open': 'openprc', 'high': 'askhi', 'low': 'bidlo'}.items() %}
        case
            when prices.prc > 0 and (prices.prcflg is distinct from 'BA') and prices.{{ field }} > 0
                then prices.{{ field }} / prices.split_factor
        end as {{ name }},
    {% endfor %}
    prices.adjusted_bid as bid,
    prices.adjusted_ask as ask,
    prices.traded_price,
    prices.volume,
    prices.dollar_volume,
    prices.market_cap,
    true as is_close_ex_dividend
from prices
anti join {{ ref('stg_crsp__exits') }} as exits
    on prices.permno = exits.permno and prices.date = exits.payoff_day
where prices.traded_price is not null
