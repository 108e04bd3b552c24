with spreads as (
    select * from {{ ref('own_panel_cells') }}
    where is_spread
)

select
    returns.panel,
    returns.asset,
    returns.date,
    returns.value,
    spreads.value as half_spread
from {{ ref('own_panel_cells') }} as returns
asof left join spreads
    on
        returns.panel = spreads.panel
        and returns.asset = spreads.asset
        and returns.date >= spreads.date
where not returns.is_spread
