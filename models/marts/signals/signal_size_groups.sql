-- Each size group is passed off as a sort of its own.
with portfolios as (
    select
        sorts.* replace (
            signals.characteristic as characteristic,
            sorts.size_group as sort_spec,
            1 as n_size_groups
        )
    from {{ ref('signal_sorts') }} as sorts
    inner join {{ ref('own_signals') }} as signals
        on sorts.characteristic = cast(signals.signal_number as varchar)
    where sorts.sort_spec = '{{ anomaly_warehouse.signal_size_spec().sort_spec }}'
),

measured as (
    select
        characteristic,
        sort_spec as size_group,
        cast(count(gross_return) as integer) as n_months,
        12 * avg(gross_return) as annual_return,
        12 * avg(gross_return - cost) as net_annual_return,
        {{ anomaly_warehouse.monthly_sharpe('gross_return') }} as sharpe,
        avg(turnover) as turnover
    from ({{ anomaly_warehouse.long_short('portfolios', ref('own_signals')) }}) as months
    group by characteristic, sort_spec
)

select
    signals.signal,
    measured.size_group,
    measured.n_months,
    measured.annual_return,
    measured.net_annual_return,
    measured.sharpe,
    measured.sharpe * sqrt(measured.n_months / 12) as t_stat,
    measured.turnover,
    coefficients.mean as mean_ic,
    coefficients.t_stat as ic_t_stat
from measured
inner join {{ ref('own_signals') }} as signals on measured.characteristic = signals.characteristic
left join {{ ref('signal_means') }} as coefficients
    on signals.signal = coefficients.signal and measured.size_group = coefficients.size_group
order by signals.signal, measured.size_group
