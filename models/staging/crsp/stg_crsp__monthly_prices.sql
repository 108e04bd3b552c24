with dated as (
    select
        *,
        last_day(date) as month_end
    from {{ anomaly_warehouse.crsp_rows('monthly') }}
),

months as (
    {{ anomaly_warehouse.merge_repeats(
        'dated', ['permno', 'month_end'], ['date', 'mthprcdt'] + anomaly_warehouse.crsp_fields()
    ) }}
),

prices as ({{ anomaly_warehouse.crsp_prices('months', 'monthly') }}),

reported as (
    select
        prices.security_id,
        prices.month_end,
        least(
            prices.date,
            case when last_day(prices.mthprcdt) = month_end then prices.mthprcdt end,  -- noqa: RF02
            case when last_day(exits.evidence_on) = month_end then exits.evidence_on end  -- noqa: RF02
        ) as price_date,
        case when prices.date = exits.payoff_month then exits.delisting_return else 0 end as payoff,
        {% for name, field in {'total_return': 'ret', 'price_return': 'retx'}.items() %}
            case
                when prices.{{ field }} >= -1
                    then (prices.{{ field }} - payoff) / nullif(1 + payoff, 0)
            end as {{ name }},
        {% endfor %}
        prices.close,
        prices.traded_price,
        prices.volume,
        prices.dollar_volume,
        prices.market_cap,
        prices.adjusted_bid as bid,
        prices.adjusted_ask as ask
    from prices
    left join {{ ref('stg_crsp__exits') }} as exits on prices.permno = exits.permno
    where
        (prices.traded_price is not null or prices.ret >= -1)
        -- After a last trade at the end of a month, the next month's row is the payoff alone.
        and not coalesce(
            prices.date = exits.payoff_month and month_end > last_day(exits.evidence_on),  -- noqa: RF02
            false
        )
)

select * exclude (payoff) from reported

union all by name

-- This row keeps the panel from adding the same days again from a daily file.
select
    security_id,
    last_day(evidence_on) as month_end,
    evidence_on as price_date,
    part_month_return as total_return
from {{ ref('stg_crsp__exits') }}
where part_month_return is not null
