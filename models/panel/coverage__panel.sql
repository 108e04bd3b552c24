{% set inputs = [
    ('market caps', 'market_cap', 'value weights and cap screens',
        'value-weighted sorts are absent, and cap screens are not applied'),
    ('as-traded prices', 'traded_price', 'price screens and the tick floor',
        'price screens are not applied, and spreads are floored at 1 bp'),
    ('NYSE membership', "nullif(is_nyse, false)", 'NYSE breakpoints',
        'breakpoints come from all stocks'),
    ('spreads', 'half_spread', 'costs', 'costs and net returns are null'),
] %}

with shares as (
    select
        count(*) as n_stock_months,
        {% for item, column, use, loss in inputs %}
            count({{ column }}) / count(*) as share_{{ loop.index }},
        {% endfor %}
        avg(cast(is_spread_imputed as integer)) as imputed_share
    from {{ ref('formations') }}
),

-- Where a busy stock's estimate is negative, only the 1 bp floor is left.
floored_years as (
    select year(month_end) as year_number
    from {{ ref('security_months') }}
    where is_in_universe
    group by year(month_end)
    having avg(cast(half_spread = 0.00005 as integer)) > 0.5
),

exits as (
    select
        count(*) as n_exits,
        count(*) filter (where is_assumed) as n_assumed
    from {{ ref('security_exits') }}
),

items as (
    select
        'stock data' as item,
        n_stock_months > 0 as is_available,
        case
            when n_stock_months > 0 then format('{:,} stock-months in the universe', n_stock_months)
            else 'No complete month of stock prices, so there are no characteristics or sorts'
        end as detail
    from shares
    {% for item, column, use, loss in inputs %}
        union all
        select
            '{{ item }}' as item,
            share_{{ loop.index }} > 0 as is_available,
            case
                when share_{{ loop.index }} > 0
                    then
                        format(
                            '{:.1f}% of stock-months, for {{ use }}', 100 * share_{{ loop.index }}
                        )
                else 'The source has none: {{ loss }}'
            end as detail
        from shares
        where n_stock_months > 0
    {% endfor %}
    union all
    select
        'imputed spreads' as item,
        true as is_available,
        format('{:.1f}% of stock-months have a filled-in spread', 100 * imputed_share) as detail
    from shares
    where share_4 > 0 and n_stock_months > 0
    union all
    select
        'measurable spreads' as item,
        false as is_available,
        'In ' || string_agg(year_number, ', ' order by year_number)
        || ' most spreads are at the floor of 1 bp, so costs are probably too low' as detail
    from floored_years
    having count(*) > 0
    union all
    select
        'exits' as item,
        exits.n_exits > 0 as is_available,
        case
            when exits.n_exits > 0
                then
                    format(
                        '{:,} exits, {:,} with an assumed payoff', exits.n_exits, exits.n_assumed
                    )
            else 'No delisting is recorded: failed firms are missing or leave without a loss'
        end as detail
    from exits
    cross join shares
    where shares.n_stock_months > 0
    {% if anomaly_warehouse.is_paper_comparable('markov') %}
        union all
        select
            'freedom from look-ahead' as item,
            false as is_available,
            'paper_comparable drops monthly returns above 500% or below -98% from every sort'
                as detail
    {% endif %}
)

select
    'panel' as area,
    item,
    is_available,
    detail
from items
