select
    statement_id as annual_id,
    {{ anomaly_warehouse.family_columns('annual') }}
from {{ ref('annual_histories') }}
