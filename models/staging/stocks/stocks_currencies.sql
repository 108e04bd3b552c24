{% set max_millions = 1e8 %}

with amounts as (
    select
        coalesce(spells.currency, 'USD') as currency,
        counts.file_name,
        counts.ticker,
        'market_cap' as item,
        counts.largest_market_cap as amount
    from {{ ref('stocks_price_counts') }} as counts
    {{ anomaly_warehouse.join_ticker_spells('counts.ticker', 'counts.last_date') }}
    where coalesce(counts.left_out_reason, 'no exchange rate') = 'no exchange rate'
    union all
    select
        coalesce(currency, 'USD') as currency,
        file_name,
        ticker,
        'total_assets or sales' as item,
        greatest(total_assets, sales) * usd_per_unit as amount
    from {{ ref('stocks_statement_rows') }}
),

currencies as (
    select
        currency,
        min(file_name) as file_name,
        min(ticker) as ticker,
        arg_max(file_name, amount) as largest_file_name,
        arg_max(item || ' of ' || ticker, amount) as largest_item,
        max(amount) as largest_amount,
        currency = 'USD'
        or currency in (select rates.currency from {{ ref('stocks_daily_rates') }} as rates)
            as is_in_dollars
    from amounts
    group by currency
)

select
    currency,
    case
        when
            not is_in_dollars
            and (count(*) over () > 1 or exists (select 1 from {{ ref('stocks_daily_rates') }}))
            then {{ anomaly_warehouse.refuse(
                '{} is in {}, which has no exchange rates, and the data is in {}. Add a file '
                ~ 'stocks/fx_rates with currency, date and usd_per_unit. A stock without a '
                ~ 'currency counts as USD.',
                ['ticker', 'currency', "string_agg(currency, ', ' order by currency) over ()"],
            ) }}
        when is_in_dollars and largest_amount > {{ max_millions }}
            then {{ anomaly_warehouse.refuse(
                '{} reaches {} million dollars. Give amounts in millions, and name any other '
                ~ 'currency in stocks/securities.',
                ['largest_item', 'largest_amount'],
                file_name='largest_file_name',
            ) }}
        else is_in_dollars
    end as is_in_dollars
from currencies
