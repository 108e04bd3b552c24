with universe as (
    select
        security_id,
        month_index,
        count(market_cap) over whole_month * 2 >= count(*) over whole_month as is_by_cap,
        case when is_by_cap then market_cap else dollar_volume end as size
    from {{ ref('security_months') }}
    where is_in_universe
    window whole_month as (partition by month_index)
),

{% if anomaly_warehouse.is_paper_comparable('leaderboard') %}
    -- Look-ahead, as in the paper: long histories only, by their average size over the sample.
    sample_days as (
        select
            days.security_id,
            days.date
        from {{ ref('security_days') }} as days
        cross join {{ ref('leaderboard_settings') }} as settings
        where coalesce(days.date >= settings.stock_start, true)
    ),

    survivors as (
        select security_id from sample_days
        group by security_id
        -- The paper's 3,500 days are 87% of its sample.
        having count(*) >= (select least(3500, 0.87 * count(distinct all_days.date)) from sample_days as all_days)
    ),

    averages as (
        select
            universe.security_id,
            rank() over (
                order by
                    avg(universe.size) filter (where universe.is_by_cap) desc nulls last,
                    avg(universe.size) desc nulls last
            ) as size_rank
        from universe
        inner join survivors on universe.security_id = survivors.security_id
        cross join {{ ref('leaderboard_settings') }} as settings
        where coalesce(universe.month_index >= {{ anomaly_warehouse.month_index('settings.stock_start') }}, true)
        group by universe.security_id
    ),

    ranked as (
        select
            universe.*,
            averages.size_rank
        from universe
        inner join averages on universe.security_id = averages.security_id
    )
{% else %}
    ranked as (
        select
            *,
            rank() over (partition by month_index order by size desc nulls last) as size_rank
        from universe
    )
{% endif %}

select
    ranked.security_id,
    ranked.month_index + 1 as held_month_index,
    ranked.is_by_cap,
    case
        when ranked.size is not null then cast(ceil(5 * cume_dist() over (
            partition by ranked.month_index, ranked.size is null order by ranked.size
        )) as integer)
    end as size_quintile
from ranked
cross join {{ ref('leaderboard_settings') }} as settings
where ranked.size_rank <= settings.n_mega_caps
