models:
  - name: own_series
    description: >
      One row per own file and signal, strategy or panel in it, with what the metadata says.
  - name: own_panel_cells
    description: One row per panel, asset and date, for returns and for half spreads, in decimals.
  - name: stg_own__metadata
    description: One row per own signal or strategy. What the user has not declared is null.
  - name: stg_own__signals
    description: One row per signal, identifier and day on which the value became known.
  - name: stg_own__returns
    description: One row per strategy and day or month end, in decimals.
  - name: stg_own__panels
    description: One row per panel, asset and day, with the last half spread given by then.
  - name: quality__own
    description: One row per own file and reason for leaving out or flagging its values.
