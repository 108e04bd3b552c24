{{ anomaly_warehouse.stack('returns', ['sort_returns', 'input_published_returns']) }}
