{{ anomaly_warehouse.stack('strategies', ['sort_strategies', 'input_published_strategies']) }}
