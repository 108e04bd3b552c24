{{ config(materialized='view') }}

with needs (item, what) as (
    values
    ('industries', 'french/49_Industry_Portfolios_daily'),
    ('size_value', 'french/25_Portfolios_5x5_Daily'),
    ('mega_caps', 'daily stock prices')
),

panels as (
    select
        panels.*,
        settings.in_sample_months + settings.out_of_sample_months as epoch_months
    from {{ ref('leaderboard_panels') }} as panels
    cross join {{ ref('leaderboard_settings') }} as settings
),

items (item, is_available, detail) as (
    select
        needs.item,
        false as is_available,
        'Needs ' || needs.what || '.' as detail
    from needs
    where needs.item not in (select panels.panel from panels)
    union all
    select
        'own_backtests' as item,
        count(*) > 0 as is_available,
        if(
            count(*) > 0,
            'Pools: ' || string_agg(panel, ', ' order by panel) || '.',
            'Needs two or more backtests in strategies/.'
        ) as detail
    from panels
    where kind = 'backtests'
    union all
    select
        panel as item,
        n_epochs > 0 as is_available,
        if(
            n_epochs > 0,
            format('{} candidates, {} epochs. {}', n_candidates, n_epochs, membership),
            format(
                'No complete epoch: that takes {} months in a row of {} returns '
                || 'for two or more {}.',
                epoch_months, frequency, if(kind = 'signals', 'assets', 'backtests')
            )
        ) as detail
    from panels
    union all
    select
        panel || ': costs' as item,
        basis = 'net' as is_available,
        cost_source as detail
    from panels
    where n_epochs > 0
    union all
    select
        panel || ': intervals' as item,
        n_epochs >= 4 as is_available,
        format('Intervals and bootstrap p-values take four epochs. It has {}.', n_epochs) as detail
    from panels
    where n_epochs > 0
    union all
    select
        'midpoints' as item,
        count(*) > 0 as is_available,
        'Takes bid and ask quotes for most mega-caps over a whole period.' as detail
    from {{ ref('leaderboard_midpoints') }}
)

select
    'leaderboard' as area,
    *
from items
