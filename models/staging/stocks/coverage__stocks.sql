with tickers as (
    select
        count(*) as n_tickers,
        count(*) filter (where not has_adj_close) as n_without_adj_close,
        count(*) filter (where price_basis = 'unknown') as n_of_unknown_basis,
        count(*) filter (where price_basis not in ('split_adjusted', 'as_traded_with_splits'))
            as n_rebased
    from {{ ref('stocks_tickers') }}
    where not is_index
),

statements as (
    select
        count(*) as n_statements,
        count(*) filter (where filed_on is null) as n_undated,
        count(*) filter (where shares_outstanding > 0 and split_factor is null) as n_without_factor,
        array_to_string([
            {% for name in anomaly_warehouse.accounting_items() if name != 'split_factor' %}
                case when count({{ name }}) = 0 then '{{ name }}' end,
            {% endfor %}
        ], ', ') as absent_items
    from {{ ref('stocks_statements') }}
),

facts as (
    select
        tickers.*,
        statements.*,
        (
            select sum(counts.last_date - counts.first_date) / nullif(sum(counts.n_rows - 1), 0)
            from {{ ref('stocks_price_counts') }} as counts
            where counts.left_out_reason is null
        ) as gap_days,
        (select count(*) from {{ ref('stg_stocks__exits') }}) as n_exits,
        (select count(*) from {{ ref('stg_stocks__analysts') }}) as n_forecasts,
        (select count(*) from {{ ref('stg_stocks__pools') }}) as n_pool_spells,
        (
            select min(currencies.currency) from {{ ref('stocks_currencies') }} as currencies
            where not currencies.is_in_dollars
        ) as local_currency
    from tickers
    cross join statements
),

{# Each is an item, when it is available, and what it means if it is not. #}
{% set items = [
    ('prices', 'n_tickers > 0', "'stocks/ has no price file, or another stock source is chosen.'"),
    ('daily prices', 'coalesce(gap_days < 5, true)',
        "'Prices are ' || round(gap_days) || ' days apart on average. Spreads and daily '
        || 'characteristics take each row for one day.'"),
    ('adjusted prices', 'n_without_adj_close = 0',
        "n_without_adj_close || ' tickers have no adj_close: their returns come from close.'"),
    ('price basis', 'n_of_unknown_basis = 0',
        "'For ' || n_of_unknown_basis || ' tickers it is unknown whether close is as traded or '
        || 'split-adjusted. Declare it with the var stocks_price_basis.'"),
    ('prices without dividends', 'n_rebased = 0',
        "'For ' || n_rebased || ' tickers splits cannot be told from dividends. Dividend '
        || 'yields are unknown, and growth in share counts is net of dividends.'"),
    ('dollars', 'local_currency is null',
        "'There are no exchange rates, so amounts and price screens are in ' || local_currency"),
    ('delistings', 'n_exits > 0',
        "'No stock has a delisted_on date. If only survivors are present, returns are biased.'"),
    ('fundamentals', 'n_statements > 0', "'stocks/ has no fundamentals file.'"),
    ('all accounting items', "n_statements > 0 and coalesce(absent_items, '') = ''",
        "'No values for ' || if(n_statements > 0, absent_items, 'any item') || '.'"),
    ('filing dates', 'n_undated = 0',
        "n_undated || ' statements have no filed_on: they count as known after four months.'"),
    ('split factors', 'n_without_factor = 0',
        "n_without_factor || ' share counts cannot be put on the basis of the prices. Give '
        || 'as-traded prices, or split-adjusted ones with a split_factor in the statements.'"),
    ('analysts', 'n_forecasts > 0', "'stocks/ has no analysts file.'"),
    ('pools', 'n_pool_spells > 0', "'stocks/ has no pools file.'"),
] %}

items as (
    {% for item, is_available, detail in items %}
        select
            '{{ item }}' as item,
            {{ is_available }} as is_available,
            {{ detail }} as detail
        from facts
        {{ 'where n_tickers > 0' if not loop.first }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    'stocks' as area,
    item,
    is_available,
    case when not is_available then detail end as detail
from items
