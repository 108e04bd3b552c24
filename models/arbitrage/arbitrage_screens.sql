with needs as (
    select
        month_end,
        bit_or(cast(1 as bigint) << (list_position(
            cast({{ anomaly_warehouse.arbitrage_feature_names() }} as varchar[]), characteristic
        ) - 1)) as features
    from {{ ref('arbitrage_features') }}
    group by month_end
),

-- What the source has is judged month by month, as for the sorts.
markets as (
    select
        month_end,
        count(volume) * 2 > count(*) as is_volume_usual,
        count(market_cap) * 2 > count(*) as is_cap_usual,
        count(market_cap) filter (where is_nyse) >= 10 as is_nyse_present,
        {{ anomaly_warehouse.quantiles('market_cap', [0.1]) }} as whole_breaks,
        {{ anomaly_warehouse.quantiles('if(is_nyse, market_cap, null)', [0.1]) }} as nyse_breaks
    from {{ ref('arbitrage_histories') }}
    group by month_end
),

floors as (
    select
        month_end,
        is_volume_usual,
        case when is_cap_usual then whole_breaks[1] end as whole_floor,
        case
            when is_cap_usual and is_nyse_present then nyse_breaks[1]
            else whole_floor
        end as nyse_floor
    from markets
)

select
    stocks.security_id,
    stocks.security_number,
    stocks.month_end,
    stocks.month_index,
    case
        when not stocks.has_history then 'history'
        when coalesce(stocks.complete_features & needs.features != needs.features, true)
            then 'features'
        -- Look-ahead, as in the paper. The last month has no next one to look at.
        when
            settings.is_paper_comparable
            and next_month.month_index is not null
            and held.total_return is null
            then 'next_return'
        when floors.is_volume_usual and coalesce(stocks.volume, 0) <= 0 then 'volume'
    end as failed_screen,
    floors.whole_floor,
    floors.nyse_floor,
    failed_screen is null
    and coalesce(stocks.market_cap > floors.whole_floor, floors.whole_floor is null) as is_in_all,
    failed_screen is null
    and coalesce(stocks.market_cap > floors.nyse_floor, floors.nyse_floor is null) as is_in_nyse
from {{ ref('arbitrage_histories') }} as stocks
cross join {{ ref('arbitrage_settings') }} as settings
inner join floors on stocks.month_end = floors.month_end
left join needs on stocks.month_end = needs.month_end
left join {{ ref('market_months') }} as next_month
    on stocks.month_index + 1 = next_month.month_index
left join {{ ref('security_months') }} as held
    on stocks.security_id = held.security_id and stocks.month_index + 1 = held.month_index
