select
    security_id,
    month_index,
    {{ anomaly_warehouse.family_columns('cross_section') }}
from {{ ref('base_characteristics') }}
