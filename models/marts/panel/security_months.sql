-- An exit booked after the last price gets a row of its own, described like that last month.
with unpriced_exits as (
    select
        exits.security_id,
        exits.month_end,
        {{ anomaly_warehouse.month_index('exits.month_end') }} as month_index,
        last_month.ticker,
        last_month.company_id,
        last_month.statement_company_id,
        last_month.exchange,
        last_month.sic_code,
        last_month.industry,
        last_month.country,
        false as is_in_universe
    from {{ ref('security_exits') }} as exits
    asof inner join {{ ref('priced_months') }} as last_month
        on exits.security_id = last_month.security_id and exits.month_end >= last_month.month_end
    where exits.month_end > last_month.month_end
),

months as (
    select * from {{ ref('listed_months') }}
    union all by name
    select * from unpriced_exits
)

select
    months.security_id,
    months.month_end,
    months.month_index,
    months.ticker,
    months.company_id,
    months.statement_company_id,
    months.exchange,
    months.sic_code,
    months.industry,
    months.country,
    months.price_date,
    {% for name in ['total_return', 'price_return'] %}
        coalesce(
            months.{{ name }} + exits.payoff * (1 + months.{{ name }}),
            months.{{ name }},
            exits.payoff
        ) as {{ name }},
    {% endfor %}
    months.close,
    months.traded_price,
    months.volume,
    months.dollar_volume,
    months.market_cap / months.close as shares_outstanding,
    months.market_cap,
    months.company_market_cap,
    spreads.half_spread,
    spreads.is_imputed as is_spread_imputed,
    months.is_in_universe
from months
left join {{ ref('security_exits') }} as exits
    on months.security_id = exits.security_id and months.month_end = exits.month_end
left join {{ ref('security_spreads') }} as spreads
    on
        months.security_id = spreads.security_id
        and months.month_end = spreads.month_end
        and spreads.cost_model = 'main'
order by months.month_index, months.security_id
