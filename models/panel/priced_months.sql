with described as (
    select
        prices.*,
        history.ticker,
        history.exchange,
        history.sic_code,
        history.industry,
        history.country,
        coalesce(history.company_id, prices.security_id) as company_id,
        coalesce(history.is_common_stock, false) as is_common_stock
    from {{ ref('month_prices') }} as prices
    -- On the price's date: after a last price, vendors blank the exchange.
    asof left join {{ ref('input_security_history') }} as history
        on prices.security_id = history.security_id and prices.price_date >= history.valid_from
),

linked as (
    select
        described.*,
        coalesce(
            case
                when coalesce(links.valid_to >= described.price_date, true) then links.company_id
            end,
            described.company_id
        ) as statement_company_id
    from described
    asof left join {{ ref('input_company_links') }} as links
        on described.security_id = links.security_id and described.price_date >= links.valid_from
),

-- Each country keeps its own holidays. Bit d of a mask is set if day d had a price.
calendars as (
    select
        month_index,
        country,
        bit_or(priced_days) as trading_days,
        max(price_date) as last_trading_day
    from described
    group by month_index, country
),

measured as (
    select
        linked.*,
        linked.price_date = calendars.last_trading_day as is_priced_on_last_day,
        case
            when linked.close is null and linked.traded_price is null then false
            when linked.priced_days is null then calendars.last_trading_day - linked.price_date < 7
            else bit_count(calendars.trading_days >> (day(linked.price_date) + 1)) < 5
        end as is_recently_priced,
        case
            when linked.month_index <= filed_shares.usable_through
                then filed_shares.shares * linked.close
        end as filed_market_cap
    from linked
    inner join calendars
        on
            linked.month_index = calendars.month_index
            and linked.country is not distinct from calendars.country
    asof left join {{ ref('filed_shares') }} as filed_shares
        on
            linked.statement_company_id = filed_shares.company_id
            and linked.month_end >= filed_shares.available_on
)

select
    * exclude (priced_days, market_cap, filed_market_cap),
    coalesce(market_cap, filed_market_cap) as market_cap,
    -- A filed share count already covers every class.
    coalesce(
        sum(market_cap) filter (where is_common_stock) over (partition by company_id, month_index),
        market_cap,
        filed_market_cap
    ) as company_market_cap
from measured
