select
    strategies.*,
    (select coalesce(bool_or(files.is_simulated), false) from {{ ref('source_files') }} as files)
        as is_simulated
from (
    {{ anomaly_warehouse.stack('strategies', [
        'base_strategies', 'meta_strategies', 'regime_strategies', 'arbitrage_strategies',
    ]) }}
) as strategies
order by strategies.strategy_id
