{% set fields = anomaly_warehouse.sharadar_items() %}
{% set items = anomaly_warehouse.accounting_items() %}

with as_reported as (
    select * from {{ ref('sharadar_sf1') }}
    where dimension in ('ARQ', 'ARY')
),

-- One price a month, and every price of a month in which the factor moved by more than rounding.
split_factors as (
    select
        sep.ticker,
        sep.date,
        max({{ anomaly_warehouse.sharadar_split_factor() }}) as split_factor
    from {{ ref('sharadar_sep') }} as sep
    inner join {{ ref('sharadar_months') }} as months
        on
            sep.ticker = months.ticker
            and {{ anomaly_warehouse.month_index('sep.date') }} = months.month_index
    where
        months.layout = 'sep'
        and (
            sep.date = months.first_date
            or months.highest_split_factor > 1.005 * months.lowest_split_factor
        )
    group by sep.ticker, sep.date
    having split_factor is not null
),

first_factors as (
    select
        ticker,
        arg_min(split_factor, date) as split_factor
    from split_factors
    group by ticker
),

rated as (
    select
        filings.*,
        securities.security_id,
        coalesce(split_factors.split_factor, first_factors.split_factor) as split_factor,
        case
            when filings.fxusd > 0 then filings.fxusd
            when coalesce(securities.currency, 'USD') = 'USD' then 1
        end as dollar_rate
    from as_reported as filings
    inner join {{ ref('sharadar_securities') }} as securities on filings.ticker = securities.ticker
    left join first_factors on filings.ticker = first_factors.ticker
    asof left join split_factors
        on filings.ticker = split_factors.ticker and filings.datekey >= split_factors.date
),

-- SF1 restates share counts and per-share items for every later split. That is undone here.
converted as (
    select
        {% for name, field in fields.items() %}
            ({{ field.sql }}) {{ {
                'balance': '/ dollar_rate / 1e6',
                'flow': '/ dollar_rate / 1e6',
                'shares': '/ coalesce(split_factor, 1) / 1e6',
                'per_share': '* coalesce(split_factor, 1)',
                'factor': '',
            }[items[name].kind] }} as {{ name }},
        {% endfor %}
        security_id as company_id,
        case dimension when 'ARY' then 'annual' else 'quarterly' end as frequency,
        reportperiod as period_end,
        datekey as filed_on,
        ticker,
        file_name
    from rated
    where dollar_rate is not null
)

{{ anomaly_warehouse.merge_repeats(
    'converted', ['ticker', 'frequency', 'period_end', 'filed_on'], ['company_id'] + fields | list
) }}
