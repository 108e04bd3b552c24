with returns as (
    select
        strategy_id,
        month_end,
        gross_return,
        {{ anomaly_warehouse.month_index('month_end') }} as month_index,
        month_index - row_number() over (partition by strategy_id order by month_end) as run
    from ({{ anomaly_warehouse.stack('returns', ['base_returns', 'meta_returns']) }}) as stacked
    where gross_return is not null
),

runs as (
    select
        returns.*,
        subjects.source,
        subjects.family,
        row_number() over (
            partition by returns.strategy_id, returns.run order by returns.month_end
        ) as run_months,
        subjects.family is not null
        and run_months >= settings.min_window_months
        and returns.month_index + 1
        >= {{ anomaly_warehouse.month_index('settings.first_month_end') }} as is_ready
    from returns
    inner join {{ ref('regime_subjects') }} as subjects
        on returns.strategy_id = subjects.strategy_id
    cross join {{ ref('regimes_settings') }} as settings
),

-- Places under the cap go to the series that were ready first, so later data displaces none.
places as (
    select
        strategy_id,
        row_number() over (partition by source order by min(month_end), strategy_id) as place
    from runs
    where is_ready
    group by strategy_id, source
)

select
    runs.strategy_id,
    runs.month_end,
    runs.month_index,
    runs.source,
    runs.family,
    runs.gross_return,
    runs.run_months,
    runs.is_ready,
    runs.is_ready and (runs.source = 'meta' or places.place <= settings.max_own_series)
        as is_window_end
from runs
left join places on runs.strategy_id = places.strategy_id
cross join {{ ref('regimes_settings') }} as settings
