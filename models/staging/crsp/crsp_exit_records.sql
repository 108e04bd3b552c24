{{ config(materialized='ephemeral') }}

{% set fields =
    'dlret, dlstcd, dlpdt, delactiontype, delstatustype, delpaymenttype, delreasontype' %}

-- Every record of a delisting, in a table of them or on a stock row. A legacy monthly record
-- measures its return from the last month-end, a daily one from the last trade.
with frequencies as (
    select distinct
        file_name,
        frequency
    from {{ ref('crsp_months') }}
),

listed as (
    select
        permno,
        dlstdt as date,
        file_name,
        layout,
        {{ fields }},
        -- dsedelist and msedelist have the same columns, so only the name tells them apart.
        regexp_matches(file_name, '(mse|month)[^/]*$', 'i') as is_monthly,
        true as is_listed
    from {{ ref('crsp_delistings') }}

    union all

    select
        stocks.permno,
        stocks.date,
        stocks.file_name,
        stocks.layout,
        {{ fields }},
        frequencies.frequency = 'monthly' as is_monthly,
        false as is_listed
    from {{ ref('crsp_stocks') }} as stocks
    inner join frequencies on stocks.file_name = frequencies.file_name
    where stocks.layout = 'siz_stock' and (stocks.dlstcd is not null or stocks.dlret >= -1)
),

coded as (
    select
        cast(permno as integer) as permno,
        date,
        file_name,
        is_listed,
        left(layout, 3) as code_set,
        is_monthly and code_set = 'siz' as is_from_month_end,
        {{ anomaly_warehouse.crsp_return('dlret') }} as delisting_return,
        -- Paid no later than the last trade: the return is a part month's, the payoff unknown.
        coalesce(dlpdt <= date, false) as is_payoff_unknown,
        case code_set
            when 'siz' then cast(cast(dlstcd as integer) as varchar)
            else concat(
                delactiontype, '/', delstatustype, '/', delpaymenttype, '/', delreasontype
            )
        end as code
    from listed
),

rules as ({{ anomaly_warehouse.exit_rules('coded') }}),

classed as (
    select
        coded.*,
        coalesce(rules.exit_class, 'ambiguous') as exit_class
    from coded
    left join rules on coded.code_set = rules.code_set and coded.code = rules.code
    -- Legacy tables also list every stock that still trades.
    where rules.priority is null or rules.exit_class is not null
)

{{ anomaly_warehouse.merge_rows(
    'classed',
    ['permno', 'date', 'is_from_month_end', 'is_listed'],
    ['delisting_return', 'is_payoff_unknown', 'code', 'exit_class'],
) }}
