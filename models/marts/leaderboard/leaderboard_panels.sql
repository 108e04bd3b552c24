with members as (
    select
        case
            when bool_and(is_by_cap) then 'market cap'
            when bool_or(is_by_cap) then 'market cap or, in months without, dollar volume'
            else 'dollar volume'
        end as size
    from {{ ref('leaderboard_members') }}
)

select
    case
        when count(*) over (partition by results.panel) = 1 then results.panel
        else error(format(
            'Two leaderboard panels are named {}. Rename that file in panels/ or strategies/.',
            results.panel
        ))
    end as panel,
    results.origin,
    results.kind,
    results.frequency,
    results.basis,
    results.cost_model,
    results.delay_days,
    results.first_data_date,
    results.first_date,
    results.last_date,
    results.n_candidates,
    results.n_epochs,
    results.origin = 'stocks' and settings.is_paper_comparable as is_paper_comparable,
    case
        when results.origin = 'own_backtests' then 'Backtests that cover the in-sample window.'
        when results.origin != 'stocks' then 'Every asset with a recent return.'
        when settings.is_paper_comparable
            then format(
                'LOOK-AHEAD, as in the paper: up to {} long-lived stocks, '
                || 'by mean {} over the sample.',
                settings.n_mega_caps, members.size
            )
        else format('Up to {} stocks, by {} each month.', settings.n_mega_caps, members.size)
    end as membership,
    case
        when results.origin = 'own_backtests' then 'None added: backtests are ranked as they are.'
        when results.basis = 'gross' then 'No epoch has spreads throughout: gross results only.'
        when results.origin = 'library'
            then 'A reconstruction: the reconstructed_half_spreads seed.'
        when results.origin = 'stocks'
            then 'Daily quotes where there are any, else security_spreads.'
        else 'The spreads file beside the panel.'
    end as cost_source
from {{ ref('leaderboard_results') }} as results
cross join {{ ref('leaderboard_settings') }} as settings
cross join members
where results.output = 'panels'
