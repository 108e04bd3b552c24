-- A vintage is a stretch of time in which a company only adds periods to its record. Any other
-- filing, such as a restatement, starts a new vintage, which lists every period again in the
-- version known then. Looking back within a vintage therefore never sees a later filing, and
-- statements are worked on once per filing, not once per month.
with known as (
    select
        company_id,
        frequency,
        period_end,
        available_on,
        filed_on,
    from {{ ref('filings') }}
    qualify row_number() over (
        partition by company_id, frequency, period_end, available_on
        order by filed_on desc nulls last
    ) = 1
),

versions as (
    select
        *,
        lead(available_on, 1, date 'infinity') over (
            partition by company_id, frequency, period_end order by available_on
        ) as replaced_on,
        -- Same-day filings come oldest first, so only an earlier day can hold a newer period.
        coalesce(period_end <= max(period_end) over earlier_filings, true) as starts_vintage,
    from known
    window earlier_filings as (
        partition by company_id, frequency order by available_on, period_end
        rows between unbounded preceding and 1 preceding
    )
),

vintages as (
    select
        company_id,
        frequency,
        available_on as vintage_start,
        lead(available_on, 1, date 'infinity') over (
            partition by company_id, frequency order by available_on
        ) as vintage_end,
    from versions
    where starts_vintage
    group by company_id, frequency, available_on
),

listed as (
    select
        versions.company_id,
        versions.frequency,
        versions.period_end,
        versions.filed_on,
        vintages.vintage_start,
        greatest(versions.available_on, vintages.vintage_start) as available_on,
    from vintages
    inner join versions
        on vintages.company_id = versions.company_id and vintages.frequency = versions.frequency
    where
        versions.available_on < vintages.vintage_end
        and versions.replaced_on > vintages.vintage_start
        -- No formula looks further back, and the limit bounds the cost of frequent restatements.
        and year(vintages.vintage_start) - year(versions.period_end)
        <= case when versions.frequency = 'annual' then 17 else 5 end
),

neighbours as (
    select
        *,
        period_end - lag(period_end) over periods as n_days,
        -- A history is a run of consecutive periods. Quarters of 12 to 17 weeks are in use.
        case
            when frequency = 'annual' and n_days between 335 and 395 then 0
            when frequency = 'quarterly' and n_days between 70 and 125 then 0
            else 1
        end as starts_history,
        available_on < lead(available_on, 1, date 'infinity') over periods as is_newest,
    from listed
    window periods as (partition by company_id, frequency, vintage_start order by period_end)
)

select
    row_number() over all_periods as statement_id,
    cast(sum(starts_history) over all_periods as bigint) as history_id,
    company_id,
    frequency,
    period_end,
    filed_on,
    available_on,
    {{ anomaly_warehouse.usable_through('period_end', 'frequency') }} as usable_through,
    -- A year of 52 or 53 weeks can end a few days into the next month.
    {{ anomaly_warehouse.month_index('period_end - 7') }} as fiscal_month_index,
    is_newest,
from neighbours
window all_periods as (
    order by company_id, frequency, vintage_start, period_end rows unbounded preceding
)
