{{ config(materialized='view') }}

select
    study,
    subject,
    settings,
    case
        when regexp_matches(subject, '^(meta:|regime:)?(osap|jkp)(:|$)') then 'published'
        when regexp_matches(subject, '^(meta:|regime:)?(sort|signal|arbitrage|mega_caps)(:|$)')
            then 'stocks'
        when regexp_matches(subject, '^(industries|size_value)(:|$)') then 'library'
        else 'own'
    end as data,
    (select coalesce(bool_or(files.is_simulated), false) from {{ ref('source_files') }} as files)
        as is_simulated,
    cast(first_date as varchar) as first_date,
    cast(last_date as varchar) as last_date
from (
    {{ anomaly_warehouse.stack('examinations', [
        'examinations__arbitrage',
        'examinations__decay',
        'examinations__leaderboard',
        'examinations__regimes',
    ]) }}
) as looks
where first_date is not null and last_date is not null
