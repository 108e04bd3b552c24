with members as (
    select
        *,
        is_replicated and discount_ratio is not null as is_counted,
    from {{ ref('decay_members') }}
)

select
    family,
    is_hedged,
    cast(count(*) as integer) as n_dated,
    cast(count(*) filter (where is_replicated) as integer) as n_replicated,
    cast(count(*) filter (where is_counted) as integer) as n_with_ratio,
    median(discount_ratio) filter (where is_counted) as median_discount_ratio,
    quantile_cont(discount_ratio, 0.25) filter (where is_counted) as first_quartile_ratio,
    quantile_cont(discount_ratio, 0.75) filter (where is_counted) as third_quartile_ratio,
    {% for figure in [
        'in_sample_sharpe', 'post_publication_sharpe',
        'in_sample_annual_return', 'post_publication_annual_return',
    ] %}
        avg({{ figure }}) filter (where is_counted) as mean_{{ figure }},
    {% endfor %}
    1 - mean_post_publication_annual_return / mean_in_sample_annual_return as mean_return_decline,
    median(sample_coverage) filter (where is_counted) as median_sample_coverage,
from members
group by family, is_hedged
order by family, is_hedged
