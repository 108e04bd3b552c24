select
    ours.frequency,
    ours.source_model,
    ours.factor,
    count(*) as n_periods,
    min(ours.date) as first_date,
    max(ours.date) as last_date,
    case
        when stddev_samp(ours.value) * stddev_samp(french.value) > 0
            then corr(ours.value, french.value)
    end as correlation,
    avg(ours.value) * any_value(years.n_periods) as universe_annual_return,
    avg(french.value) * any_value(years.n_periods) as french_annual_return,
    stddev_samp(ours.value - french.value) * sqrt(any_value(years.n_periods)) as tracking_error
from {{ ref('universe_factors') }} as ours
inner join {{ ref('library_factors') }} as french
    on
        ours.source_model = french.source_model
        and ours.frequency = french.frequency
        and ours.date = french.date
        and ours.factor = french.factor
inner join (values ('daily', 252), ('monthly', 12)) as years (frequency, n_periods)
    on ours.frequency = years.frequency
where ours.factor != 'rf'
group by ours.frequency, ours.source_model, ours.factor
order by ours.frequency, ours.source_model, ours.factor
