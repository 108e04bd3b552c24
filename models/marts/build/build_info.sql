{% set studies = [] %}
{% for study in ['arbitrage', 'leaderboard', 'markov']
    if anomaly_warehouse.is_paper_comparable(study) %}
    {% do studies.append(study) %}
{% endfor %}

with files as (
    select
        coalesce(bool_or(is_simulated), false) as is_simulated,
        max(folder) filter (where is_used and folder in ('stocks', 'sharadar', 'wrds'))
            as stock_source
    from {{ ref('source_files') }}
),

months as (
    select
        min(month_end) as first_month_end,
        max(month_end) as last_month_end
    from {{ ref('strategy_returns') }}
)

select
    timestamp '{{ run_started_at.strftime("%Y-%m-%d %H:%M:%S") }}' as built_at,
    cast({{ anomaly_warehouse.text(anomaly_warehouse.as_of()) }} as date) as as_of,
    files.is_simulated,
    files.stock_source,
    months.first_month_end,
    months.last_month_end,
    {{ anomaly_warehouse.text(studies | join(', ') or none) }} as paper_comparable,
    {{ anomaly_warehouse.text(invocation_args_dict.get('vars') or none) }} as command_line_vars,
    '{{ dbt_version }}' as dbt_version,
    version() as duckdb_version
from files
cross join months
