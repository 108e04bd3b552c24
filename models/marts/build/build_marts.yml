models:
  - name: build_info
    description: One row, describing this build.
    config:
      meta: {full_sample: It describes the build.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [built_at]}
      - anomaly_warehouse.finite
    columns:
      - {name: built_at, data_type: timestamp, description: "When the build started, in UTC."}
      - {name: as_of, data_type: date, description: "The day that the data was cut at, if any."}
      - {name: is_simulated, data_type: boolean, description: Whether the market is simulated.}
      - {name: stock_source, data_type: varchar, description: "The folder that stock data came from, if any."}
      - {name: first_month_end, data_type: date, description: The first month of any strategy.}
      - {name: last_month_end, data_type: date, description: The last month of any strategy.}
      - {name: paper_comparable, data_type: varchar, description: "Studies run as their papers do, look-ahead included. Null by default."}
      - {name: command_line_vars, data_type: varchar, description: Settings given with --vars.}
      - {name: dbt_version, data_type: varchar, description: The version of dbt.}
      - {name: duckdb_version, data_type: varchar, description: The version of DuckDB.}

  - name: coverage
    description: One row per thing that the warehouse can compute, saying whether the data allowed it.
    config:
      meta: {full_sample: It describes the whole data.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [area, item]}
      - anomaly_warehouse.finite
    columns:
      - {name: area, data_type: varchar, description: "The source, layer or study."}
      - {name: item, data_type: varchar, description: "The input, characteristic or result."}
      - {name: is_available, data_type: boolean, description: Whether it exists in this build.}
      - {name: detail, data_type: varchar, description: "How much exists, or why not and what follows."}

  - name: data_quality
    description: >
      One row per reason for which input rows were left out, with their count, and one per
      suspicious value that was kept.
    config:
      meta: {full_sample: It describes the whole data.}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [source, reason, action, "row(file_name, security_id, date, detail)::varchar"]}
      - anomaly_warehouse.finite
    columns:
      - {name: source, data_type: varchar, description: The data folder or layer.}
      - {name: file_name, data_type: varchar, description: "The file, where one is to blame."}
      - {name: reason, data_type: varchar, description: What is wrong.}
      - {name: action, data_type: varchar, description: "left_out, or flagged and kept."}
      - {name: n_rows, data_type: bigint, description: How many input rows.}
      - {name: security_id, data_type: varchar, description: "For one flagged value, its security."}
      - {name: date, data_type: date, description: "For one flagged value, its date."}
      - {name: detail, data_type: varchar, description: The value or an example.}
