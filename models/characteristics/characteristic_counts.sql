unpivot (
    select count(columns(* exclude (security_id, month_end))) from {{ ref('characteristics') }}
) on columns(*) into name characteristic value n_values
