with sorts as (
    select
        'sort:' || sort_spec || ':' || characteristic as strategy_id,
        *
    from {{ ref('characteristic_monotonicity') }}
    union all
    select
        'signal:' || tests.sort_spec || ':' || signals.signal as strategy_id,
        tests.*
    from {{ ref('signal_monotonicity') }} as tests
    inner join {{ ref('own_signals') }} as signals on tests.characteristic = signals.characteristic
)

select
    strategy_id,
    n_portfolios,
    n_months,
    rank_correlation,
    rising_share,
    p_value
from sorts
order by strategy_id
