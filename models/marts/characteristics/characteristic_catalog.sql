{% set declarations = anomaly_warehouse.characteristics() %}
{% do anomaly_warehouse.check_declarations(declarations) %}
{% set items = anomaly_warehouse.accounting_items() %}
{% set definitions = {} %}
{% for entry in declarations %}
    {% do definitions.update({entry.name: entry.formula}) %}
{% endfor %}
{% for step in anomaly_warehouse.annual_ingredients()
    + anomaly_warehouse.quarterly_ingredients()
    + anomaly_warehouse.earnings_return_ingredients()
    + anomaly_warehouse.valuation_ingredients()
    + anomaly_warehouse.analyst_ingredients() %}
    {% do definitions.update(step) %}
{% endfor %}

{% set rows = [] %}
{% for entry in declarations if execute %}
    {% set used, n_operations = anomaly_warehouse.formula_complexity(
        entry.formula, definitions, items) %}
    {% do rows.append(dict(entry, sql=none, used=used, n_operations=n_operations)) %}
{% endfor %}

with entries as (
    select unnest(from_json({{ anomaly_warehouse.text(tojson(rows)) }}, '[{
        "name": "varchar", "family": "varchar", "sign": "integer", "group": "varchar",
        "formula": "varchar", "description": "varchar", "paper": "varchar", "sample": "integer[]",
        "leg_quantile": "double", "legs": {"bottom_max": "double", "top_min": "double"},
        "sets": "varchar[]", "used": "varchar[]", "n_operations": "integer"
    }]'), recursive := true)
)

select
    name as characteristic,
    family,
    sign,
    "group" as anomaly_group,
    regexp_replace(trim(formula), '(\()\s+|\s+(\))|( )\s+|\n\s*( )', '\1\2\3\4', 'g') as formula,
    regexp_replace(trim(description), '\s+', ' ', 'g') as description,
    paper,
    make_date("sample"[1], 1, 1) as sample_start,
    make_date("sample"[2], 12, 31) as sample_end,
    make_date(try_cast(regexp_extract(paper, '\((\d{4})\)', 1) as integer), 12, 31) as published_on,
    leg_quantile,
    bottom_max as bottom_leg_max,
    top_min as top_leg_min,
    list_contains(sets, 'decay_72') as is_in_decay_72,
    list_contains(sets, 'fnw_62') as is_in_fnw_62,
    list_contains(sets, 'frontier_140') as is_in_frontier_140,
    nullif(array_to_string(used, ', '), '') as accounting_items,
    cast(len(used) as integer) as n_accounting_items,
    n_operations,
from entries
order by characteristic
