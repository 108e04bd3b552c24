select
    series.*,
    series.gross_return - series.cost as net_return
from (
    {{ anomaly_warehouse.stack('returns', [
        'base_returns', 'meta_returns', 'regime_returns', 'arbitrage_returns',
    ]) }}
) as series
order by series.strategy_id, series.month_end
