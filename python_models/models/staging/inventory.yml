models:
  - name: source_files
    description: >
      One row per vendor file, zip member or worksheet, with the layout that reads it.
      Notes have a null layout.
    config:
      meta:
        # stocks, sharadar or wrds. Needed only if the data folder has several of them.
        stock_source: "{{ var('stock_source', '') }}"

  - name: own_files
    description: >
      One row per file in signals/, strategies/ and panels/. It is apart from source_files so
      that own inputs can be refreshed alone.
