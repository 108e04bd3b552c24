{% set items = anomaly_warehouse.accounting_items() %}

with found as (
    select
        count(*) > 0 as is_in_use,
        flatten(list(columns)) as fields,
        flatten(list(columns) filter (where layout = 'funda')) as annual_fields,
        list(layout) as layouts,
        (select bool_or(months.frequency = 'daily') from {{ ref('crsp_months') }} as months)
            as has_days,
        (select count(*) > 0 from {{ ref('stg_crsp__exits') }}) as has_exits
    from {{ ref('source_files') }}
    where is_used and folder = 'wrds'
),

facts as (
    select facts.*
    from found, lateral (
        values
        (
            'daily prices', found.has_days,
            'From a daily stock file. Without one, characteristics that need days are null.'
        ),
        (
            'exits', found.has_exits,
            'From the delisting table, or the delisting columns of a stock file. Without them, '
            || 'legacy returns miss the losses of failures, and CIZ ones miss the unknown losses.'
        ),
        (
            'security types', list_has_any(found.fields, ['shrcd', 'sharetype']),
            'From share codes or share types. Without any, every security counts as common stock.'
        ),
        (
            'exchanges', list_has_any(found.fields, ['exchcd', 'primaryexch']),
            'NYSE breakpoints and the correction of Nasdaq volume need them.'
        ),
        (
            'SIC history',
            list_has_any(found.layouts, ['ciz_names', 'siz_names'])
            and list_contains(found.fields, 'siccd'),
            'From the names table. Without it, from the stock file, where msf_v2 has the latest '
            || 'code throughout, which is not point in time.'
        ),
        (
            'share classes', list_contains(found.fields, 'permco'),
            'Summed over permco. Without it, each class is held against the whole accounts.'
        ),
        (
            'split factors', list_has_any(found.fields, ['cfacshr', 'cfacpr']),
            'From the cumulative factors. Without them, splits are inferred from returns.'
        ),
        (
            'quotes', list_has_all(found.fields, ['bid', 'ask']),
            'Closing bid and ask. Without them, spreads are estimated from daily ranges.'
        ),
        (
            'annual statements', list_contains(found.layouts, 'funda'),
            'From Compustat, four months after the year ends, or after rdq if that is later.'
        ),
        (
            'quarterly statements', list_contains(found.layouts, 'fundq'),
            'From Compustat, four months after the quarter ends, or after rdq if that is later.'
        ),
        (
            'statements as first reported', false,
            'Compustat has no filing dates or versions, and overwrites restated quarters, so its '
            || 'figures are not point in time.'
        )
    ) as facts (item, is_available, detail)
    where found.is_in_use
),

absent_items as (
    select
        items.item,
        false as is_available,
        'The annual Compustat file has no column ' || items.fields[1] || '.' as detail
    from found
    inner join (
        values
        {% for name, item in items.items() %}
            (
                '{{ name }}',
                {{ [item.mnemonic]
                    + {'sale': ['revt'], 'txditc': ['txdb']}.get(item.mnemonic, []) }}
            ){{ ',' if not loop.last }}
        {% endfor %}
    ) as items (item, fields) on not list_has_any(found.annual_fields, items.fields)
)

select
    'crsp' as area,
    item,
    coalesce(is_available, false) as is_available,
    detail
from (
    select * from facts
    union all
    select * from absent_items
) as stacked
