{% for inventory in ['source_files', 'own_files'] %}
    select
        file_name,
        folder,
        layout,
        is_used,
        is_simulated,
        size_bytes
    from {{ ref(inventory) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
