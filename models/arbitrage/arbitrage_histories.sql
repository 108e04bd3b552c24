{% set window = anomaly_warehouse.arbitrage_window_months() %}

-- A set of features is a whole number, in which bit i stands for the i-th name.
with months as (
    select
        months.security_id,
        months.month_end,
        months.month_index,
        months.total_return,
        months.market_cap,
        coalesce(months.dollar_volume, months.volume) as volume,
        coalesce(months.exchange = 'NYSE', false) as is_nyse,
        cast(0 as bigint)
        {% for name in anomaly_warehouse.arbitrage_feature_names() %}
            | if(stocks.{{ name }} is null, 0, cast({{ 2 ** loop.index0 }} as bigint))
        {% endfor %}
            as present_features
    from {{ ref('security_months') }} as months
    inner join {{ ref('characteristics') }} as stocks
        on months.security_id = stocks.security_id and months.month_end = stocks.month_end
    where months.is_in_universe
),

-- In the order of the names, so that other stocks coming or going never reorder a sample.
numbered as (
    select
        security_id,
        cast(row_number() over (order by security_id) as integer) as security_number
    from {{ ref('security_months') }}
    group by security_id
)

-- Each return of the window is paired with the features of the month before it, and the book with
-- the latest: one more month of features than of returns.
select
    months.* exclude (present_features),  -- noqa: RF02
    numbered.security_number,
    count(*) over feature_months = {{ window + 1 }}
    and count(months.total_return) over return_months = {{ window }} as has_history,
    bit_and(months.present_features) over feature_months as complete_features
from months
inner join numbered on months.security_id = numbered.security_id
window
    feature_months as (
        partition by numbered.security_number order by months.month_index
        range between {{ window }} preceding and current row
    ),
    return_months as (
        partition by numbered.security_number order by months.month_index
        range between {{ window - 1 }} preceding and current row
    )
order by months.month_index, numbered.security_number
