-- Which stocks do the characteristics favour in the latest month?
-- The score, from 0 to 1, is the mean of the theme scores, so that a theme with many variants
-- counts once. A theme's score is the mean of its ranks, each turned so that high is good.
with latest as (
    select *
    from {{ ref('characteristic_ranks') }}
    where month_end = (select max(ranks.month_end) from {{ ref('characteristic_ranks') }} as ranks)
),

long_ranks as (
    unpivot latest
    on columns(* exclude (security_id, month_end))
    into name characteristic value raw_rank
),

themes as (
    select
        long_ranks.security_id,
        long_ranks.month_end,
        declared.anomaly_group,
        avg(0.5 + declared.sign * (long_ranks.raw_rank - 0.5)) as score
    from long_ranks
    inner join {{ ref('characteristic_catalog') }} as declared
        on long_ranks.characteristic = declared.characteristic
    group by long_ranks.security_id, long_ranks.month_end, declared.anomaly_group
)

select
    themes.security_id,
    stocks.ticker,
    themes.month_end,
    stocks.market_cap,
    1e4 * stocks.half_spread as half_spread_bps,
    count(*) as n_themes,
    avg(themes.score) as score
from themes
inner join {{ ref('security_months') }} as stocks
    on themes.security_id = stocks.security_id and themes.month_end = stocks.month_end
group by themes.security_id, stocks.ticker, themes.month_end, stocks.market_cap, stocks.half_spread
-- A mean of few themes is extreme by chance.
qualify 2 * count(*) > max(count(*)) over ()
order by avg(themes.score) desc, themes.security_id asc
