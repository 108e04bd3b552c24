with members as (
    select
        security_id,
        month_index,
        month_end,
        price_date,
        country,
        is_in_universe,
        avg(dollar_volume) over (
            partition by security_id order by month_index range between 2 preceding and current row
        ) as recent_dollar_volume
    from {{ ref('security_months') }}
    qualify is_in_universe
),

by_liquidity as (
    select
        security_id,
        month_index,
        row_number() over (
            partition by month_index order by recent_dollar_volume desc, security_id asc
        ) as liquidity_rank
    from members
    where recent_dollar_volume > 0
)

{% for size in [1000, 500] %}
    select
        'liquid_{{ size }}' as pool,
        security_id,
        month_index
    from by_liquidity
    where liquidity_rank <= {{ size }}
    union distinct
{% endfor %}
select
    'country:' || country as pool,
    security_id,
    month_index
from members
where country is not null
union distinct
select
    pools.pool,
    members.security_id,
    members.month_index
from members
inner join {{ ref('input_pools') }} as pools
    on
        members.security_id = pools.security_id
        and members.month_end >= pools.valid_from
        and coalesce(members.price_date <= pools.valid_to, true)
