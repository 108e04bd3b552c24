-- Factors of the user's stocks, in the shape of library_factors.
with month_cells as (
    select
        month_index,
        late_payoff_month_index,
        0 as market,
        value,
        profitability,
        investment,
        momentum,
        sum(weight) as weight,
        sum(weight * next_return) as gain,
        sum(weight * late_payoff) as late_gain
    from {{ ref('factor_holdings') }}
    where next_return is not null
    group by all
),

month_weights as (
    select
        *,
        sum(weight) over (partition by month_index, sort, portfolio) as portfolio_weight
    from month_cells
    unpivot (portfolio for sort in (market, value, profitability, investment, momentum))
),

late_returns as (
    select
        late_payoff_month_index as month_index,
        sort,
        portfolio,
        sum(late_gain / portfolio_weight) as late_return
    from month_weights
    group by all
),

month_portfolios as (
    select
        held.month_index + 1 as month_index,
        held.sort,
        held.portfolio,
        sum(held.gain / held.portfolio_weight)
        + coalesce(any_value(late_returns.late_return), 0) as portfolio_return
    from month_weights as held
    left join late_returns
        on
            held.month_index + 1 = late_returns.month_index
            and held.sort = late_returns.sort
            and held.portfolio = late_returns.portfolio
    group by all
),

-- Within the month a weight drifts with the price, to where it stood the day before.
day_cells as (
    select
        days.date,
        0 as market,
        held.value,
        sum(held.weight * days.close / held.close / (1 + days.total_return)) as opening_value,
        sum(held.weight * days.close / held.close) as closing_value
    from {{ ref('security_days') }} as days
    inner join {{ ref('factor_holdings') }} as held
        on days.security_id = held.security_id and days.month_index = held.month_index + 1
    where days.total_return > -1 and days.close > 0 and held.close > 0
    group by all
),

portfolios as (
    select
        'monthly' as frequency,
        {{ anomaly_warehouse.month_end_of('month_index') }} as date,
        sort,
        portfolio,
        portfolio_return
    from month_portfolios
    union all
    select
        'daily' as frequency,
        date,
        sort,
        portfolio,
        sum(closing_value) / sum(opening_value) - 1 as portfolio_return
    from day_cells
    unpivot (portfolio for sort in (market, value))
    group by all
),

sorts as (
    select
        frequency,
        date,
        sort,
        max(portfolio_return) filter (where sort = 'market') as market_return,
        {{ anomaly_warehouse.small_minus_big('portfolio', 'portfolio_return') }} as size_spread,
        {{ anomaly_warehouse.high_minus_low('portfolio', 'portfolio_return') }} as spread
    from portfolios
    group by all
),

-- Without a daily rate, a day earns a 21st of the month before's.
rates as (
    select
        wanted.frequency,
        published.date,
        published.value / case when wanted.frequency = published.frequency then 1 else 21 end as rf
    from {{ ref('library_factors') }} as published
    inner join (values ('daily'), ('monthly')) as wanted (frequency)
        on published.frequency in (wanted.frequency, 'monthly')
    where published.factor = 'rf'
    qualify row_number() over (
        partition by wanted.frequency, published.date order by published.frequency
    ) = 1
),

markets as (
    select
        sorts.frequency,
        sorts.date,
        coalesce(rates.rf, 0) as rf,
        sorts.market_return - coalesce(rates.rf, 0) as mkt_rf
    from sorts
    asof left join rates on sorts.frequency = rates.frequency and sorts.date >= rates.date
    where sorts.sort = 'market'
),

spread_uses (sort, source_model, factor, direction) as (
    values
    ('value', 'ff3', 'hml', 1),
    ('value', 'ff5', 'hml', 1),
    ('profitability', 'ff5', 'rmw', 1),
    ('investment', 'ff5', 'cma', -1),
    ('momentum', 'umd', 'umd', 1)
),

factors as (
    select
        'market' as source_model,
        frequency,
        date,
        factor,
        value
    from markets
    unpivot (value for factor in (mkt_rf, rf))
    union all
    select
        spread_uses.source_model,
        sorts.frequency,
        sorts.date,
        spread_uses.factor,
        spread_uses.direction * sorts.spread as value
    from sorts
    inner join spread_uses on sorts.sort = spread_uses.sort
    union all
    -- A model's size factor averages over its own sorts.
    select
        spread_uses.source_model,
        sorts.frequency,
        sorts.date,
        'smb' as factor,
        avg(sorts.size_spread) as value
    from sorts
    inner join spread_uses on sorts.sort = spread_uses.sort
    group by spread_uses.source_model, sorts.frequency, sorts.date
    having (spread_uses.source_model, count(sorts.size_spread)) in (('ff3', 1), ('ff5', 3))
)

select * from factors
where value is not null
