models:
  - name: input_files
    description: One row per file, zip member or worksheet in the data folder, and how it was read.
    config:
      meta:
        full_sample: It describes the data folder as it is today.
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [file_name]}
      - anomaly_warehouse.finite
    columns:
      - name: file_name
        data_type: varchar
        description: The path inside the data folder, followed by the zip member or worksheet.
      - name: folder
        data_type: varchar
        description: The top folder, which selects the reader. Empty for the data folder itself.
      - name: layout
        data_type: varchar
        description: What the file was recognised as. Null for a note that was passed over.
      - name: is_used
        data_type: boolean
        description: False for notes, and for stock sources other than the chosen one.
      - name: is_simulated
        data_type: boolean
        description: True for files that the simulator wrote.
      - name: size_bytes
        data_type: bigint
        description: Size on disk. Members and worksheets show that of the whole file.
