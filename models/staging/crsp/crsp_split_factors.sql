-- Where a row has no split factor, splits are read off the gap between its return and its price
-- change. With whole files of factors, as is usual, nothing is sorted and this table is empty.
with lacking as (
    select distinct
        file_name,
        permno,
        frequency
    from {{ ref('crsp_months') }}
    qualify bool_or(n_with_factor < n_priced) over (partition by permno, frequency)
),

prices as (
    select
        lacking.permno,
        lacking.frequency,
        stocks.date,
        {{ anomaly_warehouse.crsp_split_factor() }} as given,
        ln(
            nullif(1 + {{ anomaly_warehouse.crsp_return('coalesce(stocks.retx, stocks.ret)') }}, 0)
            * lag(abs(stocks.prc)) over history / abs(stocks.prc)
        ) as log_split,
        -- Below this it is rounding or, in a return with dividends, a dividend.
        case when stocks.retx is null then 0.09 else 0.015 end as smallest_split,
        lag(stocks.date) over history as previous_date,
        lag({{ anomaly_warehouse.crsp_split_factor() }}) over history as previous_given
    from {{ ref('crsp_stocks') }} as stocks
    inner join lacking on stocks.file_name = lacking.file_name and stocks.permno = lacking.permno
    where stocks.prc != 0
    window history as (partition by lacking.permno, lacking.frequency order by stocks.date)
),

steps as (
    select
        permno,
        frequency,
        date,
        coalesce(given, previous_given) as anchor,
        given is not null as is_given,
        case
            when date > previous_date and abs(log_split) > smallest_split then log_split else 0
        end as step
    from prices
    where
        previous_date is null
        or (date > previous_date and abs(log_split) > smallest_split)
        or (given is null) != (previous_given is null)
),

-- Each run without factors continues from the given factor before it, else leads to the one after.
summed as (
    select
        *,
        sum(step) over history as log_splits,
        anchor * exp(sum(step) over history - case when is_given then 0 else step end) as base
    from steps
    window history as (partition by permno, frequency order by date)
)

select
    permno,
    frequency,
    date as valid_from,
    coalesce(lead(date) over history - 1, date '9999-12-31') as valid_to,
    coalesce(
        last_value(base ignore nulls) over history,
        first_value(base ignore nulls) over (
            history rows between current row and unbounded following
        ),
        1
    ) / exp(log_splits) as split_factor
from summed
window history as (partition by permno, frequency order by date)
