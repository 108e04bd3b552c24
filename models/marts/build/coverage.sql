{{ anomaly_warehouse.stack('coverage', [
    'coverage__panel',
]) }}
order by area, item
