with judged as (
    select
        samples.*,
        samples.in_sample_sharpe > settings.min_sharpe as is_replicated,
        case
            when samples.is_hedged and samples.market is null then 'no market return to hedge with'
            when samples.n_in_sample_months < settings.min_in_sample_months
                then format(
                    '{} of the {} in-sample months needed',
                    samples.n_in_sample_months, settings.min_in_sample_months
                )
            when samples.n_post_publication_months < settings.min_later_months
                then format(
                    '{} of the {} post-publication months needed',
                    samples.n_post_publication_months, settings.min_later_months
                )
            when samples.in_sample_sharpe is null or samples.post_publication_sharpe is null
                then 'constant returns'
            when samples.in_sample_sharpe <= 0 then 'the in-sample Sharpe ratio is not positive'
        end as null_reason,
    from {{ ref('decay_samples') }} as samples
    cross join {{ ref('decay_settings') }} as settings
    where samples.is_dated
)

select
    strategy_id,
    is_hedged,
    family,
    name,
    sample_start,
    sample_end,
    published_on,
    case when is_hedged then market end as market,
    n_in_sample_months,
    n_post_sample_months,
    n_post_publication_months,
    n_in_sample_months / nullif(datediff('month', sample_start, sample_end + 1), 0)
        as sample_coverage,
    in_sample_annual_return,
    post_sample_annual_return,
    post_publication_annual_return,
    in_sample_sharpe,
    in_sample_t_stat,
    post_sample_sharpe,
    post_publication_sharpe,
    case when null_reason is null then post_publication_sharpe / in_sample_sharpe end
        as discount_ratio,
    coalesce(is_replicated, false) as is_replicated,
    null_reason,
from judged
order by strategy_id, is_hedged
