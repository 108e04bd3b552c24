select
    factor_set,
    date,
    mkt_rf,
    smb,
    hml,
    rf
from {{ ref('factor_values') }}
where frequency = 'daily'
order by factor_set, date
