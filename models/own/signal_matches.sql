with given as (
    select distinct
        identifier_kind,
        identifier,
        known_on
    from {{ ref('input_own_signals') }}
),

spells as (
    select
        security_id,
        ticker,
        {{ anomaly_warehouse.plain_ticker('ticker') }} as plain_ticker,
        valid_from,
        lead(valid_from, 1, date '9999-12-31') over (partition by security_id order by valid_from)
            as replaced_on
    from {{ ref('input_security_history') }}
),

-- A ticker's owner bore it on the day and was priced that month. Among several, one that was still
-- listed comes first, and then the exact spelling.
candidates as (
    select
        given.identifier,
        given.known_on,
        spells.security_id,
        2 * cast(months.is_in_universe or months.price_date >= given.known_on as integer)
        + cast(given.identifier = spells.ticker as integer) as merit
    from given
    inner join spells
        on
            {{ anomaly_warehouse.plain_ticker('given.identifier') }} = spells.plain_ticker
            and given.known_on >= spells.valid_from
            and given.known_on < spells.replaced_on
    inner join {{ ref('security_months') }} as months
        on spells.security_id = months.security_id and last_day(given.known_on) = months.month_end
    where given.identifier_kind = 'ticker' and months.price_date is not null
),

owners as (
    select
        identifier,
        known_on,
        arg_max(security_id, merit) as security_id,
        (max(merit, 2)[1] is distinct from max(merit, 2)[2]) as is_sole
    from candidates
    group by identifier, known_on
),

securities as (
    select distinct security_id from {{ ref('security_months') }}
)

select
    given.*,
    case when owners.is_sole then owners.security_id else securities.security_id end as security_id,
    case
        when owners.is_sole or securities.security_id is not null then null
        when given.identifier_kind = 'security_id' then 'unmatched security_id'
        when not owners.is_sole then 'unmatched ticker: several securities bore it'
        when months.month_end is null then 'unmatched ticker: dated outside the months of prices'
        else 'unmatched ticker: no priced security bore it'
    end as why_unmatched
from given
left join owners
    on
        if(given.identifier_kind = 'ticker', given.identifier, null) = owners.identifier
        and given.known_on = owners.known_on
left join securities
    on if(given.identifier_kind = 'security_id', given.identifier, null) = securities.security_id
left join {{ ref('market_months') }} as months on last_day(given.known_on) = months.month_end
