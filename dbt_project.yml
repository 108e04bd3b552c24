name: anomaly_warehouse
version: 0.1.1
profile: anomaly_warehouse
require-dbt-version: [">=1.11.0", "<1.12.0"]

model-paths: [models, python_models/models]
clean-targets: [target]

on-run-start: "{{ anomaly_warehouse.before_run() }}"
on-run-end: "{{ anomaly_warehouse.after_run(results) }}"

flags:
  send_anonymous_usage_stats: false

# docs/settings.md lists every var.
vars:
  # Build what could have been built on this day (YYYY-MM-DD).
  as_of: null
  # Studies to run as their papers do, look-ahead included: any of arbitrage, leaderboard, markov.
  paper_comparable: []

models:
  anomaly_warehouse:
    +materialized: table
    staging:
      +schema: staging
    input:
      +schema: input
      +materialized: view
    marts:
      +schema: marts
      +access: public
      +contract: {enforced: true}

seeds:
  anomaly_warehouse:
    +schema: seeds
    # Else a seed that gains a column no longer loads into an existing warehouse.
    +full_refresh: true
