-- Does the return come from the long leg, or from stocks that you would have to short?
-- Each leg of the equal-weighted deciles against all the stocks sorted. Annual, before costs.
with months as (
    select
        characteristic,
        month_end,
        max(gross_return) filter (where leg = 'top') as top_return,
        max(gross_return) filter (where leg = 'bottom') as bottom_return,
        sum(gross_return * n_stocks) / sum(n_stocks) filter (where gross_return is not null)
            as all_return
    from {{ ref('portfolio_returns') }}
    where sort_spec = 'decile_ew'
    group by characteristic, month_end
),

legs as (
    select
        months.characteristic,
        if(declared.sign = 1, months.top_return, months.bottom_return) - months.all_return
            as long_gain,
        months.all_return - if(declared.sign = 1, months.bottom_return, months.top_return)
            as short_gain
    from months
    inner join {{ ref('characteristic_catalog') }} as declared
        on months.characteristic = declared.characteristic
    where months.top_return is not null and months.bottom_return is not null
)

select
    characteristic,
    count(*) as n_months,
    12 * avg(long_gain + short_gain) as long_short_return,
    12 * avg(long_gain) as from_long_leg,
    12 * avg(short_gain) as from_short_leg
from legs
group by characteristic
having count(*) >= 36
order by long_short_return desc, characteristic asc
