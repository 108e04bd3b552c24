{{ config(materialized='view') }}

select
    priced_months.*,
    priced_months.is_common_stock
    and priced_months.is_recently_priced
    and coalesce(priced_months.month_index < listing_ends.evidence_month, true) as is_in_universe
from {{ ref('priced_months') }} as priced_months
left join {{ ref('listing_ends') }} as listing_ends
    on priced_months.security_id = listing_ends.security_id
