{% set text = anomaly_warehouse.text %}
{% set fields = anomaly_warehouse.sharadar_items() %}

with found as (
    select
        count(*) > 0 as is_in_use,
        bool_or(layout = 'daily') as has_daily,
        bool_or(layout = 'actions') as has_actions,
        bool_and(list_contains(columns, 'closeunadj')) filter (where layout = 'sep') as has_traded,
        (select count(*) > 0 from {{ ref('stg_sharadar__fundamentals') }}) as has_statements,
        (
            select list(distinct actions.action) from {{ ref('sharadar_actions') }} as actions
        ) as actions
    from {{ ref('source_files') }}
    where is_used and folder = 'sharadar'
)

select
    'sharadar' as area,
    facts.item,
    coalesce(facts.is_available, false) as is_available,
    facts.detail
from found, lateral (
    values
    (
        'daily market caps', found.has_daily,
        'From DAILY. Where it has none, the latest filed share count times the close.'
    ),
    (
        'statements', found.has_statements,
        'From the ARQ and ARY rows of SF1, every filing. Other dimensions are never used.'
    ),
    (
        'exits', found.has_actions,
        'From ACTIONS, with assumed payoffs. Without it, failures earn zero after their last price.'
    ),
    (
        'as-traded prices', found.has_traded,
        'From closeunadj, which price screens and as-reported share counts need.'
    ),
    (
        'exchange history', list_contains(found.actions, 'exchangefrom'),
        'From exchangefrom and exchangeto actions. A stock without them has its latest exchange '
        || 'throughout, which is not point in time and moves NYSE breakpoints.'
    ),
    (
        'SIC history', list_contains(found.actions, 'sicchangefrom'),
        'From sicchangefrom and sicchangeto actions. A stock without them has its latest code '
        || 'throughout, which is not point in time and moves industry means.'
    ),
    (
        'ticker and security type history', false,
        'Ticker, name and category are those of the download, so not point in time.'
    ),
    ('quotes', false, 'SEP has no bid or ask. Spreads are estimated from daily ranges.'),
    {% for name in anomaly_warehouse.accounting_items() %}
        {% if name not in fields %}
            ('{{ name }}', false, 'SF1 has no such item.'),
        {% elif fields[name].proxy %}
            (
                '{{ name }}', found.has_statements,
                {{ text('Proxy ' ~ fields[name].sql ~ ': ' ~ fields[name].proxy ~ '.') }}
            ),
        {% endif %}
    {% endfor %}
    ('delisting returns', false, 'Sharadar has none. The exit_payoffs seed stands in.')
) as facts (item, is_available, detail)
where found.is_in_use
