-- Stops the build at files that would give wrong results. Otherwise it is empty.
{% set same_download_days = anomaly_warehouse.sharadar_same_download_days() %}
{% set remedy = "'. Download all Sharadar tables again, on the same day.'" %}

with files as (
    select * from {{ ref('source_files') }}
    where is_used and folder = 'sharadar'
),

symbols as (
    select * from {{ ref('sharadar_symbols') }}
),

missing_tables as (
    select
        format(
            '{}: needs the {} table beside it in sharadar/, for {}.',
            min(files.file_name), upper(needed.layout), needed.purpose
        ) as fault
    from files
    cross join (
        values ('tickers', 'identities and security types'), ('sep', 'prices')
    ) as needed (layout, purpose)
    group by needed.layout, needed.purpose
    having not bool_or(files.layout = needed.layout)
),

-- A rename moves a whole history to the new ticker, so the old one no longer joins.
lost_tickers as (
    select
        format(
            '{} (updated {}) and {} (updated {}) are from different downloads: '
            || 'the second lacks ticker {}',
            symbols.file_name, symbols.downloaded_on, tickers.file_name, tickers.downloaded_on,
            symbols.ticker
        ) || {{ remedy }} as fault
    from symbols
    cross join (  -- noqa: ST05
        select
            min(file_name) as file_name,
            max(lastupdated) as downloaded_on
        from {{ ref('sharadar_tickers') }}
    ) as tickers
    where
        not symbols.is_in_tickers
        and abs(symbols.downloaded_on - tickers.downloaded_on) > {{ same_download_days }}
),

-- Every dividend and split rescales all earlier prices, so two downloads meet in a false jump.
spliced_prices as (
    select
        format(
            '{} (updated {}) and {} (updated {}) are from different downloads, '
            || 'and both hold prices of {}',
            arg_min(file_name, downloaded_on), min(downloaded_on),
            arg_max(file_name, downloaded_on), max(downloaded_on), ticker
        ) || {{ remedy }} as fault
    from symbols
    where layout = 'sep'
    group by ticker
    having max(downloaded_on) - min(downloaded_on) > {{ same_download_days }}
),

apart as (
    select
        statements.ticker,
        statements.file_name,
        statements.downloaded_on,
        prices.downloaded_on as prices_downloaded_on
    from symbols as statements
    inner join symbols as prices on statements.ticker = prices.ticker
    where
        statements.layout = 'sf1'
        and prices.layout = 'sep'
        and abs(statements.downloaded_on - prices.downloaded_on) > {{ same_download_days }}
),

-- A split between two downloads leaves share counts and prices on different bases.
split_between as (
    select
        format(
            '{} (updated {}) and {} (updated {}) are from different downloads: '
            || 'they price {} on {} at {} and at {}',
            apart.file_name, apart.downloaded_on, sep.file_name, apart.prices_downloaded_on,
            sep.ticker, sep.date, sf1.price, sep.close
        ) || {{ remedy }} as fault
    from apart
    inner join {{ ref('sharadar_sf1') }} as sf1
        on apart.ticker = sf1.ticker and apart.file_name = sf1.file_name
    inner join {{ ref('sharadar_sep') }} as sep
        on sf1.ticker = sep.ticker and sf1.datekey = sep.date
    where sf1.dimension in ('ARQ', 'ARY') and sf1.price > 0 and sep.close > 0
    qualify median(sf1.price / sep.close) over (partition by sep.ticker) not between 0.9 and 1.1
),

caps_in_dollars as (
    select
        file_name || ': the median marketcap is over 5,000,000. DAILY gives it in millions of '
        || 'dollars, so this file has been rescaled.' as fault
    from {{ ref('sharadar_months') }}
    where layout = 'daily'
    group by file_name
    having median(highest_market_cap) > 5e6
)

{{ anomaly_warehouse.stop_at_first_fault(
    ['missing_tables', 'lost_tickers', 'spliced_prices', 'split_between', 'caps_in_dollars']
) }}
