select security_id, month_index from {{ ref('security_months') }}
