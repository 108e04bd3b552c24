select
    'signal:' || long_short.sort_spec || ':' || signals.signal as strategy_id,
    signals.signal,
    long_short.*
from (
    {{ anomaly_warehouse.long_short(ref('signal_portfolios'), ref('own_signals')) }}
) as long_short
inner join {{ ref('own_signals') }} as signals on long_short.characteristic = signals.characteristic
