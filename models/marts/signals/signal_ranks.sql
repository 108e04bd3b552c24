select
    signals.signal,
    stocks.security_id,
    stocks.month_end,
    valued.known_on,
    valued.value,
    valued.rank
from {{ ref('signal_values') }} as valued
inner join {{ ref('own_signals') }} as signals on valued.signal_number = signals.signal_number
inner join {{ ref('signal_stocks') }} as stocks on valued.stock_row = stocks.stock_row
