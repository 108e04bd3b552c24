-- Every stock with a value is in exactly one decile, and each decile's weights sum to one: so the
-- deciles, weighted by their sizes, give back the count and the summed return of those stocks.
{% set names = anomaly_warehouse.characteristics() | map(attribute='name') | list %}

with stocks as (
    select
        last_day(formations.month_end + 1) as month_end,
        {% for name in names %}
            {
                'n_stocks': count(characteristics.{{ name }}),
                'gain': sum(
                    case when characteristics.{{ name }} is not null then formations.next_return end
                )
            } as {{ name }},
        {% endfor %}
    from {{ ref('formations') }} as formations
    inner join {{ ref('characteristics') }} as characteristics
        on
            formations.security_id = characteristics.security_id
            and formations.month_end = characteristics.month_end
    where formations.next_return is not null
    group by formations.month_end
),

expected as (
    unpivot stocks on columns(* exclude (month_end)) into name characteristic value totals
),

late_months as (
    select distinct {{ anomaly_warehouse.month_end_of('late_payoff_month_index') }} as month_end
    from {{ ref('formations') }}
    where late_payoff != 0
),

deciles as (
    select
        characteristic,
        month_end,
        sum(n_stocks) as n_stocks,
        sum(n_stocks * gross_return) as gain
    from {{ ref('characteristic_portfolios') }}
    where
        sort_spec = (
            select min(specs.sort_spec)
            from {{ ref('sort_specs') }} as specs
            where
                specs.weighting = 'equal' and specs.breakpoints = 'all' and specs.n_portfolios > 2
                and coalesce(specs.min_price, specs.min_market_cap) is null and specs.pool is null
                and coalesce(specs.size_groups, 1) * coalesce(specs.holding_months, 1) = 1
        )
    group by characteristic, month_end
)

select deciles.*
from deciles
inner join expected
    on deciles.characteristic = expected.characteristic and deciles.month_end = expected.month_end
where
    deciles.n_stocks != expected.totals['n_stocks']
    or (
        abs(deciles.gain - expected.totals['gain']) > 1e-9 * (deciles.n_stocks + abs(deciles.gain))
        and deciles.month_end not in (select late_months.month_end from late_months)
    )
