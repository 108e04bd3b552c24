with numbered as (
    select
        security_id,
        row_number() over (order by security_id) as security_number
    from {{ ref('security_months') }}
    group by security_id
),

paired as (
    select
        formed.security_id,
        -- One integer key for fast joins: the same stock a month later has the next number.
        numbered.security_number * 131072 + formed.month_index as stock_month,
        formed.month_index,
        formed.month_end,
        formed.market_cap,
        formed.traded_price,
        coalesce(formed.exchange = 'NYSE', false) as is_nyse,
        formed.half_spread,
        formed.is_spread_imputed,
        -- Null only in the last month, whose holding period has not happened yet.
        case
            when next_month.month_index is not null then coalesce(held.total_return, 0)
        end as next_return,
        coalesce(held.half_spread, formed.half_spread) as next_half_spread,
        late_exits.payoff as late_payoff,
        {{ anomaly_warehouse.month_index('late_exits.month_end') }} as late_payoff_month_index
    from {{ ref('security_months') }} as formed
    inner join numbered on formed.security_id = numbered.security_id
    left join {{ ref('market_months') }} as next_month
        on formed.month_index + 1 = next_month.month_index
    left join {{ ref('security_months') }} as held
        on formed.security_id = held.security_id and formed.month_index + 1 = held.month_index
    left join {{ ref('security_exits') }} as late_exits
        on
            formed.security_id = late_exits.security_id
            and formed.month_end = late_exits.last_formation_on
            and next_month.month_end < late_exits.month_end
    where formed.is_in_universe
)

select * from paired
{% if anomaly_warehouse.is_paper_comparable('markov') %}
    -- Look-ahead, as in that paper: an extreme return is dropped after it has been seen.
    where coalesce(next_return between -0.98 and 5, true)
{% endif %}
order by month_index, security_id
