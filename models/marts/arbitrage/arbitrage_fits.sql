select
    fits.model,
    months.month_end,
    models.family,
    models.universe,
    months.stage,
    fits.n_stocks,
    cast(len(months.features) as integer) as n_features,
    fits.weights is not null as is_formed,
    fits.reason
from (
    select * from {{ ref('arbitrage_early_fits') }}
    union all
    select * from {{ ref('arbitrage_holdout_fits') }}
) as fits
inner join {{ ref('arbitrage_months') }} as months on fits.month_index = months.month_index
inner join {{ ref('arbitrage_models') }} as models on fits.model = models.model
order by fits.model, months.month_end
