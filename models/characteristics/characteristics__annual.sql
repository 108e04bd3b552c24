select
    statement_id as annual_id,  -- noqa: RF03
    {{ anomaly_warehouse.family_columns('annual') }}
from {{ ref('annual_histories') }}
