with vulnerabilities as (
    select
        family,
        strategy_id,
        min(value) filter (where variable = 'arbitrage_vulnerability') as arbitrage_vulnerability,
        min(value) filter (where variable = 'overfitting_vulnerability')
            as overfitting_vulnerability,
    from {{ ref('decay_variables') }}
    where not is_hedged
    group by all
)

select
    samples.strategy_id,
    samples.family,
    samples.in_sample_sharpe,
    samples.n_in_sample_months,
    samples.post_publication_sharpe,
    samples.n_post_publication_months,
    samples.published_on is not null as is_published,
    -- An unpublished strategy is taken as found when its sample ends.
    year(coalesce(samples.published_on, samples.sample_end, samples.last_month_end))
        as publication_year,
    cast(samples.in_sample_t_stat < settings.low_t_stat as double) as low_t_stat,
    -sqrt(samples.n_in_sample_months) as short_sample,
    vulnerabilities.arbitrage_vulnerability,
    vulnerabilities.overfitting_vulnerability,
    coalesce(samples.in_sample_sharpe > settings.min_sharpe, false)
    and samples.n_in_sample_months >= settings.min_in_sample_months as is_comparable,
    is_comparable and decay.discount_ratio is not null as is_training,
    case
        when
            samples.n_in_sample_months < settings.min_in_sample_months
            and samples.n_post_publication_months
            >= greatest(settings.min_later_months, samples.n_in_sample_months)
            and samples.post_publication_sharpe is not null
            then 'post_publication'
        when samples.n_in_sample_months >= 12 and samples.in_sample_sharpe is not null
            then 'in_sample'
    end as forecast_basis,
from {{ ref('decay_samples') }} as samples
cross join {{ ref('decay_settings') }} as settings
left join {{ ref('strategy_decay') }} as decay
    on samples.strategy_id = decay.strategy_id and not decay.is_hedged
left join vulnerabilities
    on samples.strategy_id = vulnerabilities.strategy_id and samples.family = vulnerabilities.family
where not samples.is_hedged
