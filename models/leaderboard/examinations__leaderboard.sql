{{ config(materialized='view') }}

-- Settings name what was tried, and nothing that changes merely because months were added.
with grid as (
    select md5(string_agg(cast(signals as varchar), ';' order by signals.signal)) as digest
    from {{ ref('leaderboard_signals') }} as signals
),

portfolio_costs as (
    select
        md5(string_agg(cast(spreads as varchar), ';' order by spreads.year, spreads.size_group))
            as digest
    from {{ ref('reconstructed_half_spreads') }} as spreads
),

pools as (
    select
        panel,
        md5(string_agg(distinct name, chr(31) order by name)) as digest
    from {{ ref('leaderboard_own_pools') }}
    group by panel
),

panels as (
    select
        panels.*,
        json_merge_patch(
            json_object(
                'in_sample_months', settings.in_sample_months,
                'out_of_sample_months', settings.out_of_sample_months,
                'top_ks', settings.top_ks,
                'widths', [settings.narrow_width, settings.wide_width],
                'ridge', settings.ridge
            ),
            if(
                panels.kind = 'backtests',
                json_object('backtests', pools.digest),
                json_object(
                    'signals', grid.digest,
                    'weighting', settings.weighting,
                    'delay_days', settings.delay_days
                )
            ),
            case panels.origin
                when 'library' then json_object('half_spreads', portfolio_costs.digest)
                when 'stocks'
                    then json_object(
                        'n_mega_caps', settings.n_mega_caps,
                        'is_paper_comparable', settings.is_paper_comparable
                    )
                else '{}'
            end
        ) as settings
    from {{ ref('leaderboard_panels') }} as panels
    cross join {{ ref('leaderboard_settings') }} as settings
    cross join grid
    cross join portfolio_costs
    left join pools on panels.panel = pools.panel
)

select
    'leaderboard' as study,
    panel as subject,
    cast(settings as varchar) as settings,
    first_date,
    last_date
from panels
where first_date is not null
union all
-- The decades go back before the panel's start.
select
    'leaderboard' as study,
    panel || ': autocorrelation' as subject,
    '{}' as settings,
    first_data_date as first_date,
    last_date
from panels
where kind = 'signals'
