-- Stops the build at a set of files that cannot be used together. Otherwise it is empty.
with files as (
    select * from {{ ref('source_files') }}
    where is_used and folder = 'wrds'
),

both_formats as (
    select
        format(
            '{} is in the CIZ format and {} in the legacy one. Keep one CRSP format in wrds/: '
            || 'they book delisting returns differently.',
            min(file_name) filter (where layout like 'ciz%'),
            min(file_name) filter (where layout like 'siz%')
        ) as fault
    from files
    having bool_or(layout like 'ciz%') and bool_or(layout like 'siz%')
),

no_prices as (
    select min(file_name) || ': needs a CRSP stock file, daily or monthly, beside it.' as fault
    from files
    having not bool_or(layout in ('ciz_daily', 'ciz_monthly', 'siz_stock'))
),

no_links as (
    select
        min(file_name) filter (where layout in ('funda', 'fundq'))
        || ': needs the link table (ccmxpf_lnkhist) beside it, or its own LPERMNO and LINKDT '
        || 'columns, to reach CRSP.' as fault
    from files
    having
        bool_or(layout in ('funda', 'fundq'))
        and not bool_or(list_has_all(columns, ['lpermno', 'linkdt']))
)

{{ anomaly_warehouse.stop_at_first_fault(['both_formats', 'no_prices', 'no_links']) }}
