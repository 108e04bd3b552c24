anomaly_warehouse:
  target: local
  outputs:
    local:
      type: duckdb
      path: "{{ env_var('ANOMALY_WAREHOUSE', 'warehouse') }}/build.duckdb"
      threads: 1
      plugins:
        - module: anomaly_warehouse.plugin
      settings:
        # DuckDB spills to disk beyond this. Python models need about 3 GB more.
        memory_limit: "{{ env_var('ANOMALY_MEMORY', '5GB') }}"
        threads: "{{ env_var('ANOMALY_THREADS', '2') }}"
        perfect_ht_threshold: 16
