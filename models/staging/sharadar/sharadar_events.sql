{{ config(materialized='ephemeral') }}

-- Each corporate action with its rule, if the seed has one.
with actions as (
    select
        * exclude (action),
        'sharadar' as code_set,
        lower(action) as code
    from {{ ref('sharadar_actions') }}
    where not is_index_event
),

rules as ({{ anomaly_warehouse.exit_rules('actions') }})

select
    securities.security_id,
    actions.file_name,
    actions.date,
    actions.code,
    rules.priority,
    rules.exit_class,
    rules.needs_delisting
from actions
left join {{ ref('sharadar_securities') }} as securities on actions.ticker = securities.ticker
left join rules on actions.code = rules.code
