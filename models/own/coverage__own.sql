with sorts as (
    select
        signal,
        sort_spec,
        count(gross_return) as n_months,
        count(*) as n_formed
    from {{ ref('signal_returns') }}
    group by signal, sort_spec
),

signals as (
    select
        catalog.signal,
        catalog.n_months,
        count(*) filter (where sorts.n_months > 0) as n_specs,
        string_agg(sorts.sort_spec, ', ' order by sorts.sort_spec)
        filter (where 2 * sorts.n_months < sorts.n_formed) as thin_specs
    from {{ ref('signal_catalog') }} as catalog
    left join sorts on catalog.signal = sorts.signal
    group by catalog.signal, catalog.n_months
),

items (item, is_available, detail) as (
    select
        'signals' as item,
        count(*) filter (where n_specs > 0) > 0 as is_available,
        if(
            count(*) = 0,
            'Needs a file in signals/, and stock prices.',
            format('{} of {} have returns.', count(*) filter (where n_specs > 0), count(*))
        ) as detail
    from signals
    union all
    select
        'signal ' || signal as item,
        n_specs > 0 as is_available,
        case
            when n_months = 0
                then 'No value belongs to a stock in the universe. See data_quality.'
            when thin_specs is null then 'No month of returns follows its values.'
            else
                'A leg is thin in most months of ' || thin_specs || ': too few stocks, or too many '
                || 'ties. For a flag or a score, declare bottom_leg_max and top_leg_min.'
        end as detail
    from signals
    where n_specs = 0 or thin_specs is not null
    union all
    select
        'backtests' as item,
        count(*) filter (where is_whole) > 0 as is_available,
        if(
            count(*) = 0,
            'Needs a file in strategies/.',
            format(
                '{} of {} have a whole month. Their turnover and costs are unknown.',
                count(distinct name) filter (where is_whole), count(distinct name)
            )
        ) as detail
    from {{ ref('backtest_months') }}
)

select
    'own' as area,
    *
from items
