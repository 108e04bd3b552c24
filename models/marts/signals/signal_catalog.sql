with months as (
    select
        signal,
        month_end,
        count(*) as n_stocks,
        count(*) filter (where last_day(known_on) < month_end) as n_carried
    from {{ ref('signal_ranks') }}
    group by signal, month_end
)

select
    signals.signal,
    signals.characteristic,
    signals.sign,
    signals.n_trials,
    signals.stale_after_months,
    signals.bottom_leg_max,
    signals.top_leg_min,
    signals.sample_start,
    signals.sample_end,
    signals.published_on,
    min(months.month_end) as first_month_end,
    max(months.month_end) as last_month_end,
    cast(count(months.month_end) as integer) as n_months,
    avg(months.n_stocks) as mean_stocks,
    sum(months.n_carried) / sum(months.n_stocks) as carried_share
from {{ ref('own_signals') }} as signals
left join months on signals.signal = months.signal
group by all
order by signals.signal
