{% set chosen = var('factor_source', 'auto') %}
{% if chosen not in ['auto', 'french', 'universe'] %}
    {{ exceptions.raise_compiler_error(
        'factor_source must be auto, french or universe, not ' ~ chosen) }}
{% endif %}

-- Only the start of the data is looked at, so that later data never changes the choice.
with first_month as (
    select
        month_end,
        count(*) as n_stocks,
        avg(cast(country = 'US' as integer)) as us_share
    from {{ ref('security_months') }}
    where is_in_universe
    group by month_end
    order by month_end
    limit 1
),

-- For stocks without a country: the market's first month of returns beside the US market's.
first_days as (
    select corr(ours.mkt_rf, french.mkt_rf) as us_correlation
    from {{ ref('daily_factors') }} as ours
    inner join {{ ref('daily_factors') }} as french on ours.date = french.date
    inner join first_month on datediff('month', first_month.month_end, ours.date) = 1
    where
        ours.factor_set = 'universe' and french.factor_set = 'french' and first_month.n_stocks >= 20
    having count(*) >= 15
),

library as (
    select max(month_end) as last_month_end from {{ ref('factor_returns') }}
    where factor_set = 'french'
),

judged as (
    select
        coalesce(first_month.us_share > 0.5, first_days.us_correlation >= 0.4, true) as is_us,
        case
            when {{ chosen == 'universe' }} then 'factor_source is universe'
            when library.last_month_end is null
                then {{ "error('factor_source is french, but french/ has no monthly factor file')"
                    if chosen == 'french' else "'french/ has no monthly factor file'" }}
            when {{ chosen == 'french' }} then null
            when library.last_month_end < first_month.month_end
                then 'the French files end before the stock data starts'
            when is_us then null
            when first_month.us_share is null
                then 'the stocks have no country, and did not move with the US market at the start'
            else 'at most half of the stocks of the first month are US ones'
        end as why_not_french
    from library
    left join first_month on true
    left join first_days on true
)

select
    case when why_not_french is null then 'french' else 'universe' end as factor_set,
    why_not_french,
    is_us or why_not_french is null as is_us
from judged
