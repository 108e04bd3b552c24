select
    cast(entry as bigint) as entry,
    cast(recorded_at as timestamp) as examined_at,
    cast(look as bigint) as look,
    row_number() over (partition by look order by cast(entry as bigint)) > 1 as is_extension,
    cast(n_earlier_looks as integer) as n_earlier_looks,
    cast(study as varchar) as study,
    cast(subject as varchar) as subject,
    cast(settings as varchar) as settings,
    cast(data as varchar) as data,
    cast(is_simulated as boolean) as is_simulated,
    cast(first_date as date) as first_date,
    cast(last_date as date) as last_date,
    cast(samples as varchar) as samples,
    cast(withheld as varchar) as withheld
from {{ ref('ledger_entries') }}
order by 1
