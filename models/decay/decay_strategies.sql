with named as (
    select
        *,
        case
            when ends_with(strategy_id, ':' || name) then left(strategy_id, -length(name) - 1)
            else source
        end as family,
    from {{ ref('base_strategies') }}
),

markets as (
    select distinct market from {{ ref('decay_markets') }}
),

-- A JKP series takes its region's market with its own weighting, else with any other.
regional as (
    select
        named.strategy_id,
        arg_max(markets.market, (markets.market = named.family, markets.market)) as market,
    from named
    inner join markets on starts_with(markets.market, 'jkp:' || named.region || ':')
    where named.source = 'jkp'
    group by named.strategy_id
)

select
    named.strategy_id,
    named.source,
    named.name,
    named.family,
    named.region,
    case
        when named.source in ('sort', 'signal') then 'stocks'
        else coalesce(markets.market, regional.market)
    end as market,
    named.sample_start,
    named.sample_end,
    named.published_on,
    named.sample_end is not null and named.published_on is not null as is_dated,
    -- An undated backtest is in sample throughout.
    coalesce(named.sample_end, named.published_on, date '9999-12-31') as in_sample_until,
    -- A month of the sample is never out of sample, whatever the publication date says.
    greatest(coalesce(named.published_on, date '9999-12-31'), named.sample_end)
        as unpublished_until,
from named
left join markets on named.factor_set = markets.market
left join regional on named.strategy_id = regional.strategy_id
