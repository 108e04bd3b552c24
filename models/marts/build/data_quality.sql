{{ anomaly_warehouse.stack('quality', [
    'quality__crsp',
    'quality__own',
    'quality__panel',
    'quality__published',
    'quality__sharadar',
    'quality__stocks',
]) }}
order by all
