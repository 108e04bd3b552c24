{{ anomaly_warehouse.stack('strategies', ['stg_osap__strategies', 'stg_jkp__strategies']) }}
