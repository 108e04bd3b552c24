{% set sorts = ['value', 'profitability', 'investment', 'momentum'] %}

-- Each stock held from a month end: its weight, and its portfolio in each 2x3 sort.
with stocks as (
    select
        security_id,
        month_index,
        month_end,
        statement_company_id,
        close,
        company_market_cap,
        coalesce(exchange = 'NYSE', false) as is_nyse,
        {{ anomaly_warehouse.compound_return(11, 1) }} as momentum,
        {{ anomaly_warehouse.expand_formula('months_ago(company_market_cap, 6)') }}
            as earlier_market_cap
    from {{ ref('security_months') }}
    qualify is_in_universe
),

-- The fiscal year that ended in the calendar year before, as last filed by the end of June.
junes as (
    select
        stocks.*,
        {{ anomaly_warehouse.expand_formula('ratio(positive(book_equity), earlier_market_cap)') }}
            as value,
        {{ anomaly_warehouse.expand_formula('only_if(
            ratio(
                sales - or_zero(cost_of_goods) - or_zero(overhead) - or_zero(interest_expense),
                book_equity
            ),
            coalesce(cost_of_goods, overhead, interest_expense) is not null
        )') }} as profitability,
        {{ anomaly_warehouse.expand_formula('ratio(total_assets, prior_total_assets)') }}
            as investment
    from stocks
    left join {{ ref('annual_statements') }} as statements
        on
            stocks.statement_company_id = statements.company_id
            and year(statements.period_end) = year(stocks.month_end) - 1
            and stocks.month_end >= statements.available_on
    where month(stocks.month_end) = 6
    qualify row_number() over (
        partition by stocks.security_id, stocks.month_index
        order by statements.period_end desc, statements.available_on desc
    ) = 1
),

signals as (
    {% for sort in sorts %}
        select
            '{{ sort }}' as sort,
            security_id,
            month_index,
            is_nyse,
            company_market_cap as size,
            {{ sort }} as signal
        from {{ 'stocks' if sort == 'momentum' else 'junes' }}
        where company_market_cap > 0
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

breakpoints as (
    select
        sort,
        month_index,
        count(signal) filter (where is_nyse) >= 20 as has_nyse,
        case when has_nyse then median(size) filter (where is_nyse) else median(size) end as size,
        case
            when has_nyse then quantile_cont(signal, [0.3, 0.7]) filter (where is_nyse)
            else quantile_cont(signal, [0.3, 0.7])
        end as signals
    from signals
    group by sort, month_index
    having count(signal) >= 30
),

portfolios as (
    select
        signals.sort,
        signals.security_id,
        signals.month_index,
        1 + 3 * cast(signals.size > breakpoints.size as integer)
        + cast(signals.signal > breakpoints.signals[1] as integer)
        + cast(signals.signal > breakpoints.signals[2] as integer) as portfolio
    from signals
    inner join breakpoints
        on signals.sort = breakpoints.sort and signals.month_index = breakpoints.month_index
),

weighted as (
    select
        *,
        month_index - (month_index - 5) % 12 as last_june,
        avg(cast(coalesce(market_cap > 0, false) as integer)) over (partition by month_index) >= 0.5
            as is_value_weighted
    from {{ ref('formations') }}
)

select
    weighted.security_id,
    weighted.month_index,
    weighted.is_value_weighted,
    case when weighted.is_value_weighted then weighted.market_cap else 1 end as weight,
    stocks.close,
    weighted.next_return,
    weighted.late_payoff,
    weighted.late_payoff_month_index,
    {% for sort in sorts %}
        case when weighted.is_value_weighted then by_{{ sort }}.portfolio end as {{ sort }},
    {% endfor %}
from weighted
inner join stocks
    on weighted.security_id = stocks.security_id and weighted.month_index = stocks.month_index
{% for sort in sorts %}
    left join portfolios as by_{{ sort }}
        on
            by_{{ sort }}.sort = '{{ sort }}'
            and weighted.security_id = by_{{ sort }}.security_id
            and weighted.{{ 'month_index' if sort == 'momentum' else 'last_june' }}
            = by_{{ sort }}.month_index
{% endfor %}
where weighted.market_cap > 0 or not weighted.is_value_weighted
