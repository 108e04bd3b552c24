-- One exit a security. The price models take its payoff out of the vendor's returns, and the panel
-- puts it back, once. `payoff_day` and `payoff_month` name the rows that held it.
with last_months as (
    select
        cast(permno as integer) as permno,
        max(date) as date,
        arg_max_null({{ anomaly_warehouse.crsp_return('ret') }}, date) as total_return,
        arg_max_null(delflg, date) as flag,
        bool_and(layout = 'ciz_monthly') as is_ciz
    from {{ anomaly_warehouse.crsp_rows('monthly') }}
    group by all
),

daily_months as (
    select distinct
        permno,
        month_index
    from {{ ref('crsp_months') }}
    where frequency = 'daily' and n_priced > 0
),

-- With the days up to the last trade, the record that starts there fits; else the monthly one.
records as (
    select
        records.*,
        daily_months.permno is not null as has_days
    from {{ ref('crsp_exit_records') }} as records
    left join daily_months
        on
            records.permno = daily_months.permno
            and {{ anomaly_warehouse.month_index('records.date') }} = daily_months.month_index
    left join last_months on records.permno = last_months.permno
    qualify
        row_number() over (
            partition by records.permno
            order by
                last_day(records.date),
                records.is_from_month_end = (
                    has_days
                    or (last_months.total_return is not null and last_months.date >= records.date)
                ),
                not records.is_listed,
                records.date
        ) = 1
),

-- CIZ adds a day whose return is the payoff. An export without its flags still gives it away.
payoff_days as (
    select
        cast(days.permno as integer) as permno,
        max(days.date) as date,
        arg_max({{ anomaly_warehouse.crsp_return('days.ret') }}, days.date) as payoff
    from {{ ref('crsp_stocks') }} as days
    left join records on days.permno = records.permno
    where
        days.layout = 'ciz_daily'
        and coalesce(
            days.delflg = 'Y',
            days.prcflg = 'DA'
            or (days.ret >= -1 and coalesce(days.prc, 0) = 0)
            or days.date > records.date
            or (days.date = records.date and days.ret = records.delisting_return)
        )
    group by all
),

flagged_months as (
    select * from last_months
    where flag in ('A', 'P', 'V', 'M', 'G')
),

exits as (
    select
        permno,
        coalesce(records.date, least(payoff_days.date, flagged_months.date)) as evidence_on,
        coalesce(records.exit_class, 'ambiguous') as exit_class,
        coalesce(payoff_days.payoff, records.delisting_return) as known_return,
        payoff_days.date as payoff_day,
        records.is_from_month_end,
        records.is_payoff_unknown,
        records.has_days
    from records
    full join payoff_days using (permno)  -- noqa: ST07
    full join flagged_months using (permno)  -- noqa: ST07
),

placed as (
    select
        exits.*,
        last_months.date as last_month,
        last_months.total_return as last_return,
        datediff('month', exits.evidence_on, last_months.date) as months_after,
        last_months.is_ciz
        and last_months.total_return is not null
        and coalesce(
            last_months.flag in ('A', 'P', 'V'),
            exits.known_return is not null and months_after >= 0
        ) as is_inside_month,
        -- The monthly file has no return for the part month that its delisting return covers.
        exits.is_from_month_end
        and exits.known_return is not null
        and months_after in (-1, 0)
        and (exits.has_days or exits.is_payoff_unknown)
        and not exists (
            select 1 from {{ ref('crsp_months') }} as months
            where
                months.permno = exits.permno
                and months.frequency = 'monthly'
                and months.month_index = {{ anomaly_warehouse.month_index('exits.evidence_on') }}
                and months.n_unusable < months.n_rows
        ) as covers_part_month
    from exits
    left join last_months on exits.permno = last_months.permno
)

select
    cast(permno as varchar) as security_id,
    evidence_on,
    'crsp' as source,
    exit_class,
    case
        when covers_part_month and is_payoff_unknown then null
        when is_inside_month and months_after > 0 then last_return
        when is_inside_month then coalesce(known_return, 0)
        else known_return
    end as delisting_return,
    permno,
    payoff_day,
    case when is_inside_month then last_month end as payoff_month,
    case
        when covers_part_month and is_payoff_unknown then known_return
        when covers_part_month then 0
    end as part_month_return,
    case
        when is_from_month_end and has_days and last_month is null and known_return is not null
            then 'msedelist without msf, so the last days may count twice'
        when not is_from_month_end and not has_days and months_after = 0 and last_return is null
            then 'no return for the days before the exit'
    end as doubt
from placed
