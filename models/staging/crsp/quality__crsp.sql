with months as (
    select * from {{ ref('crsp_months') }}
),

statements as (
    select * from {{ ref('stg_crsp__fundamentals') }}
),

left_out as (
    select
        file_name,
        'neither a price nor a return' as reason,
        n_unusable as n_rows,
        'permno ' || permno as example
    from months

    union all
    select
        file_name,
        'repeated row' as reason,
        n_extra_rows,
        'permno ' || permno as example
    from (
        {% for frequency in ['daily', 'monthly'] %}
            ({{ anomaly_warehouse.repeated_months(
                "(select * from months where frequency = '" ~ frequency ~ "')", 'permno'
            ) }})
            {{ 'union all' if not loop.last }}
        {% endfor %}
    )

    union all
    select
        file_name,
        {{ anomaly_warehouse.compustat_exclusion() }} as reason,
        1 as n_rows,
        'gvkey ' || cast(gvkey as integer) as example
    from {{ ref('compustat_statements') }}
    where reason is not null

    union all
    select
        file_name,
        'repeated row, or a quarter in a former fiscal calendar' as reason,
        n_copies - 1 as n_rows,
        'gvkey ' || company_id as example
    from statements

    union all
    select
        file_name,
        'not an LC or LU link to a primary issue' as reason,
        1 as n_rows,
        'gvkey ' || cast(gvkey as integer) as example
    from {{ ref('compustat_links') }}
    where not {{ anomaly_warehouse.is_usable_link() }}
),

flagged as (
    select
        file_name,
        'no split factor, so splits are inferred from returns' as reason,
        n_priced - n_with_factor as n_rows,
        'permno ' || permno as example
    from months

    union all
    select
        months.file_name,
        'security without a share code or share type' as reason,
        months.n_priced,
        'permno ' || months.permno as example
    from months
    anti join {{ ref('stg_crsp__security_history') }} as history
        on months.permno = history.permno and history.is_typed

    union all
    select
        cast(null as varchar) as file_name,
        doubt,
        1 as n_rows,
        'permno ' || permno as example
    from {{ ref('stg_crsp__exits') }}
    where doubt is not null

    union all
    select
        statements.file_name,
        'company without a link to CRSP' as reason,
        1 as n_rows,
        'gvkey ' || statements.company_id as example
    from statements
    anti join {{ ref('stg_crsp__company_links') }} as links
        on statements.company_id = links.company_id
)

{{ anomaly_warehouse.count_by_reason('crsp') }}
