select
    characteristic,
    sort_spec,
    portfolio,
    month_end,
    size_group,
    leg,
    case when n_stocks >= {{ anomaly_warehouse.min_leg_stocks() }} then gross_return end
        as gross_return,
    turnover,
    cost,
    imputed_spread_share,
    n_stocks,
    {{ anomaly_warehouse.thin_reason('n_stocks') }} as null_reason
from (
    {{ anomaly_warehouse.stack('portfolios', ['characteristic_portfolios', 'signal_portfolios']) }}
) as portfolios
