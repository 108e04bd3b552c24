with months as (
    select
        strategy_id,
        month_end,
        unnest(['gross', 'net']) as basis,
        unnest([gross_return, net_return]) as monthly_return,
    from {{ ref('strategy_returns') }}
),

periods as (
    select
        strategy_id,
        factor_set,
        unnest(['full', 'in_sample', 'post_sample', 'post_publication']) as period,
        unnest([
            date '0001-01-01',
            coalesce(sample_start, date '0001-01-01'),
            sample_end + 1,
            published_on + 1
        ]) as first_day,
        unnest([
            date '9999-12-31',
            sample_end,
            coalesce(published_on, date '9999-12-31'),
            date '9999-12-31'
        ]) as last_day,
    from {{ ref('strategies') }}
)

select
    months.strategy_id,
    months.basis,
    periods.period,
    periods.factor_set,
    {{ anomaly_warehouse.sample_columns('months.month_end', 'months.monthly_return') }}
from months
inner join periods
    on
        months.strategy_id = periods.strategy_id
        and months.month_end between periods.first_day and periods.last_day
where months.monthly_return is not null
group by months.strategy_id, months.basis, periods.period, periods.factor_set
