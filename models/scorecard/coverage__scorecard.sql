with counts as (
    select
        count(*) as n_strategies,
        unnest([
            count(p_value), count(net_sharpe), count(alpha), count(nearest_strategy_id)
        ]) as n_known,
        unnest(['significance', 'costs', 'alpha', 'nearest anomaly']) as item,
        unnest([
            'have under 36 months of returns, or constant ones',
            'have no holdings, or no spreads for most of their months',
            'share under 24 months with the factors of their market',
            'share under 36 months with any sort, OSAP or JKP series'
        ]) as reason,
    from {{ ref('strategy_scorecard') }}
)

select
    'scorecard' as area,
    item,
    n_known > 0 as is_available,
    format('{} of {} strategies.', n_known, n_strategies)
    || case when n_known < n_strategies then ' The others ' || reason || '.' else '' end as detail,
from counts
