{% set items = anomaly_warehouse.accounting_items() %}

with statement_rows as (
    select * from {{ ref('stocks_statement_rows') }}
    where usd_per_unit is not null
),

-- Quarters taken for years would understate every flow fourfold.
undeclared as (
    select
        file_name,
        period_end - lag(period_end) over (
            partition by file_name, ticker order by period_end
        ) as gap_days
    from statement_rows
    where stated_frequency is null
),

undeclared_quarters as (
    select file_name from undeclared
    where gap_days > 0
    group by file_name
    having median(gap_days) < 270
),

converted as (
    select
        company_id,
        case
            when stated_frequency is not null
                then coalesce(
                    {{ anomaly_warehouse.stocks_meaning('frequency', 'stated_frequency') }},
                    {{ anomaly_warehouse.refuse(
                        'the frequency of {} for {} is "{}", not annual or quarterly.',
                        ['ticker', 'period_end', 'stated_frequency'],
                    ) }}
                )
            when file_name in (select quarters.file_name from undeclared_quarters as quarters)
                then {{ anomaly_warehouse.refuse(
                    'the periods are shorter than a year. Add a column frequency that says '
                    ~ 'annual or quarterly.'
                ) }}
            else 'annual'
        end as frequency,
        period_end,
        filed_on,
        case when stated_frequency similar to 'q[1-4]' then stated_frequency = 'q4' end
            as is_fourth_quarter,
        {% for name, item in items.items() %}
            {{ name }}{{ ' * usd_per_unit' if item.kind in ['balance', 'flow', 'per_share'] }}
                as {{ name }},
        {% endfor %}
        file_name
    from statement_rows
),

merged as (
    {{ anomaly_warehouse.merge_rows(
        'converted',
        ['company_id', 'frequency', 'period_end', 'filed_on'],
        ['is_fourth_quarter'] + items | list,
    ) }}
),

-- Looking up the ten days before each statement spares sorting all prices for an asof join.
price_days as (
    select distinct
        company_id,
        security_id,
        counted_on,
        counted_on - cast(unnest(range(10)) as integer) as date
    from statement_rows
),

price_bases as (
    select
        price_days.company_id,
        price_days.counted_on,
        arg_max(prices.traded_price / prices.close, (prices.date, prices.security_id))
            as split_factor
    from {{ ref('stg_stocks__daily_prices') }} as prices
    inner join price_days
        on prices.security_id = price_days.security_id and prices.date = price_days.date
    group by price_days.company_id, price_days.counted_on
),

-- A file's own split_factor leads to its own close, which is kept only if it is split-adjusted.
split_adjusted as (
    select distinct statement_rows.company_id
    from statement_rows
    inner join {{ ref('stocks_tickers') }} as tickers on statement_rows.ticker = tickers.ticker
    where tickers.price_basis = 'split_adjusted'
)

select
    merged.* exclude (split_factor),
    coalesce(
        case when split_adjusted.company_id is not null then merged.split_factor end,
        price_bases.split_factor
    ) as split_factor
from merged
left join split_adjusted on merged.company_id = split_adjusted.company_id
left join price_bases
    on
        merged.company_id = price_bases.company_id
        and greatest(merged.filed_on, merged.period_end) = price_bases.counted_on
