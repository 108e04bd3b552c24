-- depends_on: {{ ref('crsp_faults') }}
{% set items = anomaly_warehouse.accounting_items() %}
{% set mnemonics = items.values() | map(attribute='mnemonic') | list %}
{% set year_to_date = ['oancf', 'wcapch', 'capx', 'dv', 'sstk', 'prstkc', 'dltis', 'dltr'] %}

with standard as (
    select
        * replace (
            lpad(cast(cast(gvkey as integer) as varchar), 6, '0') as gvkey,
            coalesce(sale, revt) as sale,
            coalesce(txditc, txdb + coalesce(itcb, 0)) as txditc
        )
    from {{ ref('compustat_statements') }}
    where {{ anomaly_warehouse.compustat_exclusion() }} is null
),

statements as (
    {{ anomaly_warehouse.merge_repeats(
        'standard', ['gvkey', 'layout', 'datadate', 'fyr', 'fyearq', 'fqtr'], ['rdq'] + mnemonics
    ) }}
),

-- The asof join finds the newest row of the quarter before, should a fiscal quarter have two.
flows as (
    select
        statements.* replace (
            {% for name in year_to_date %}
                case
                    when statements.layout = 'funda' or statements.fqtr = 1
                        then statements.{{ name }}
                    else statements.{{ name }} - previous.{{ name }}
                end as {{ name }}{{ ',' if not loop.last }}
            {% endfor %}
        ),
        count(*) over (partition by statements.gvkey, statements.layout, statements.datadate)
            as n_calendars
    from statements
    asof left join statements as previous
        on
            statements.gvkey = previous.gvkey
            and statements.layout = previous.layout
            and coalesce(statements.fyr, 0) = coalesce(previous.fyr, 0)
            and statements.fyearq = previous.fyearq
            and statements.fqtr - 1 = previous.fqtr
            and statements.datadate > previous.datadate
),

calendars as (
    select
        *,
        max(case when n_calendars = 1 then datadate end)
            over (partition by gvkey, layout, fyr order by datadate)
            as last_sole_use,
        -- A year's results come out with its last quarter's.
        max(rdq) over (partition by gvkey, datadate) as announced_on
    from flows
)

select
    gvkey as company_id,
    case layout when 'funda' then 'annual' else 'quarterly' end as frequency,
    datadate as period_end,
    -- An announcement is not a filing, so it can delay the panel's lag but never shorten it.
    case when announced_on >= datadate + interval 4 month then announced_on end as filed_on,
    {% for name, item in items.items() %}
        "{{ item.mnemonic }}" as {{ name }},
    {% endfor %}
    file_name,
    sum(n_copies) over period as n_copies
from calendars
window period as (partition by gvkey, layout, datadate)
-- A change of fiscal year puts a quarter in two calendars. The one not in use before is the newer.
qualify
    row_number() over (
        period order by last_sole_use asc nulls first, fyearq desc, fqtr asc, fyr asc
    ) = 1
