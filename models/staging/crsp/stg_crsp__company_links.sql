{% set columns = 'file_name, gvkey, lpermno, linktype, linkprim, linkdt, linkenddt' %}

with listed as (
    select {{ columns }} from {{ ref('compustat_links') }}
    union
    select {{ columns }} from {{ ref('compustat_statements') }}
    where not exists (select 1 from {{ ref('compustat_links') }})
),

own as (
    select
        file_name,
        cast(lpermno as integer) as permno,
        lpad(cast(cast(gvkey as integer) as varchar), 6, '0') as gvkey,
        coalesce(linkdt, date '1900-01-01') as valid_from,
        coalesce(linkenddt, date '9999-12-31') as valid_to,
        case when linkprim = 'C' then 2 else 0 end + case when linktype = 'LU' then 1 else 0 end
            as link_rank
    from listed
    where {{ anomaly_warehouse.is_usable_link() }}
),

-- A company's other share classes reach its accounts through the linked one.
inherited as (
    select
        own.file_name,
        other.permno,
        own.gvkey,
        greatest(own.valid_from, linked.valid_from, other.valid_from) as valid_from,
        least(own.valid_to, linked.valid_to, other.valid_to) as valid_to,
        9 as link_rank
    from own
    inner join {{ ref('stg_crsp__security_history') }} as linked on own.permno = linked.permno
    inner join {{ ref('stg_crsp__security_history') }} as other
        on linked.company_id = other.company_id and linked.permno != other.permno
),

links as (
    select * from own
    union all
    select * from inherited
    where valid_from <= valid_to
),

bounds as (
    select distinct
        permno,
        unnest([valid_from, valid_to + 1]) as valid_from
    from links
),

spans as (
    select
        *,
        lead(valid_from) over (partition by permno order by valid_from) - 1 as valid_to
    from bounds
),

best as (
    select
        spans.*,
        links.file_name,
        links.gvkey,
        links.link_rank
    from spans
    inner join links
        on
            spans.permno = links.permno
            and spans.valid_from between links.valid_from and links.valid_to
    qualify
        links.link_rank = min(links.link_rank) over (partition by spans.permno, spans.valid_from)
)

select
    cast(permno as varchar) as security_id,
    valid_from,
    valid_to,
    min(gvkey) as company_id
from best
group by permno, valid_from, valid_to
having case
    when min(gvkey) = max(gvkey) then true
    -- Two linked classes with different accounts, as with tracking stocks, say nothing of a third.
    when min(link_rank) = 9 then false
    else {{ anomaly_warehouse.refuse(
        'permno {} has equally ranked links to gvkey {} and gvkey {} from {} to {}. '
        ~ 'Remove one, or correct its dates.',
        ['permno', 'min(gvkey)', 'max(gvkey)', 'valid_from', 'valid_to'],
        file_name='min(file_name)',
    ) }}
end
