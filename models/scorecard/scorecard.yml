models:
  - name: scorecard_settings
    description: One row of validated settings.
  - name: scorecard_trials
    description: One row per strategy, with its family of tests and the trials that count against it.
  - name: scorecard_signals
    description: One row per own signal, with its strongest IC and its nearest built-in by rank.
  - name: scorecard_neighbours
    description: One row per strategy and near anomaly, with their correlation and spanning alpha.
  - name: scorecard_inputs
    description: One row per strategy, with what the other studies know of it.
  - name: scorecard_verdicts
    description: One row per strategy, with its tests, expectations and verdict.
  - name: scorecard_sorts
    description: One row per sort, with its portfolios' months and returns as lists in matching order.
  - name: scorecard_grs_fits
    description: One row per sort and factor model that can be tested.
  - name: coverage__scorecard
    description: One row per part of the scorecard, with the number of strategies that have it.
