with months as (
    select * from {{ ref('sharadar_months') }}
),

securities as (
    select * from {{ ref('sharadar_securities') }}
),

symbols as (
    select * from {{ ref('sharadar_symbols') }}
),

events as (
    select * from {{ ref('sharadar_events') }}
),

-- Each row is counted once, under the first reason that applies.
known_months as (
    select months.* from months
    semi join securities on months.ticker = securities.ticker
),

statements as (
    select
        sf1.file_name,
        case
            when sf1.dimension like 'MR%' then 'restated dimension (MRQ, MRT or MRY)'
            when sf1.dimension not in ('ARQ', 'ARY') then 'dimension other than ARQ and ARY'
            when not coalesce(sf1.fxusd > 0, false) and securities.currency != 'USD'
                then 'foreign currency without fxusd'
        end as reason
    from {{ ref('sharadar_sf1') }} as sf1
    inner join securities on sf1.ticker = securities.ticker
),

left_out as (
    select
        symbols.file_name,
        case
            when symbols.is_in_tickers then 'not a stock in TICKERS'
            else 'ticker missing from TICKERS'
        end as reason,
        symbols.n_rows,
        symbols.ticker as example
    from symbols
    anti join securities on symbols.ticker = securities.ticker

    union all
    select
        file_name,
        case layout when 'sep' then 'no positive price' else 'no positive market cap' end as reason,
        n_unusable,
        ticker
    from known_months

    {% for layout in ['sep', 'daily'] %}
        union all
        select
            file_name,
            'repeated row' as reason,
            n_extra_rows,
            ticker
        from ({{ anomaly_warehouse.repeated_months(
            "(select * from known_months where layout = '" ~ layout ~ "')", 'ticker'
        ) }})
    {% endfor %}

    union all
    select
        file_name,
        'repeated row' as reason,
        n_copies - 1 as n_rows,
        ticker
    from {{ ref('stg_sharadar__fundamentals') }}

    union all by name
    select
        file_name,
        reason,
        1 as n_rows
    from statements
    where reason is not null

    union all by name
    select
        file_name,
        'action of a fund or an unknown ticker' as reason,
        1 as n_rows
    from events
    where security_id is null
),

flagged as (
    select
        file_name,
        'closeadj under 0.10, where its three decimals blur returns' as reason,
        n_coarse as n_rows,
        ticker as example
    from known_months

    union all
    select
        file_name,
        'action without a rule in exit_classes, taken as no exit' as reason,
        1 as n_rows,
        code
    from events
    where priority is null and security_id is not null

    union all
    select
        securities.file_name,
        'delisted without a dated action, so without an exit payoff' as reason,
        1 as n_rows,
        securities.ticker
    from securities
    anti join {{ ref('stg_sharadar__exits') }} as exits
        on securities.security_id = exits.security_id
    where securities.isdelisted = 'Y'

    union all
    select
        cast(null as varchar) as file_name,
        'distress reported in a later month than the exit, which keeps its class' as reason,
        1 as n_rows,
        security_id
    from {{ ref('stg_sharadar__exits') }}
    group by security_id
    having bool_or(exit_class = 'distressed') and arg_min(exit_class, evidence_on) != 'distressed'

    union all
    select
        file_name,
        'last updated over a week before another table' as reason,
        n_rows,
        cast(downloaded_on as varchar) as example
    from symbols
    qualify
        max(downloaded_on) over () - downloaded_on
        > {{ anomaly_warehouse.sharadar_same_download_days() }}
)

{{ anomaly_warehouse.count_by_reason('sharadar') }}
