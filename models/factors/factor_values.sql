{{ config(materialized='view') }}

-- Both sets, a row a date. The three- and five-factor models each have their own SMB and HML.
{% set columns = [
    ('market', 'mkt_rf'), ('market', 'rf'), ('ff3', 'smb'), ('ff3', 'hml'), ('ff5', 'smb'),
    ('ff5', 'hml'), ('ff5', 'rmw'), ('ff5', 'cma'), ('umd', 'umd'),
] %}

with factors as (
    select
        'french' as factor_set,
        *
    from {{ ref('library_factors') }}
    union all by name
    select
        'universe' as factor_set,
        *
    from {{ ref('universe_factors') }}
)

select
    factor_set,
    frequency,
    date,
    {% for source_model, factor in columns %}
        max(value) filter (where source_model = '{{ source_model }}' and factor = '{{ factor }}')
            as {{ 'ff5_' if source_model == 'ff5' }}{{ factor }},
    {% endfor %}
from factors
group by all
having mkt_rf + rf is not null
