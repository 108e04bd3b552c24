{% set inputs = [
    ('market_cap', 'market caps', 'market_cap|/ shares_outstanding|shares_outstanding /'),
    ('traded_price', 'prices as traded', 'traded_price|share_basis'),
    ('price_return', 'returns without dividends', 'price_return'),
    ('volume', 'trading volume', 'volume'),
    ('coalesce(sic_code, length(industry))', 'industries', 'industry'),
] %}

with counts as (
    select * from {{ ref('characteristic_counts') }}
),

item_counts as (
    unpivot (
        select
            frequency,
            count(columns(* exclude (company_id, frequency, period_end, filed_on))),
        from {{ ref('input_fundamentals') }}
        group by frequency
    ) on columns(* exclude (frequency)) into name item value n_values
),

catalog as (
    select
        *,
        case
            when accounting_items is null then null
            when family = 'quarterly' or full_formula like '%surprise(%' then 'quarterly'
            else 'annual'
        end as frequency,
    from {{ ref('characteristic_catalog') }}
),

-- What the source lacks, and the words by which a formula shows that it needs it.
lacking as (
    {% for column, label, words in inputs %}
        select
            '{{ label }}' as label,
            '{{ words }}' as words,
        from {{ ref('security_months') }}
        having count({{ column }}) = 0
        union all
    {% endfor %}
    select
        'daily prices' as label,
        'daily|\b(high|low|close|\d+d|1m)\b' as words,
    where not exists (from {{ ref('security_days') }})
    union all
    select
        'daily highs and lows' as label,
        '\b(high|low)\b' as words,
    where not exists (from {{ ref('security_days') }} where high is not null)
    union all
    select
        'analysts' as label,
        'analyst|forecast' as words,
    where not exists (from {{ ref('input_analysts') }})
    union all
    select
        'the VIX' as label,
        'vix' as words,
    where not exists (from {{ ref('input_macro') }} where series = 'vix')
),

gaps as (
    select
        catalog.characteristic,
        lacking.label,
    from catalog
    inner join lacking on regexp_matches(catalog.full_formula, lacking.words)
    union all
    select
        catalog.characteristic,
        catalog.frequency || ' statements' as label,
    from catalog
    anti join item_counts on catalog.frequency = item_counts.frequency
    where catalog.frequency is not null
    union all
    select
        catalog.characteristic,
        item_counts.item as label,
    from catalog
    inner join item_counts
        on
            catalog.frequency = item_counts.frequency
            and list_contains(string_split(catalog.accounting_items, ', '), item_counts.item)
    where item_counts.n_values = 0
),

listed as (
    select
        characteristic,
        string_agg(label, ', ' order by label) as labels,
    from gaps
    group by characteristic
)

select
    'characteristics' as area,
    counts.characteristic as item,
    counts.n_values > 0 as is_available,
    case
        when not exists (from {{ ref('characteristics') }}) then 'There is no stock data.'
        when counts.n_values = 0
            then concat(
                'No stock has the inputs and the history that it needs.',
                ' The source lacks: ' || listed.labels || '.'
            )
        else concat(
            format('{:,} stock-months.', counts.n_values),
            ' Replaced by a proxy or by zero, as the source lacks them: ' || listed.labels || '.'
        )
    end as detail,
from counts
left join listed on counts.characteristic = listed.characteristic
