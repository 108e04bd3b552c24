-- TICKERS holds only today's exchange and SIC code. ACTIONS has each change, as a pair of rows.
with changes as (
    select
        securities.security_id,
        actions.date,
        {% for side in ['from', 'to'] %}
            max(nullif(upper(actions.contraname), 'N/A'))
            filter (where actions.action = 'exchange{{ side }}') as exchange_{{ side }},
            max(actions.value)
            filter (where actions.action = 'sicchange{{ side }}') as siccode_{{ side }},
        {% endfor %}
        count(*) as n_rows
    from {{ ref('sharadar_actions') }} as actions
    inner join {{ ref('sharadar_securities') }} as securities on actions.ticker = securities.ticker
    where actions.action in ('exchangefrom', 'exchangeto', 'sicchangefrom', 'sicchangeto')
    group by securities.security_id, actions.date
),

spells as (
    select * exclude (n_rows) from changes
    union all by name
    select
        security_id,
        date '1900-01-01' as date
    from {{ ref('sharadar_securities') }}
),

-- What the last change led to; before any, what the first one left; without one, today's value.
valued as (
    select
        spells.security_id,
        spells.date as valid_from,
        {% for name in ['exchange', 'siccode'] %}
            coalesce(
                last_value(spells.{{ name }}_to ignore nulls) over so_far,
                first_value(spells.{{ name }}_from ignore nulls) over later,
                securities.{{ name }}
            ) as {{ name }},
        {% endfor %}
        securities.ticker,
        securities.name,
        securities.category
    from spells
    inner join {{ ref('sharadar_securities') }} as securities
        on spells.security_id = securities.security_id
    window
        so_far as (partition by spells.security_id order by spells.date),
        later as (
            partition by spells.security_id order by spells.date
            rows between 1 following and unbounded following
        )
)

select
    security_id,
    valid_from,
    ticker,
    name,
    security_id as company_id,
    case when exchange = 'NYSEMKT' then 'AMEX' else exchange end as exchange,
    cast(nullif(siccode, 0) as integer) as sic_code,
    'US' as country,
    -- The primary class carries the whole company's accounts and market value.
    coalesce(category in ('Domestic Common Stock', 'Domestic Common Stock Primary Class'), false)
        as is_common_stock
from valued
