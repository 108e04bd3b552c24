{% set items = anomaly_warehouse.accounting_items() %}

with statements as (
    select
        *,
        coalesce(filed_on >= period_end, false) as is_dated,
        case
            when is_dated then filed_on else cast(period_end + interval 4 month as date)
        end as known_on,
        -- Unless the file numbers its quarters, a year closes in the calendar year's last quarter.
        -- Years of 52 or 53 weeks end a few days either side of a month's end.
        coalesce(is_fourth_quarter, month(period_end - 15) >= 10) as is_year_end
    from {{ ref('stocks_statements') }}
),

year_ends as (
    select distinct
        company_id,
        period_end
    from statements
    where frequency = 'quarterly' and is_year_end
),

quarters as (
    select
        statements.*,
        year_ends.period_end as year_end,
        round((year_ends.period_end - statements.period_end) / 91.3) as quarters_back
    from year_ends
    inner join statements
        on
            year_ends.company_id = statements.company_id
            and year_ends.period_end - statements.period_end between 0 and 300
    where
        statements.frequency = 'quarterly'
        -- Some retailers have quarters of 12 and 17 weeks.
        and abs(year_ends.period_end - statements.period_end - 91.3 * quarters_back) < 29
),

-- Each filing of any of its quarters makes a new version of the year.
versions as (
    select
        company_id,
        year_end,
        known_on,
        bool_or(is_dated or quarters_back > 0) as is_dated
    from quarters
    group by company_id, year_end, known_on
),

versions_without_annual_report as (
    select versions.*
    from versions
    anti join statements
        on
            versions.company_id = statements.company_id
            and statements.frequency = 'annual'
            and versions.known_on >= statements.known_on
            and statements.period_end > versions.year_end - interval 18 month
),

known_quarters as (
    select
        quarters.*,
        case when versions.is_dated then versions.known_on end as version_filed_on,
        versions.known_on as version_known_on
    from versions_without_annual_report as versions
    inner join quarters
        on
            versions.company_id = quarters.company_id
            and versions.year_end = quarters.year_end
            and versions.known_on >= quarters.known_on
    qualify
        row_number() over (
            partition by
                quarters.company_id, quarters.year_end, versions.known_on, quarters.quarters_back
            order by quarters.known_on desc, quarters.period_end desc, quarters.filed_on desc
        ) = 1
),

-- Without split factors, a year's per-share figures add up only if the share count held steady.
rebased as (
    select
        *,
        coalesce(
            split_factor / first(split_factor) over whole_year,
            case
                when coalesce(
                    max(shares_outstanding) over whole_year
                    < 1.2 * min(shares_outstanding) over whole_year,
                    true
                ) then 1
            end
        ) as to_year_end_shares
    from known_quarters
    window whole_year as (
        partition by company_id, year_end, version_known_on order by quarters_back
        rows between unbounded preceding and unbounded following
    )
)

select
    company_id,
    frequency,
    period_end,
    filed_on,
    {{ items | join(', ') }}
from statements
union all
select
    company_id,
    'annual' as frequency,
    year_end as period_end,
    version_filed_on as filed_on,
    {% for name, item in items.items() %}
        {{ anomaly_warehouse.year_from_quarters(name, item.kind) }}
            as {{ name }},
    {% endfor %}
from rebased
group by company_id, year_end, version_known_on, version_filed_on
having count(*) = 4
