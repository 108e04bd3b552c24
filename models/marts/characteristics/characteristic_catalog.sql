{% set declarations = anomaly_warehouse.characteristics() %}
{% do anomaly_warehouse.check_declarations(declarations) %}
{% set full_formulas = anomaly_warehouse.full_formulas(declarations) %}
{% set rows = [] %}
{% for entry in declarations %}
    {% do rows.append(dict(entry, sql=none, full_formula=full_formulas.get(entry.name))) %}
{% endfor %}

with entries as (
    select unnest(from_json({{ anomaly_warehouse.text(tojson(rows)) }}, '[{
        "name": "varchar", "family": "varchar", "sign": "integer", "group": "varchar",
        "formula": "varchar", "description": "varchar", "paper": "varchar", "sample": "integer[]",
        "leg_quantile": "double", "legs": {"bottom_max": "double", "top_min": "double"},
        "sets": "varchar[]", "full_formula": "varchar"
    }]'), recursive := true)
),

counted as (
    select
        *,
        list_sort(list_intersect(
            regexp_extract_all(full_formula, '\w+'),
            {{ anomaly_warehouse.accounting_items() | list }}
        )) as named_items,
        -- Beside prices alone, the share count is the market's and not a statement's.
        case
            when named_items = ['shares_outstanding'] and family != 'annual' then []
            else named_items
        end as items,
        regexp_extract_all(full_formula, '\s([-+*/^=]|[<>]=?)\s') as signs,
        -- Lags and guards choose data. They do not combine it.
        list_filter(regexp_extract_all(full_formula, '(\w+)\(', 1), lambda called: called not in (
            'prior', 'months_ago', 'positive', 'only_if', 'or_zero', 'coalesce', 'indicator'
        )) as calls,
    from entries
)

select
    name as characteristic,
    family,
    sign,
    "group" as anomaly_group,
    {% for column in ['formula', 'full_formula', 'description'] %}
        replace(replace(regexp_replace({{ column }}, '\s+', ' ', 'g'), '( ', '('), ' )', ')')
            as {{ column }},
    {% endfor %}
    paper,
    make_date("sample"[1], 1, 1) as sample_start,  -- noqa: RF06
    make_date("sample"[2], 12, 31) as sample_end,  -- noqa: RF06
    make_date(try_cast(regexp_extract(paper, '\((\d{4})\)', 1) as integer), 12, 31) as published_on,
    leg_quantile,
    bottom_max as bottom_leg_max,
    top_min as top_leg_min,
    list_contains(sets, 'decay_72') as is_in_decay_72,
    list_contains(sets, 'fnw_62') as is_in_fnw_62,
    list_contains(sets, 'frontier_140') as is_in_frontier_140,
    nullif(array_to_string(items, ', '), '') as accounting_items,
    cast(len(items) as integer) as n_accounting_items,
    cast(len(signs) + len(calls) as integer) as n_operations,
from counted
order by characteristic
