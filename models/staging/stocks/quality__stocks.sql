{% set checks = {
    'n_impossible_ranges': 'impossible high or low, both ignored',
    'n_closes_off_range': 'close outside the day\'s range',
    'n_negative_amounts': 'negative volume or non-positive market cap, ignored',
    'n_days_without_volume': 'no volume, so the price may be stale',
} %}

with priced as (
    select * from {{ ref('stocks_price_counts') }}
    where left_out_reason is null
),

described_rows as (
    {% for table in ['securities', 'fundamentals', 'analysts', 'pools'] %}
        select
            ticker,
            file_name
        from {{ ref('raw_stocks__' ~ table) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

counts (file_name, reason, action, n_rows) as (
    select
        file_name,
        left_out_reason,
        'left_out',
        n_rows
    from {{ ref('stocks_price_counts') }}
    where left_out_reason is not null
    {% for count, reason in checks.items() %}
        union all
        select
            file_name,
            {{ anomaly_warehouse.text(reason) }},
            'flagged',
            {{ count }}
        from priced
    {% endfor %}
    {% for merged in ['stocks_repeated_days', 'stocks_securities', 'stocks_statements'] %}
        union all
        select
            file_name,
            'repeated row',
            'left_out',
            n_copies - 1
        from {{ ref(merged) }}
    {% endfor %}
    union all
    select
        file_name,
        'repeated row or later fiscal period',
        'left_out',
        1
    from {{ ref('raw_stocks__analysts') }}
    union all
    select
        file_name,
        'repeated row or later fiscal period',
        'left_out',
        -1
    from {{ ref('stg_stocks__analysts') }}
    union all
    select
        file_name,
        'no exchange rate',
        'left_out',
        1
    from {{ ref('stocks_statement_rows') }}
    where usd_per_unit is null
    union all
    select
        file_name,
        'no positive exchange rate',
        'left_out',
        1
    from {{ ref('raw_stocks__fx_rates') }}
    where coalesce(usd_per_unit, 0) <= 0
    union all
    select
        file_name,
        'filed before the period ends, so the date is not used',
        'flagged',
        1
    from {{ ref('stocks_statements') }}
    where filed_on < period_end
    union all
    select
        file_name,
        'delisting without delisted_on, so no exit',
        'flagged',
        1
    from {{ ref('stocks_securities') }}
    where delisted_on is null and (delisting_return is not null or exit_class is not null)
    union all
    select
        file_name,
        'not a common stock, so outside the universe',
        'flagged',
        1
    from {{ ref('stocks_securities') }}
    where security_type != 'common'
    union all
    select
        file_name,
        'tickers that differ only in case, read as different stocks',
        'flagged',
        n_rows
    from priced
    qualify count(distinct ticker) over (partition by upper(ticker)) > 1
    union all
    select
        described_rows.file_name,
        'ticker without prices',
        'flagged',
        1
    from described_rows
    anti join priced on described_rows.ticker = priced.ticker
),

-- The lower bound lies just above -50%, to show an unadjusted two-for-one split.
suspicious_returns as (
    select
        'stocks' as source,
        min(priced.file_name) as file_name,
        'suspicious return' as reason,
        'flagged' as action,
        1 as n_rows,
        days.security_id,
        days.date,
        format('{:+.1f}% from the previous price', 100 * days.total_return) as detail
    from {{ ref('security_days') }} as days
    inner join priced
        on
            days.security_id = priced.security_id
            and days.date between priced.first_date and priced.last_date
    where days.total_return not between -0.45 and 0.8
    group by days.security_id, days.date, days.total_return
),

-- Without evidence of an exit, its holders leave at the last price and bear no loss.
early_ends as (
    select
        'stocks' as source,
        min(priced.file_name) as file_name,
        'ticker whose prices stop early, without delisted_on' as reason,
        'flagged' as action,
        1 as n_rows,
        priced.security_id,
        max(priced.last_date) as date,
        null as detail
    from priced
    anti join {{ ref('stg_stocks__exits') }} as exits on priced.security_id = exits.security_id
    group by priced.security_id
    qualify max(priced.last_date) < max(max(priced.last_date)) over () - 31
)

select
    'stocks' as source,
    file_name,
    reason,
    action,
    cast(sum(n_rows) as bigint) as n_rows,
    null as security_id,
    null as date,
    null as detail
from counts
group by file_name, reason, action
having sum(n_rows) > 0
union all
select * from suspicious_returns
union all
select * from early_ends
