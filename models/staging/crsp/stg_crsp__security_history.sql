{% set descriptors = anomaly_warehouse.crsp_descriptors() %}

with securities as (
    select
        permno,
        max(permco) as permco
    from {{ ref('crsp_months') }}
    group by permno
),

names as (
    {{ anomaly_warehouse.merge_rows(ref('crsp_names'), ['permno', 'namedt'], descriptors) }}
),

-- The names table comes first, because msf_v2 back-fills its SIC code.
sightings as (
    select
        permno,
        namedt as date,
        {{ descriptors | join(', ') }}
    from names
    union all
    select
        stocks.permno,
        min(stocks.date) as date,
        stocks.{{ descriptors | join(', stocks.') }}
    from {{ ref('crsp_stocks') }} as stocks
    semi join (  -- noqa: ST05
        select permno from securities
        except
        select permno from names
    ) as unnamed on stocks.permno = unnamed.permno
    where stocks.prc != 0
    group by stocks.permno, last_day(stocks.date), stocks.{{ descriptors | join(', stocks.') }}
),

-- The record of the day after a delisting describes nothing that could be held.
filled as (
    select
        {% for name in descriptors %}
            last_value(max({{ name }}) ignore nulls) over history as {{ name }},
        {% endfor %}
        cast(permno as integer) as permno,
        date  -- noqa: RF03
    from sightings
    where tradingstatusflg is distinct from 'D'
    group by sightings.permno, date  -- noqa: RF03
    window history as (partition by sightings.permno order by date)
),

described as (
    select
        securities.permno,
        filled.date,
        filled.ticker,
        filled.comnam as name,
        cast(cast(coalesce(filled.permco, securities.permco) as integer) as varchar) as company_id,
        case
            when filled.exchcd in (1, 31) or filled.primaryexch = 'N' then 'NYSE'
            when filled.exchcd in (2, 32) or filled.primaryexch = 'A' then 'AMEX'
            when filled.exchcd in (3, 33) or filled.primaryexch = 'Q' then 'NASDAQ'
            when filled.exchcd is not null or filled.primaryexch is not null then 'OTHER'
        end as exchange,
        cast(nullif(filled.siccd, 0) as integer) as sic_code,
        coalesce(filled.shrcd is not null or filled.sharetype is not null, false) as is_typed,
        -- Null if every test that the files allow is passed, but some are not allowed.
        filled.shrcd in (10, 11)
        and filled.exchcd in (1, 2, 3)
        and filled.sharetype = 'NS'
        and filled.securitytype = 'EQTY'
        and filled.securitysubtype = 'COM'
        and filled.usincflg = 'Y'
        and filled.issuertype in ('ACOR', 'CORP')
        and filled.primaryexch in ('N', 'A', 'Q')
        and filled.conditionaltype = 'RW'
        and filled.tradingstatusflg = 'A' as passes_filters
    from securities
    left join filled on securities.permno = filled.permno
),

judged as (
    select
        * exclude (passes_filters),
        -- Only where no file gives types is a security without one taken to be common stock.
        coalesce(passes_filters, is_typed or not bool_or(is_typed) over ()) as is_common_stock
    from described
),

changes as (
    select
        *,
        (ticker, name, company_id, exchange, sic_code, is_common_stock) as description
    from judged
    qualify description is distinct from lag(description) over (partition by permno order by date)
)

select
    * exclude (date, description),
    cast(permno as varchar) as security_id,
    case when row_number() over history = 1 then date '1900-01-01' else date end as valid_from,
    coalesce(lead(date) over history - 1, date '9999-12-31') as valid_to,
    'US' as country
from changes
window history as (partition by permno order by date)
