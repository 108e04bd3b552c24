{% set terms = ['alpha', 'mkt_rf', 'smb', 'hml', 'rmw', 'cma', 'umd'] %}

with terms as (
    select
        strategy_id,
        basis,
        period,
        factor_model,
        unnest({{ terms }}) as term,
        unnest([{{ terms | join(', ') }}]) as estimate,
        unnest([{{ terms | join('_t_stat, ') }}_t_stat]) as t_stat,
        factor_set,
        n_months,
        newey_west_lags,
        r_squared
    from {{ ref('arbitrage_alphas') }}
    where strategy_id in (select books.strategy_id from {{ ref('arbitrage_books') }} as books)
)

select
    *,
    case
        when abs(t_stat) > 2.5758 then '***'
        when abs(t_stat) > 1.96 then '**'
        when abs(t_stat) > 1.6449 then '*'
    end as stars
from terms
where estimate is not null
order by strategy_id, basis, period, factor_model, list_position({{ terms }}, term)
