select
    security_id,
    ticker,
    file_name,
    left_out_reason,
    count(*) as n_rows,
    min(date) as first_date,
    max(date) as last_date,
    count(*) filter (where low <= 0 or low > high) as n_impossible_ranges,
    count(*) filter (where close not between low * 0.999 and high * 1.001) as n_closes_off_range,
    count(*) filter (where volume < 0 or market_cap <= 0) as n_negative_amounts,
    count(*) filter (where volume = 0) as n_days_without_volume,
    max(market_cap * usd_per_unit) as largest_market_cap
from {{ ref('stocks_price_rows') }}
group by security_id, ticker, file_name, left_out_reason
