{{ config(materialized='view') }}

{% set columns = (
    ['security_id', 'date', 'price_basis', 'usd_per_unit'] + anomaly_warehouse.stocks_quotes()
) | join(', ') %}

with single_days as (
    select prices.*
    from {{ ref('stocks_price_rows') }} as prices
    anti join {{ ref('stocks_repeated_days') }} as repeated
        on prices.security_id = repeated.security_id and prices.date = repeated.date
    where prices.left_out_reason is null
),

days as (
    select {{ columns }}
    from single_days
    union all
    select {{ columns }}
    from {{ ref('stocks_repeated_days') }}
),

-- `scale` moves the file's prices onto one basis that splits do not break.
scaled as (
    select
        days.*,
        case days.price_basis
            when 'split_adjusted' then 1
            when 'as_traded_with_splits' then coalesce(splits.shares_per_first_share, 1)
            else coalesce(days.adj_close / days.close, 1)
        end as scale,
        case
            when days.volume < 0 then null
            when days.price_basis = 'as_traded_with_adjusted_volume' then days.volume / 1e6
            else days.volume / scale / 1e6
        end as scaled_volume,
        days.low > 0 and days.low <= days.high as has_range
    from days
    left join {{ ref('stocks_split_spells') }} as splits
        on
            days.security_id = splits.security_id
            and days.date >= splits.first_day
            and days.date < splits.next_first_day
)

select
    security_id,
    date,
    coalesce(adj_close, close * scale) * usd_per_unit as adjusted_close,
    close * scale * usd_per_unit as close,
    {% for name in ['open', 'bid', 'ask'] %}
        case when {{ name }} > 0 then {{ name }} * scale * usd_per_unit end as {{ name }},
    {% endfor %}
    case when has_range then high * scale * usd_per_unit end as high,
    case when has_range then low * scale * usd_per_unit end as low,
    case
        when price_basis like 'as_traded%' then close
        when traded_price > 0 then traded_price
    end * usd_per_unit as traded_price,
    scaled_volume as volume,
    scaled_volume * close * scale * usd_per_unit as dollar_volume,
    case when market_cap > 0 then market_cap * usd_per_unit end as market_cap,
    adj_close is not null
    and price_basis in ('split_adjusted', 'as_traded_with_splits') as is_close_ex_dividend
from scaled
