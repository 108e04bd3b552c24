{{ anomaly_warehouse.stack('quality', [
    'quality__panel',
]) }}
order by all
