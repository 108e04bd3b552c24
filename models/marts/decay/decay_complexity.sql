with sorts as (
    select
        members.family,
        members.is_hedged,
        members.strategy_id,
        members.published_on,
        catalog.n_accounting_items,
        catalog.n_operations,
    from {{ ref('decay_members') }} as members
    inner join {{ ref('characteristic_catalog') }} as catalog
        on members.name = catalog.characteristic
    where members.is_replicated and starts_with(members.strategy_id, 'sort:')
)

select
    *,
    avg(n_accounting_items) over five as moving_accounting_items,
    avg(n_operations) over five as moving_operations,
from sorts
window
    five as (
        partition by family, is_hedged order by published_on, strategy_id
        rows between 4 preceding and current row
    )
order by family, is_hedged, published_on, strategy_id
