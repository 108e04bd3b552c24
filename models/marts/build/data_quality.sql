{{ anomaly_warehouse.stack('quality', [
    'quality__crsp',
    'quality__own',
    'quality__own_series',
    'quality__panel',
    'quality__published',
    'quality__sharadar',
    'quality__stocks',
]) }}
-- A flagged row shows a value, so it is withheld wherever its date is.
where
    date is null
    or (
        date <= (select horizon.last_date from {{ ref('horizon') }} as horizon)
        and not {{ anomaly_warehouse.is_sealed('date', "'stocks', 'library', 'published', 'own'") }}
    )
order by all
