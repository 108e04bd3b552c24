-- An action's value is a market cap or a deal term, never a return, so every payoff is assumed.
with events as (
    select * from {{ ref('sharadar_events') }}
    where exit_class is not null and security_id is not null
),

evidence as (
    select
        events.security_id,
        greatest(events.date, delistings.date) as evidence_on,
        events.exit_class,
        events.priority
    from events
    left join events as delistings
        on
            events.needs_delisting
            and events.security_id = delistings.security_id
            and delistings.code = 'delisted'
            and abs(events.date - delistings.date) <= 30
    where not events.needs_delisting or delistings.date is not null
)

-- Within a month the most telling reason wins. A later month's would rewrite the past.
select
    security_id,
    evidence_on,
    'sharadar' as source,
    exit_class
from evidence
qualify
    row_number() over (
        partition by security_id, last_day(evidence_on) order by priority, evidence_on
    ) = 1
