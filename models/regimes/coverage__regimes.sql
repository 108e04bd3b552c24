with members as (
    select
        count(*) as n_members,
        count(*) filter (where joins_on is null) as n_undated,
        count(distinct strategy_id) as n_groups,
        (select count(*) from {{ ref('meta_strategies') }}) as n_held_groups
    from {{ ref('meta_memberships') }}
),

fits as (
    select
        count(*) as n_series,
        count(*) filter (where status = 'ok') as n_ok,
        count(*) filter (where status = 'short') as n_short,
        count(*) filter (where status = 'constant') as n_constant,
        count(*) filter (where status = 'failed') as n_failed,
        count(bootstrap_p_value) as n_tested
    from {{ ref('regime_fits') }}
),

walks as (
    select
        (
            select count(*) from {{ ref('regime_subjects') }} as subjects
            where subjects.family is not null
        ) as n_series,
        count(distinct strategy_id) filter (where is_ready) as n_ready,
        count(distinct strategy_id) filter (where is_window_end) as n_walked,
        count(*) filter (where is_window_end) as n_windows,
        (select count(*) from {{ ref('regime_forecasts') }}) as n_forecasts
    from {{ ref('regime_series') }}
),

portfolios as (
    select
        count(distinct strategy_id) as n_portfolios,
        count(distinct strategy_id) filter (where cost is not null) as n_costed
    from {{ ref('regime_portfolio_returns') }}
)

select
    'regimes' as area,
    unnest([  -- noqa: AL03
        {
            'item': 'meta-anomalies',
            'is_available': members.n_held_groups > 0,
            'detail': case
                when members.n_members = 0 then 'No 30% sorts, and no grouped OSAP or JKP series.'
                when settings.is_paper_comparable
                    then format(
                        '{} groups. Paper-comparable: members are held before publication.',
                        members.n_held_groups
                    )
                else format(
                    '{} of {} groups have returns after a member''s publication. '
                    || '{} of {} members have no publication date and are never held.',
                    members.n_held_groups, members.n_groups, members.n_undated, members.n_members
                )
            end
        },
        {
            'item': 'regime fits',
            'is_available': fits.n_ok > 0,
            'detail': format(
                '{} of {} monthly series fitted: {} short, {} constant, {} failed.',
                fits.n_ok, fits.n_series, fits.n_short, fits.n_constant, fits.n_failed
            )
        },
        {
            'item': 'bootstrap test of two regimes',
            'is_available': fits.n_tested > 0,
            'detail': format(
                '{} meta-anomalies tested with {} draws (regimes_test_draws).',
                fits.n_tested, settings.test_draws
            )
        },
        {
            'item': 'walk-forward forecasts',
            'is_available': walks.n_forecasts > 0,
            'detail': format(
                '{} of {} meta-anomalies and own series have {} unbroken months in time for a '
                || 'forecast of {} or later. {} of {} windows have no fit.',
                walks.n_ready, walks.n_series, settings.min_window_months,
                strftime(settings.first_month_end, '%Y-%m'),
                walks.n_windows - walks.n_forecasts, walks.n_windows
            )
        },
        {
            'item': 'walk-forward of every own series',
            'is_available': walks.n_walked = walks.n_ready,
            'detail': format(
                '{} left out by the cap of {} backtests and as many signal sorts '
                || '(regimes_max_own_series).',
                walks.n_ready - walks.n_walked, settings.max_own_series
            )
        },
        {
            'item': 'regime portfolios after costs',
            'is_available': portfolios.n_costed > 0,
            'detail': format(
                '{} of {} portfolios have costs. Only sorts on stocks with spreads do.',
                portfolios.n_costed, portfolios.n_portfolios
            )
        }
    ], recursive := true)
from {{ ref('regimes_settings') }} as settings
cross join members
cross join fits
cross join walks
cross join portfolios
